// Notices recorded games. A window that has none need not start the Test Explorer.

import * as vscode from 'vscode';
import { TEST_EXTENSION } from '../../recordings/recording';
import { Debounce } from '../debounce';
import { statOf } from '../workspace/files';
import { whenOpen } from '../workspace/tabs';

const PATTERN = `**/*${TEST_EXTENSION}`;

export async function findTests(): Promise<vscode.Uri[]> {
  const all = await vscode.workspace.findFiles(PATTERN, '**/node_modules/**');
  const areFeedback = await Promise.all(all.map(isFeedback));
  return all.filter((_, index) => !areFeedback[index]);
}

/** Says whether a test lies in a folder of marks. It is then a student's, and not the workspace's own. */
async function isFeedback(test: vscode.Uri): Promise<boolean> {
  const marks = /^(.*)\/feedback\/[^/]+\/[^/]+$/.exec(test.path)?.[1];
  return marks !== undefined && isFolder(test.with({ path: `${marks}/records` }));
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
  const report = async (uri: vscode.Uri): Promise<void> => {
    if (!(await isFeedback(uri))) found(uri);
  };
  // A folder that is moved in, or is filled as soon as it is made, is reported without its files.
  const created = async (uri: vscode.Uri): Promise<void> => {
    if (uri.path.includes('/node_modules/')) return;
    if (isTest(uri)) await report(uri);
    else if (!search.waiting && (await isFolder(uri))) search.schedule(500);
  };
  const watcher = vscode.workspace.createFileSystemWatcher('**', false, true, true);
  search.schedule(500);
  return vscode.Disposable.from(
    watcher,
    watcher.onDidCreate(created),
    vscode.workspace.onDidChangeWorkspaceFolders(() => search.schedule(0)),
    whenOpen({ pattern: PATTERN }, ({ uri }) => vscode.workspace.getWorkspaceFolder(uri) && report(uri)),
    new vscode.Disposable(() => search.cancel()),
  );
}

async function isFolder(uri: vscode.Uri): Promise<boolean> {
  return (((await statOf(uri))?.type ?? 0) & vscode.FileType.Directory) !== 0;
}
