// Keeps each test pointing at its board when either is renamed or moved.
import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { boardPathEdits, boardPathOf } from '../../recordings/board-path';
import { ignoreUserError, inBackground } from '../errors';
import { Queue } from '../queue';
import type { Services } from '../services';
import { statOf } from '../workspace/files';
import { afterRenames, folderOf, isOnFileSystem, relativePath, sameUri } from '../workspace/uris';
import { changeEach } from './change-each';
import { findTests, isTest } from './discovery';

export function keepBoardPaths(services: Services): vscode.Disposable {
  const queue = new Queue();
  return services.renames.onDidRename(({ files }) => {
    // No path leads to or from an untitled document.
    const moved = files.filter(({ oldUri }) => isOnFileSystem(oldUri));
    if (moved.length > 0) inBackground(queue.add(() => followRenames(services, { files: moved })));
  });
}

async function followRenames(services: Services, event: vscode.FileRenameEvent): Promise<void> {
  // A search does not find the tests outside the workspace.
  const others = [
    ...event.files.map(({ newUri }) => newUri),
    ...vscode.workspace.textDocuments.map(({ uri }) => uri),
  ].filter((uri) => isTest(uri) && vscode.workspace.fs.isWritableFileSystem(uri.scheme));
  await changeEach([...(await findTests()), ...others], 'still names the old place of its board', (test) =>
    updateBoardPath(services, test, event),
  );
}

async function updateBoardPath(
  { documents, writer }: Services,
  test: vscode.Uri,
  event: vscode.FileRenameEvent,
): Promise<void> {
  const oldPath = boardPathOf((await documents.text(test).catch(ignoreUserError)) ?? '');
  if (oldPath === undefined) return;
  const boardFrom = (uri: vscode.Uri): vscode.Uri => vscode.Uri.joinPath(folderOf(uri), oldPath);
  const reversed = event.files.map(({ oldUri, newUri }) => ({ oldUri: newUri, newUri: oldUri }));
  const board = afterRenames(boardFrom(afterRenames(test, { files: reversed })), event);
  // A path that led nowhere is left alone, since the move may be what mends it.
  if (sameUri(board, boardFrom(test)) || !(await statOf(board))) return;
  const path = relativePath(folderOf(test), board);
  if (path === undefined) throw new UserError('The board is now in another file system.');
  await writer.edit(test, (text) => boardPathEdits(text, path));
}
