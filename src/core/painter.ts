// The optional part of a game that changes a board by means other than typing.

import { type Grid, resizeGrid, type Size } from './grid/grid';
import type { Board } from './play';
import type { Edit } from './text/edits';
import { wholeNumber } from './text/numbers';
import { quote } from './text/printable';
import { UserError } from './user-error';
import type { View } from './view';

export interface Painter<B extends Board = Board> {
  readonly brushes: readonly Brush[];
  /** The text of a small, bare board, with which an empty file is started. */
  readonly blank: string;
  /** Shows a board or a draft. It is needed if the game's own preview cannot show a draft. */
  view?(board: B): View;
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
