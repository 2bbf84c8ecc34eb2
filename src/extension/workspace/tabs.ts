// What is open in the editor.
import * as vscode from 'vscode';
import { sameUri } from './uris';

export function findDocument(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => !document.isClosed && sameUri(document.uri, uri));
}

/** Returns the group that has a tab with a file's text. */
export function groupShowing(uri: vscode.Uri): vscode.TabGroup | undefined {
  const isIt = ({ input }: vscode.Tab): boolean =>
    input instanceof vscode.TabInputText && sameUri(input.uri, uri);
  return vscode.window.tabGroups.all.find((group) => group.tabs.some(isIt));
}

/** Shows a file's text, in the tab that it already has if there is one. */
export async function showText(uri: vscode.Uri, line?: number): Promise<vscode.TextEditor> {
  const viewColumn = groupShowing(uri)?.viewColumn ?? vscode.ViewColumn.One;
  return vscode.window.showTextDocument(uri, {
    viewColumn,
    selection: line === undefined ? undefined : new vscode.Range(line, 0, line, 0),
  });
}

/** The webviews that show a document although they are not custom editors, so that the editor does not know it. */
export const documentTabs = new Map<vscode.TextDocument, vscode.WebviewPanel>();

/** Returns the file in the active tab, whether it shows as text or in the painter. */
export function activeFile(): vscode.Uri | undefined {
  for (const [document, tab] of documentTabs) if (tab.active) return document.uri;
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
