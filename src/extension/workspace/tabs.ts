// What is open in the editor.
import * as vscode from 'vscode';
import { sameUri } from './uris';

export function findDocument(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => !document.isClosed && sameUri(document.uri, uri));
}

export function textTabsOf(uri: vscode.Uri): vscode.Tab[] {
  return vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(({ input }) => input instanceof vscode.TabInputText && sameUri(input.uri, uri));
}

/** Returns the group that has a tab with a file's text. */
export function groupShowing(uri: vscode.Uri): vscode.TabGroup | undefined {
  return textTabsOf(uri).at(0)?.group;
}

/** Shows a file's text, in the tab that it already has if there is one. */
export async function showText(uri: vscode.Uri, line?: number): Promise<vscode.TextEditor> {
  const viewColumn = groupShowing(uri)?.viewColumn ?? vscode.ViewColumn.One;
  return vscode.window.showTextDocument(uri, {
    viewColumn,
    selection: line === undefined ? undefined : new vscode.Range(line, 0, line, 0),
  });
}

/** Returns the file in the active tab, whether it shows as text or in the painter. */
export function activeFile(): vscode.Uri | undefined {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  return input instanceof vscode.TabInputCustom ? input.uri : vscode.window.activeTextEditor?.document.uri;
}

/** Calls back for each matching document that is open now, or is opened later. */
export function whenOpen(
  selector: vscode.DocumentSelector,
  opened: (document: vscode.TextDocument) => unknown,
): vscode.Disposable {
  const consider = (document: vscode.TextDocument): void => {
    if (vscode.languages.match(selector, document) > 0) opened(document);
  };
  vscode.workspace.textDocuments.forEach(consider);
  return vscode.workspace.onDidOpenTextDocument(consider);
}
