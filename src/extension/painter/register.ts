import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { openNew } from '../create/new-board';
import { inBackground } from '../errors';
import { PAINTER_VIEW_TYPE } from '../page';
import type { Panels } from '../panel/panels';
import type { Services } from '../services';
import { activeFile, groupShowing } from '../workspace/tabs';
import { stemOf } from '../workspace/uris';
import { type DocumentActions, PainterTab } from './painter';
import { paintUntitled, restoreUntitled, UNTITLED_PAINTER_VIEW_TYPE } from './untitled';
import { UntitledTexts } from './untitled-texts';

export function registerPainter(services: Services): vscode.Disposable {
  const untitledTexts = new UntitledTexts(services.documents);
  const replaceEmptied = async (emptied: vscode.TextDocument, tab: vscode.WebviewPanel): Promise<void> => {
    const document = await untitledTexts.recover(emptied);
    await vscode.window.showTextDocument(document, { preview: false });
    tab.dispose();
    await paintUntitled(services, document.uri, vscode.ViewColumn.Beside);
  };
  const provider: vscode.CustomTextEditorProvider = {
    resolveCustomTextEditor(document, tab) {
      if (document.isUntitled) return inBackground(replaceEmptied(document, tab));
      const painter = new PainterTab(document, tab.webview, services, customEditorActions(document, tab));
      tab.onDidDispose(() => painter.dispose());
    },
  };
  return vscode.Disposable.from(
    untitledTexts,
    vscode.window.registerCustomEditorProvider(PAINTER_VIEW_TYPE, provider, {
      supportsMultipleEditorsPerDocument: true,
    }),
    vscode.window.registerWebviewPanelSerializer(UNTITLED_PAINTER_VIEW_TYPE, {
      deserializeWebviewPanel: (tab, state) => restoreUntitled(services, tab, state),
    }),
  );
}

/** Runs Paint Board. */
export async function paint(
  services: Services,
  panels: Panels,
  given: vscode.Uri | undefined,
): Promise<void> {
  const subject = given ?? panels.subject()?.uri ?? activeFile();
  if (!subject) throw new UserError('Open a board first, or make one with Maze: New Board….');
  const uri = await withOwnText(services, panels, subject);
  const isBeside = vscode.window.activeTextEditor !== undefined || uri !== subject;
  // The panel that a copy came from may take the focus back, so "beside" is counted from the copy's own column.
  const copyColumn = uri === subject ? undefined : groupShowing(uri)?.viewColumn;
  const beside = copyColumn === undefined ? vscode.ViewColumn.Beside : copyColumn + 1;
  const column = isBeside ? beside : vscode.ViewColumn.Active;
  if (uri.scheme === 'untitled') await paintUntitled(services, uri, column);
  else await vscode.commands.executeCommand('vscode.openWith', uri, PAINTER_VIEW_TYPE, column);
}

/** A built-in board, the board of a test and an imported one have no text to change. So it is copied to a new one. */
async function withOwnText({ writer }: Services, panels: Panels, uri: vscode.Uri): Promise<vscode.Uri> {
  const panel = panels.find(uri);
  if (!panel || (panel.places.follows && !panel.controller.session.source)) return uri;
  const { game, text } = panel.controller.session;
  return openNew(writer, game, stemOf(uri, game.format.extensions[0]), text);
}

/** In a custom editor, VS Code's own commands do the work. They act on the active tab, so that must still be this one. */
function customEditorActions(document: vscode.TextDocument, tab: vscode.WebviewPanel): DocumentActions {
  const run = async (command: string): Promise<unknown> =>
    tab.active ? vscode.commands.executeCommand(command) : undefined;
  return {
    undo: () => run('undo'),
    redo: () => run('redo'),
    save: () => document.save(),
    saveAs: () => run('workbench.action.files.saveAs'),
  };
}
