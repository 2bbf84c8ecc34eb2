// Paints an untitled board. VS Code empties an untitled document when a custom editor opens on it,
// so this painter is a plain webview, and the text keeps its own tab, which asks before it is closed.
import * as v from 'valibot';
import * as vscode from 'vscode';
import { inBackground } from '../errors';
import { PAINTER_VIEW_TYPE } from '../page';
import type { Services } from '../services';
import { DISCARDED } from '../workspace/renames';
import { documentTabs, groupShowing } from '../workspace/tabs';
import { afterRenames, baseName, sameUri } from '../workspace/uris';
import { PainterTab } from './painter';
import { TextHistory } from './text-history';

export const UNTITLED_PAINTER_VIEW_TYPE = 'maze.untitledPainter';

const PageState = v.object({ uri: v.string() });

export async function paintUntitled(
  services: Services,
  uri: vscode.Uri,
  column: vscode.ViewColumn,
): Promise<void> {
  const document = await vscode.workspace.openTextDocument(uri);
  const existing = documentTabs.get(document);
  if (existing) return existing.reveal();
  const title = `Paint ${baseName(uri)}`;
  adopt(services, document, vscode.window.createWebviewPanel(UNTITLED_PAINTER_VIEW_TYPE, title, column));
}

/** Fills a tab that VS Code has kept through a reload. `state` is what its page stored. */
export async function restoreUntitled(
  services: Services,
  tab: vscode.WebviewPanel,
  state: unknown,
): Promise<void> {
  const uri = v.is(PageState, state) ? vscode.Uri.parse(state.uri) : undefined;
  const document = uri && groupShowing(uri) ? await vscode.workspace.openTextDocument(uri) : undefined;
  if (document && !documentTabs.has(document)) adopt(services, document, tab);
  else tab.dispose();
}

function adopt(services: Services, document: vscode.TextDocument, tab: vscode.WebviewPanel): void {
  const history = new TextHistory(document);
  let isSavedFromHere = false;
  const save = async (): Promise<void> => {
    isSavedFromHere = true;
    isSavedFromHere = (await vscode.workspace.save(document.uri)) !== undefined;
  };
  const painter = new PainterTab(document, tab.webview, services, {
    undo: () => history.move('undo'),
    redo: () => history.move('redo'),
    save,
    saveAs: save,
  });

  /** A board that is saved goes on in the custom editor, and one that is discarded takes its painter with it. */
  const follow = async (uri: vscode.Uri): Promise<void> => {
    if (sameUri(uri, document.uri)) return;
    const place = { viewColumn: tab.viewColumn, preserveFocus: !isSavedFromHere && !tab.active };
    try {
      if (uri.scheme !== DISCARDED)
        await vscode.commands.executeCommand('vscode.openWith', uri, PAINTER_VIEW_TYPE, place);
    } finally {
      tab.dispose();
    }
  };
  const renames = services.renames.onDidRename((event) =>
    inBackground(follow(afterRenames(document.uri, event))),
  );

  documentTabs.set(document, tab);
  tab.onDidDispose(() => {
    documentTabs.delete(document);
    vscode.Disposable.from(history, painter, renames).dispose();
  });
}
