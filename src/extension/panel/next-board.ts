import type * as vscode from 'vscode';
import { kindByName } from '../../games/files';
import { ignoreUserError } from '../errors';
import type { Documents } from '../workspace/documents';
import { filesIn } from '../workspace/files';
import { isLevel } from '../workspace/name-suffixes';
import { baseName, folderOf, isOnFileSystem, lastExtension } from '../workspace/uris';

/** Puts `level2` before `level10`, as the explorer does. */
const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/**
 * Returns the next level in a board's folder that can be played. Saves are passed over. So are files whose
 * names do not say that they are boards, unless they end as this board's does.
 */
export async function boardAfter(board: vscode.Uri, documents: Documents): Promise<vscode.Uri | undefined> {
  if (!isOnFileSystem(board)) return undefined;
  const later = (await filesIn(folderOf(board), '')).filter(
    (uri) => byName(baseName(uri), baseName(board)) > 0,
  );
  for (const uri of later.sort((a, b) => byName(baseName(a), baseName(b)))) {
    const kind = kindByName(baseName(uri));
    const mayBeBoard = kind ? kind.holds === 'board' : lastExtension(uri) === lastExtension(board);
    if (!mayBeBoard || !isLevel(uri, kind?.format.extensions[0] ?? lastExtension(uri))) continue;
    if ((await documents.read(uri).catch(ignoreUserError))?.board) return uri;
  }
  return undefined;
}
