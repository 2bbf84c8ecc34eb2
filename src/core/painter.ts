// How a board is changed by means other than typing.

import type { Board, Game } from './game';
import { type Grid, resizeGrid, type Size, Tile } from './grid/grid';
import { sizeError } from './limits';
import type { Task } from './task';
import { applyEdits, type Edit } from './text/edits';
import { wholeNumber } from './text/numbers';
import { quote } from './text/printable';
import { isError } from './text/problem';
import { UserError } from './user-error';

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

/** The edits for a change, or a `UserError` if it makes no sense or would leave the board with an error. */
export function* planChange(game: Game, board: Board, text: string, change: Change): Task<Edit[]> {
  if (change.kind === 'paint') {
    const squares = board.size.width * board.size.height;
    const onBoard = change.squares.every(
      (square) => Number.isInteger(square) && square >= 0 && square < squares,
    );
    if (!onBoard) throw new UserError('That stroke is off the board.');
    if (!game.brushes.some((brush) => brush.tiles.includes(change.tile)))
      throw new UserError('This game has no such tile.');
    if (change.squares.length === 0) return [];
  } else if (change.kind === 'resize') {
    if (![change.width, change.height].every((side) => Number.isInteger(side) && side > 0)) {
      throw new UserError('The width and the height must be whole numbers from 1.');
    }
    const refusal = sizeError(change);
    if (refusal) throw new UserError(refusal);
  } else if (!board.fields().some((field) => field.name === change.name)) {
    throw new UserError('This board has no such field.');
  }
  const edits = board.edit(change);
  const error = (yield* game.read(applyEdits(text, edits), board.name)).problems.find(isError);
  if (error) throw new UserError(`Not changed, since that would break the board: ${error.message}`);
  return edits;
}

/**
 * Paints or resizes a grid that has its actors drawn in, and may change the grid given.
 * A single tile moves to the last square of the stroke. Tiles in `kept` are painted around.
 */
export function redraw(
  grid: Grid,
  change: Exclude<Change, { kind: 'field' }>,
  rules: { single: readonly number[]; kept: readonly number[]; padding: number },
): Grid {
  if (change.kind === 'resize') return resizeGrid(grid, change, rules.padding);
  const { tiles } = grid;
  const single = rules.single.includes(change.tile);
  const squares = (single ? change.squares.slice(-1) : change.squares).filter(
    (square) => !rules.kept.includes(tiles[square]),
  );
  const old = single && squares.length > 0 ? tiles.indexOf(change.tile) : -1;
  if (old !== -1) tiles[old] = Tile.Floor;
  for (const square of squares) tiles[square] = change.tile;
  return grid;
}

export function numberField(value: string): number {
  const number = wholeNumber(value.trim());
  if (number === undefined) throw new UserError(`${quote(value)} is not a whole number from 0.`);
  return number;
}
