// The optional part of a game that changes a board by means other than typing.

import type { Board, Game } from './game';
import { type Grid, resizeGrid, type Size } from './grid/grid';
import { sizeError } from './limits';
import { applyEdits, type Edit } from './text/edits';
import { wholeNumber } from './text/numbers';
import { quote } from './text/printable';
import { isError } from './text/problem';
import { UserError } from './user-error';

export interface Painter<B extends Board = Board> {
  readonly brushes: readonly Brush[];
  /** Returns the board's own numbers and words, besides its size. */
  fields(board: B): Field[];
  /**
   * Returns the smallest edits of the board's text that make a change.
   * @throws UserError if the game does not allow the change.
   */
  edit(board: B, change: Change): Edit[];
}

export interface Brush {
  readonly label: string;
  /** More than one if the brush has variants, such as the sizes of a pile. */
  readonly tiles: readonly number[];
  /** A board has only one, so painting it moves it. */
  readonly single?: boolean;
}

export interface Field {
  readonly name: string;
  readonly label: string;
  readonly value: string;
  readonly input: 'number' | 'text' | readonly string[];
}

export type Change =
  | { readonly kind: 'paint'; readonly tile: number; readonly squares: readonly number[] }
  | ({ readonly kind: 'resize' } & Size)
  | { readonly kind: 'field'; readonly name: string; readonly value: string };

/** @throws UserError if the game has no painter. */
export function painterOf({ painter, title }: Game): Painter {
  if (!painter) throw new UserError(`${title} has no painter. Edit the board as text.`);
  return painter;
}

/**
 * Returns the edits that make a change to a board's text.
 * @throws UserError if the change makes no sense, or would leave the board with an error.
 */
export function planChange(game: Game, board: Board, text: string, change: Change): Edit[] {
  const painter = painterOf(game);
  if (change.kind === 'paint') {
    const squares = board.size.width * board.size.height;
    const onBoard = change.squares.every(
      (square) => Number.isInteger(square) && square >= 0 && square < squares,
    );
    if (!onBoard) throw new UserError('That stroke is off the board.');
    if (!painter.brushes.some((brush) => brush.tiles.includes(change.tile)))
      throw new UserError('This game has no such tile.');
    if (change.squares.length === 0) return [];
  } else if (change.kind === 'resize') {
    if (![change.width, change.height].every((side) => Number.isInteger(side) && side > 0)) {
      throw new UserError('The width and the height must be whole numbers from 1.');
    }
    const tooLarge = sizeError(change);
    if (tooLarge) throw new UserError(tooLarge);
  } else if (!painter.fields(board).some((field) => field.name === change.name)) {
    throw new UserError('This board has no such field.');
  }
  const edits = painter.edit(board, change);
  const error = game.format.read(applyEdits(text, edits), board.name).problems.find(isError);
  if (error) throw new UserError(`Not changed, since that would break the board: ${error.message}`);
  return edits;
}

/**
 * Paints or resizes a grid that has its actors drawn in, and may change the grid given.
 * A single tile moves to the last square of the stroke, and leaves `floor` behind. Tiles in `kept` are painted around.
 */
export function redraw(
  grid: Grid,
  change: Exclude<Change, { kind: 'field' }>,
  rules: { single: readonly number[]; kept: readonly number[]; floor: number; padding: number },
): Grid {
  if (change.kind === 'resize') return resizeGrid(grid, change, rules.padding);
  const { tiles } = grid;
  const single = rules.single.includes(change.tile);
  const squares = (single ? change.squares.slice(-1) : change.squares).filter(
    (square) => !rules.kept.includes(tiles[square]),
  );
  const old = single && squares.length > 0 ? tiles.indexOf(change.tile) : -1;
  if (old !== -1) tiles[old] = rules.floor;
  for (const square of squares) tiles[square] = change.tile;
  return grid;
}

export function numberField(value: string): number {
  const number = wholeNumber(value.trim());
  if (number === undefined) throw new UserError(`${quote(value)} is not a whole number from 0.`);
  return number;
}
