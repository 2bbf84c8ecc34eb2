import * as vscode from 'vscode';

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
