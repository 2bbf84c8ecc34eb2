// Notices recorded games. A window that has none need not start the Test Explorer.

import * as vscode from 'vscode';
import { TEST_EXTENSION } from '../../recordings/recording';
import { Debounce } from '../debounce';
import { statOf } from '../workspace/files';
import { whenOpen } from '../workspace/tabs';

const PATTERN = `**/*${TEST_EXTENSION}`;

export function findTests(): Thenable<vscode.Uri[]> {
  return vscode.workspace.findFiles(PATTERN, '**/node_modules/**');
}

export function isTest({ path }: vscode.Uri): boolean {
  return path.endsWith(TEST_EXTENSION);
}

/**
 * Reports each test that is opened or created in the workspace, perhaps more than once.
 * It calls `searchAll` at the start, and whenever tests may have come or gone unreported.
 */
export function watchForTests(found: (uri: vscode.Uri) => unknown, searchAll: () => void): vscode.Disposable {
  const search = new Debounce(searchAll);
  // A folder that is moved in, or is filled as soon as it is made, is reported without its files.
  const created = async (uri: vscode.Uri): Promise<void> => {
    if (uri.path.includes('/node_modules/')) return;
    if (isTest(uri)) found(uri);
    else if (!search.waiting && (await isFolder(uri))) search.schedule(500);
  };
  const watcher = vscode.workspace.createFileSystemWatcher('**', false, true, true);
  search.schedule(500);
  return vscode.Disposable.from(
    watcher,
    watcher.onDidCreate(created),
    vscode.workspace.onDidChangeWorkspaceFolders(() => search.schedule(0)),
    whenOpen({ pattern: PATTERN }, ({ uri }) => vscode.workspace.getWorkspaceFolder(uri) && found(uri)),
    new vscode.Disposable(() => search.cancel()),
  );
}

async function isFolder(uri: vscode.Uri): Promise<boolean> {
  return (((await statOf(uri))?.type ?? 0) & vscode.FileType.Directory) !== 0;
}
