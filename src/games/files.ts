// Decides which game a file belongs to, and reads it.
import type { Format, MovesFormat, Reading } from '../core/format';
import type { Game } from '../core/game';
import type { Board } from '../core/play';
import { checkText, describeFirstError, fileProblem } from '../core/text/problem';
import { unfenced } from '../core/tidy';
import { UserError } from '../core/user-error';
import type { OutputKind } from '../core/writer';
import { GAMES } from '.';

/** A kind of file that some game reads: its boards, or its lists of moves. */
export type FileKind = { readonly id: string; readonly game: Game } & (
  | { readonly holds: 'board'; readonly format: Format }
  | { readonly holds: 'moves'; readonly format: MovesFormat }
);

function boardKindOf(game: Game): FileKind {
  return { id: game.id, game, holds: 'board', format: game.format };
}

export const FILE_KINDS: readonly FileKind[] = [
  ...GAMES.map(boardKindOf),
  ...GAMES.flatMap((game): FileKind[] =>
    game.movesFormat ? [{ id: game.movesFormat.id, game, holds: 'moves', format: game.movesFormat }] : [],
  ),
];

/** What a file of any kind holds. It has no kind if no game knows it. */
export interface FileReading extends Reading {
  readonly kind?: FileKind;
}

/** A file's text at one moment, and what was read from it. */
export interface Revision extends FileReading {
  readonly text: string;
}

/** A board, and the game that it belongs to. */
export interface GameBoard {
  readonly game: Game;
  readonly board: Board;
}

const NO_FORMAT = fileProblem(
  'not-a-board',
  "This is not a board. A maze starts with four numbers, such as '3 20 0 4', and has '&' and '@' in its rows. " +
    "A dungeon has 'name' and 'win' lines, then rows of '#' and '.'. " +
    'Turtle settings are JSON with "board", "startTile" and "exitTile", and moves are lines such as \'m,r,m\'.',
);

const ONLY_MOVES = fileProblem(
  'not-a-board',
  'This is a list of moves, not a board. Use the settings file that it belongs to.',
);

/** Returns the kind that the editor's language says, or else the kind that the file's extension says. */
export function kindByName(fileName: string, languageId?: string): FileKind | undefined {
  const name = fileName.toLowerCase();
  return (
    FILE_KINDS.find(({ format }) => format.language && format.language.id === languageId) ??
    FILE_KINDS.find(({ format }) => format.extensions.some((extension) => name.endsWith(extension)))
  );
}

/** Asks the board formats that are sure of themselves, then those that guess, and then the lists of moves. */
export function kindByContent(text: string): FileKind | undefined {
  if (checkText(text)) return undefined;
  const rank = (kind: FileKind): number => (kind.holds === 'moves' ? 2 : kind.format.isGuessed ? 1 : 0);
  const kinds = FILE_KINDS.toSorted((a, b) => rank(a) - rank(b));
  const inside = unfenced(text);
  return kinds.find(({ format }) => format.recognises(inside));
}

/** Returns the kind of file that a board of a game may replace. */
export function boardOutput({ id, format }: Game): OutputKind {
  return {
    title: `a ${id} board`,
    extensions: format.extensions,
    recognises: (text) => kindByContent(text)?.format === format && format.read(text, '').board !== undefined,
  };
}

/** Reads a text as the kind that its name says, or else as the kind that its content says. */
export function readAny(fileName: string, text: string, languageId?: string): FileReading {
  const kind = kindByName(fileName, languageId) ?? kindByContent(text);
  if (!kind) return { problems: [checkText(text) ?? NO_FORMAT] };
  if (kind.holds === 'moves') return { kind, problems: kind.format.check(text) };
  return { kind, ...kind.format.read(text, fileName) };
}

/** Reads a text as a board of one game, whatever its name and content say. */
export function readAs(game: Game, fileName: string, text: string): FileReading {
  return { kind: boardKindOf(game), ...game.format.read(text, fileName) };
}

/** Narrows a reading for a caller that needs a board. To such a caller, a list of moves is an error. */
export function asBoard(reading: FileReading): FileReading {
  return reading.kind?.holds === 'moves' ? { problems: [ONLY_MOVES] } : reading;
}

/** @throws UserError with the first error, if the reading has no board. */
export function requireBoard(reading: FileReading): GameBoard {
  const { kind, board, problems } = asBoard(reading);
  if (!kind || !board) throw new UserError(describeFirstError(problems));
  return { game: kind.game, board };
}
