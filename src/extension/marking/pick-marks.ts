import * as vscode from 'vscode';
import { focusSettled } from '../messages';
import { folderOf } from '../workspace/uris';

const MAX_OFFERED = 50;

/** Asks for a folder of marks, and offers those of the workspace. Returns undefined if the user cancels. */
export async function pickMarks(): Promise<vscode.Uri | undefined> {
  const title = 'Review Marks';
  await focusSettled();
  const sheets = await vscode.workspace.findFiles('**/marks.csv', undefined, MAX_OFFERED);
  const found = sheets.map(folderOf).map((uri) => ({ label: vscode.workspace.asRelativePath(uri), uri }));
  if (found.length > 0) {
    found.sort((a, b) => a.label.localeCompare(b.label));
    const items = [...found, { label: 'Another folder…', uri: undefined }];
    const picked = await vscode.window.showQuickPick(items, { title, placeHolder: 'The folder of marks' });
    if (!picked || picked.uri) return picked?.uri;
  }
  const picked = await vscode.window.showOpenDialog({
    title: 'The folder of marks',
    defaultUri: vscode.workspace.workspaceFolders?.[0]?.uri,
    canSelectFiles: false,
    canSelectFolders: true,
  });
  return picked?.[0];
}
