import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { openNew } from '../create/new-board';
import { saveUntitled } from '../create/save-untitled';
import { inBackground } from '../errors';
import { PAINTER_VIEW_TYPE } from '../page';
import type { Panels } from '../panel/panels';
import type { Services } from '../services';
import { activeFile, groupShowing } from '../workspace/tabs';
import { stemOf } from '../workspace/uris';
import { Clipboard } from './clipboard';
import { PainterTab } from './painter';
import { UntitledTexts } from './untitled-texts';

export function registerPainter(services: Services, panels: Panels): vscode.Disposable {
  const untitledTexts = new UntitledTexts(services.documents);
  const clipboard = new Clipboard();
  const replaceEmptied = async (emptied: vscode.TextDocument, tab: vscode.WebviewPanel): Promise<void> => {
    const document = await untitledTexts.recover(emptied);
    await vscode.window.showTextDocument(document, { preview: false });
    tab.dispose();
    await paint(services, panels, document.uri);
  };
  const provider: vscode.CustomTextEditorProvider = {
    resolveCustomTextEditor(document, tab) {
      if (document.isUntitled) return inBackground(replaceEmptied(document, tab));
      const painter = new PainterTab(document, tab, services, clipboard);
      tab.onDidDispose(() => painter.dispose());
    },
  };
  return vscode.Disposable.from(
    untitledTexts,
    vscode.window.registerCustomEditorProvider(PAINTER_VIEW_TYPE, provider, {
      supportsMultipleEditorsPerDocument: true,
    }),
  );
}

/** Runs Paint Board. Only a file can share its undo history with a painter, so an untitled board is saved first. */
export async function paint(
  services: Services,
  panels: Panels,
  given: vscode.Uri | undefined,
): Promise<void> {
  const subject = given ?? panels.subject()?.uri ?? activeFile();
  if (!subject) throw new UserError('Open a board first, or make one with Maze: New Board….');
  const text = await withOwnText(services, panels, subject);
  const game = panels.find(subject);
  const uri =
    text.scheme === 'untitled' ? await saveUntitled(services, text, 'Save the Board to Paint It') : text;
  if (!uri) return;
  const gameColumn = text === subject && game?.tab.visible ? game.column : undefined;
  await vscode.commands.executeCommand('vscode.openWith', uri, PAINTER_VIEW_TYPE, columnFor(uri, gameColumn));
}

/** The painter goes beside the board's game if that is in view, and else beside its text. A third column would cramp them all. */
function columnFor(uri: vscode.Uri, gameColumn: vscode.ViewColumn | undefined): vscode.ViewColumn {
  const textColumn = groupShowing(uri)?.viewColumn;
  if (gameColumn === undefined) {
    // A panel may take the focus back meanwhile, so "beside" is counted from the text's own column.
    if (textColumn !== undefined) return textColumn + 1;
    return vscode.window.activeTextEditor ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
  }
  const columns = [textColumn, ...vscode.window.tabGroups.all.map(({ viewColumn }) => viewColumn)];
  return columns.find((column) => column !== undefined && column !== gameColumn) ?? vscode.ViewColumn.Beside;
}

/** A built-in board, the board of a test and an imported one have no text to change. So it is copied to a new one. */
async function withOwnText({ writer }: Services, panels: Panels, uri: vscode.Uri): Promise<vscode.Uri> {
  const panel = panels.find(uri);
  if (!panel || (panel.places.follows && !panel.controller.session.source)) return uri;
  const { game, text } = panel.controller.session;
  return openNew(writer, game, stemOf(uri, game.format.extensions[0]), text);
}
