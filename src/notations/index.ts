// Turns other programs' boards into a game's own text.
import { checkText } from '../core/text/problem';
import { UserError } from '../core/user-error';
import { DEFAULT_GAME } from '../games';
import { dungeon } from '../games/dungeon';
import { hasDungeonKeyword } from '../games/dungeon/read';
import { kindByName, readAny, readAs, type Revision } from '../games/files';
import { hasMazeHeader } from '../games/maze/read';
import { importEscapeMines } from './escape-mines';
import type { Imported, ImportOptions } from './imported';
import { importMaze } from './maze';

/** @throws UserError with one message, if the text is no board or its meaning is in doubt. */
export function importBoard(text: string, options: ImportOptions = {}): Imported {
  const error = checkText(text);
  if (error) throw new UserError(error.message);
  const { kind, board } = readAny('', text);
  if (kind?.holds === 'board' && board && (kind.game !== dungeon || hasDungeonKeyword(text))) {
    const summary = `This is a ${kind.id} board already.`;
    if (Object.values(options).some(Boolean))
      throw new UserError(`${summary} Edit it to change its walls or ends.`);
    return { game: kind.game, text: kind.format.write?.(board) ?? text, summary, missing: [] };
  }
  return importEscapeMines(text) ?? importMaze(text, options);
}

/** Says whether a file is to be imported. A board of our own is not, even with a mistake: its errors help more. */
export function isForeign(fileName: string, { text, kind, board, problems }: Revision): boolean {
  if (checkText(text)) return false;
  if (!kind) return true;
  if (kind.holds === 'moves') return false;
  if (kind.game === DEFAULT_GAME)
    return !board && !hasMazeHeader(text) && !/[&@]/.test(text) && canImport(text);
  if (kind.game !== dungeon || kindByName(fileName) || hasDungeonKeyword(text)) return false;
  // Any rows of '#' pass for a dungeon, and a first row with a letter in it passes for its name.
  const codes = problems.map(({ code }) => code);
  const isBare = codes.includes('name-like-row') || !/[#G]/.test(text);
  const isDoubtful = !board || (isBare && codes.includes('no-win'));
  return isDoubtful && (!text.includes('E') || tryImport(text)?.missing.length === 0);
}

/** Reads what an import wrote, as the game reads a file. */
export function readImported(fileName: string, { game, text }: Imported): Revision {
  return { text, ...readAs(game, fileName, text) };
}

export function canImport(text: string): boolean {
  return tryImport(text) !== undefined;
}

function tryImport(text: string): Imported | undefined {
  try {
    return importBoard(text);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return undefined;
  }
}
