// The boards of an exported page, and which of a folder's files become its levels.
import { checkSize } from '../core/limits';
import type { Options } from '../core/play';
import { describeFirstError } from '../core/text/problem';
import { UserError } from '../core/user-error';
import { type GameBoard, kindByName, type Revision } from '../games/files';
import { byName, isLevelName } from '../games/level-names';
import { isForeign } from '../notations';

export interface Level {
  readonly title: string;
  /** The id of the level's game. */
  readonly game: string;
  readonly text: string;
  /** These decide the first game, so that everyone who gets the page plays the same one. */
  readonly options: Options;
}

export interface LevelSet {
  readonly title: string;
  readonly levels: readonly Level[];
}

/** @throws UserError if the board is too large to show. */
export function levelOf({ game, board }: GameBoard, text: string, options: Options): Level {
  checkSize(board.size);
  const endings = [...game.format.extensions, '.txt'];
  const ending = endings.find((each) => board.name.toLowerCase().endsWith(each)) ?? '';
  const title = board.name.slice(0, board.name.length - ending.length);
  return { title: title || game.title, game: game.id, text, options };
}

/** A set of one level goes by that level's title. */
export function setOf(levels: readonly Level[], title: string): LevelSet {
  return { title: levels.length === 1 ? levels[0].title : title, levels };
}

/** Returns the names in a folder that may be levels, in the order in which they are played. */
export function possibleLevels(names: readonly string[]): string[] {
  const mayBeBoard = (name: string): boolean => kindByName(name)?.holds === 'board' || /\.txt$/i.test(name);
  return names.filter((name) => !name.startsWith('.') && mayBeBoard(name) && isLevelName(name)).sort(byName);
}

/**
 * Says why one of the possible levels is left out of its folder's set. Returns undefined if it belongs there.
 * @throws UserError if its name says that it is a board, and it cannot be played.
 */
export function whyLeftOut(name: string, revision: Revision): string | undefined {
  const { kind, board, problems } = revision;
  if (isForeign(name, revision) || (!board && !kindByName(name)))
    return 'it is not a board that is ready to play';
  if (!board) throw new UserError(`${name} cannot be played. ${describeFirstError(problems)}`);
  return kind?.game.format.isSave?.(board) ? 'it is a saved game' : undefined;
}
