// Turns other programs' boards into a game's own text.
import type { Game } from '../core/game';
import { checkText } from '../core/text/problem';
import { unfenced } from '../core/tidy';
import { UserError } from '../core/user-error';
import { DEFAULT_GAME, GAMES } from '../games';
import { dungeon } from '../games/dungeon';
import { hasDungeonKeyword } from '../games/dungeon/read';
import { kindByName, readAs, type Revision } from '../games/files';
import { hasMazeHeader } from '../games/maze/read';
import { hasTurtleKey } from '../games/turtle/read';
import { decide } from './decide';
import { importEscapeMines } from './escape-mines';
import { type Imported, isQuestion, type Question } from './imported';
import { NOTATIONS } from './list';
import type { ImportOptions, Notation, Source } from './notation';

/**
 * Gives the board that a source holds, or a question if that is in doubt.
 * @param more Notations that need a library, which a shell loads only when it meets such a file.
 * @throws UserError with one message, if the source is no board or an option cannot be met.
 */
export function importBoard(
  source: Source,
  options: ImportOptions = {},
  more: readonly Notation[] = [],
): Imported | Question {
  const other = typeof source === 'string' ? importWithoutNotation(source, options) : undefined;
  return other ?? decide(source, options, [...more, ...NOTATIONS]);
}

export function hasOptions({ from, to, walls, number }: ImportOptions): boolean {
  return [from, to, walls, number].some((option) => option !== undefined);
}

/** Imports a board of our own, or an Escape Mines file. */
function importWithoutNotation(text: string, options: ImportOptions): Imported | undefined {
  const error = checkText(text);
  if (error) throw new UserError(error.message);
  if (!options.walls && /^[\s,]*[mrl][mrl\s,]*$/i.test(text))
    throw new UserError("This is a list of a turtle's moves, and holds no board.");
  // Bare rows are a maze here, though they could pass for a dungeon.
  const inside = unfenced(text);
  const game: Game | undefined =
    GAMES.find((each) => each !== dungeon && each.format.recognises(inside)) ??
    (hasDungeonKeyword(text) ? dungeon : undefined);
  const board = game?.format.read(text, '').board;
  if (!game || !board) return importEscapeMines(text);
  const summary = `This is a ${game.id} board already.`;
  if (hasOptions(options)) throw new UserError(`${summary} Edit it to change its walls or ends.`);
  return { game, text: game.format.write?.(board) ?? text, summary, missing: [] };
}

/** Says whether a file is to be imported. A board of our own is not, even with a mistake: its errors help more. */
export function isForeign(fileName: string, { text, kind, board, problems }: Revision): boolean {
  if (checkText(text)) return false;
  if (!kind) return true;
  if (kind.holds === 'moves') return false;
  if (kind.game === DEFAULT_GAME)
    return !board && !hasMazeHeader(text) && !/[&@]/.test(text) && canImport(text);
  if (kindByName(fileName)) return false;
  // Any JSON object passes for a turtle's settings.
  if (kind.game !== dungeon) return !board && !hasTurtleKey(text) && canImport(text);
  if (hasDungeonKeyword(text)) return false;
  // Any rows of '#' pass for a dungeon, and a first row with a letter in it passes for its name.
  const codes = problems.map(({ code }) => code);
  const isBare = codes.includes('name-like-row') || !/[#G]/.test(text);
  const isDoubtful = !board || (isBare && codes.includes('no-win'));
  if (!isDoubtful || !text.includes('E')) return isDoubtful;
  const result = tryImport(text);
  const maze = result && isQuestion(result) ? result.candidates.at(0) : result;
  return maze?.missing.length === 0;
}

/** Reads what an import wrote, as the game reads a file. */
export function readImported(fileName: string, { game, text }: Pick<Imported, 'game' | 'text'>): Revision {
  return { text, ...readAs(game, fileName, text) };
}

/** Says whether a text holds a board, even if there is a question to answer first. */
export function canImport(text: string): boolean {
  return tryImport(text) !== undefined;
}

function tryImport(text: string): Imported | Question | undefined {
  try {
    const result = importBoard(text);
    return isQuestion(result) && result.about === 'notation' ? undefined : result;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return undefined;
  }
}
