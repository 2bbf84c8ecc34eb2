// Pairs moves files with the boards of their own folder, by their names alone.
import type * as vscode from 'vscode';
import { isLevelName } from '../../games/level-names';
import { filesIn } from '../workspace/files';
import { baseName, afterRenames, folderOf, isOnFileSystem, sameUri, stemOf } from '../workspace/uris';
import type { MovesKind } from './kinds';

/** A moves file, and the board that it runs on. */
interface Pair {
  readonly moves: vscode.Uri;
  readonly board: vscode.Uri;
}

/** Lists the files with some extension in a document's folder. An untitled document has none. */
export async function filesBeside(uri: vscode.Uri, extension: string): Promise<vscode.Uri[]> {
  return isOnFileSystem(uri) ? filesIn(folderOf(uri), extension) : [];
}

/** Returns the board of the same stem as a moves file, else the only level among `boards`. */
export function boardByName(
  moves: vscode.Uri,
  boards: readonly vscode.Uri[],
  { game, format }: MovesKind,
): vscode.Uri | undefined {
  const [extension] = game.format.extensions;
  const levels = boards.filter((board) => isLevelName(baseName(board)));
  return (
    boards.find((board) => stemOf(board, extension) === stemOf(moves, format.extensions[0])) ??
    (levels.length === 1 ? levels[0] : undefined)
  );
}

/**
 * Finds the pairs that the names gave before some renames, and no longer give. They have their new names.
 * A folder that is renamed keeps its files together, so only the folders of renamed files are looked at.
 */
export async function pairsBrokenBy(event: vscode.FileRenameEvent, kind: MovesKind): Promise<Pair[]> {
  const [boardExtension] = kind.game.format.extensions;
  const [movesExtension] = kind.format.extensions;
  const touched = event.files
    .flatMap(({ oldUri, newUri }) => [oldUri, newUri])
    .filter((uri) => isOnFileSystem(uri) && (endsIn(uri, boardExtension) || endsIn(uri, movesExtension)));
  const folders = new Map(touched.map(folderOf).map((folder) => [folder.toString(), folder]));

  const broken: Pair[] = [];
  for (const folder of folders.values()) {
    const boards = await filesBefore(event, folder, boardExtension);
    for (const oldMoves of await filesBefore(event, folder, movesExtension)) {
      const oldBoard = boardByName(oldMoves, boards, kind);
      if (!oldBoard) continue;
      const [moves, board] = [afterRenames(oldMoves, event), afterRenames(oldBoard, event)];
      const byName = boardByName(moves, await filesBeside(moves, boardExtension), kind);
      // A board that is given the stem of a moves file takes it over from one that merely shared its folder.
      const isTakenOver = byName !== undefined && sameUri(moves, oldMoves) && sameUri(board, oldBoard);
      if (!sameUri(byName, board) && !isTakenOver) broken.push({ moves, board });
    }
  }
  return broken;
}

/** Lists the files that a folder had before some renames. */
async function filesBefore(
  { files }: vscode.FileRenameEvent,
  folder: vscode.Uri,
  extension: string,
): Promise<vscode.Uri[]> {
  const stayed = (await filesIn(folder, extension)).filter(
    (uri) => !files.some(({ newUri }) => sameUri(newUri, uri)),
  );
  const left = files
    .map(({ oldUri }) => oldUri)
    .filter((uri) => endsIn(uri, extension) && sameUri(folderOf(uri), folder));
  return [...stayed, ...left];
}

function endsIn({ path }: vscode.Uri, extension: string): boolean {
  return path.toLowerCase().endsWith(extension);
}
