// Tells levels from saves, and finds levels in a board's folder.
import type * as vscode from 'vscode';
import type { Game } from '../../core/game';
import type { Board } from '../../core/play';
import { withLineBreak } from '../../core/text/lines';
import { kindByName, type Revision } from '../../games/files';
import { byName, isLevelName } from '../../games/level-names';
import { digestOf } from '../digest';
import { ignoreUserError } from '../errors';
import type { Services } from '../services';
import { filesIn, statOf } from '../workspace/files';
import { hasSuffix, SAVE_SUFFIX } from '../workspace/name-suffixes';
import { baseName, folderOf, isOnFileSystem, lastExtension } from '../workspace/uris';

/** The digests of the latest saves in this workspace. Not every game's save can be told by its text. */
const SAVES_KEY = 'saves:1';
const MAX_SAVES = 500;

const digestOfSave = (uri: vscode.Uri, text: string): Promise<string> =>
  digestOf(`${uri.toString()}\n${withLineBreak(text, '\n')}`);

export async function rememberSave({ context }: Services, uri: vscode.Uri, text: string): Promise<void> {
  const digest = await digestOfSave(uri, text);
  const saves = context.workspaceState.get<string[]>(SAVES_KEY, []);
  await context.workspaceState.update(SAVES_KEY, [...saves, digest].slice(-MAX_SAVES));
}

/** Says whether a file is a saved game: by its name, by its board, or because Save Game wrote this text to it. */
export async function isSave(
  { context }: Services,
  uri: vscode.Uri,
  { kind, board, text }: Revision,
): Promise<boolean> {
  if (hasSuffix(uri, extensionOf(uri), SAVE_SUFFIX)) return true;
  if (board && kind?.game.format.isSave?.(board)) return true;
  return context.workspaceState.get<string[]>(SAVES_KEY, []).includes(await digestOfSave(uri, text));
}

/** Returns the next level in a board's folder that can be played. Saves and kept copies are passed over. */
export async function levelAfter(services: Services, board: vscode.Uri): Promise<vscode.Uri | undefined> {
  const boards = await boardsBeside(board);
  for (const uri of boards) {
    if (byName(baseName(uri), baseName(board)) <= 0) continue;
    if (!isLevelName(baseName(uri))) continue;
    const revision = await services.documents.read(uri).catch(ignoreUserError);
    if (!revision?.board || (await isSave(services, uri, revision))) continue;
    if (!(await continuesOlderBoard(services, uri, revision, boards))) return uri;
  }
  return undefined;
}

/** Where a game's saves look just like its levels, a save is told by an older file that it can have come from. */
async function continuesOlderBoard(
  { documents }: Services,
  uri: vscode.Uri,
  { kind, board }: Revision,
  others: readonly vscode.Uri[],
): Promise<boolean> {
  const format = kind?.game.format;
  if (!board || !format?.isLevelOf || format.isSave) return false;
  const createdAt = async (file: vscode.Uri): Promise<number> => (await statOf(file))?.ctime ?? 0;
  const created = await createdAt(uri);
  for (const other of others) {
    if (extensionOf(other) !== format.extensions[0] || (await createdAt(other)) >= created) continue;
    const level = await documents.read(other).catch(ignoreUserError);
    if (level?.board && level.kind === kind && format.isLevelOf(level.board, board)) return true;
  }
  return false;
}

/** Returns the level in a save's folder that the game was begun on. Of several that fit, one with the save's name wins. */
export async function levelOfSave(
  { documents }: Services,
  save: vscode.Uri,
  game: Game,
  saved: Board,
): Promise<vscode.Uri | undefined> {
  let fitting: vscode.Uri | undefined;
  for (const uri of await boardsBeside(save)) {
    const { kind, board } = (await documents.read(uri).catch(ignoreUserError)) ?? {};
    if (!board || kind?.game !== game || !game.format.isLevelOf?.(board, saved)) continue;
    if (board.name === saved.name) return uri;
    fitting ??= uri;
  }
  return fitting;
}

/** Lists the files that may be boards: those whose names say so, text files, and those that end as this board does. */
async function boardsBeside(board: vscode.Uri): Promise<vscode.Uri[]> {
  if (!isOnFileSystem(board)) return [];
  const mayBeBoard = (uri: vscode.Uri): boolean => {
    const kind = kindByName(baseName(uri));
    return kind ? kind.holds === 'board' : ['.txt', lastExtension(board)].includes(lastExtension(uri));
  };
  const files = await filesIn(folderOf(board), '');
  return files.filter(mayBeBoard).sort((a, b) => byName(baseName(a), baseName(b)));
}

function extensionOf(uri: vscode.Uri): string {
  return kindByName(baseName(uri))?.format.extensions[0] ?? lastExtension(uri);
}
