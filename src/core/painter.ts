// The optional part of a game that changes a board by means other than typing.
// A game turns its board into a drawing and back. What happens to the drawing in between is the same for all games.

import type { Direction, Grid, Point, Size } from './grid/grid';
import type { Alphabet } from './grid/rows';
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
  /** The tile that is left where something was taken away. */
  readonly floor: number;
  /** How squares are written on the clipboard. Its padding also fills what a resize adds. */
  readonly alphabet: Alphabet;
  /** The player's mark for each heading, if it has one. The alphabet reads them all as the player. */
  readonly headingMarks?: string;
  /** Set if rows count from the bottom, so that a resize adds and removes them at the top. */
  readonly countsFromBottom?: boolean;
  /** Shows a board or a draft. It is needed if the game's own preview cannot show a draft. */
  view?(board: B): View;
  /** Returns the board's own numbers and words, besides its size. */
  fields(board: B): Field[];
  /** @throws UserError if the field cannot have this value. */
  setField(board: B, name: string, value: string): Edit[];
  /** Returns a new drawing of the board, which the caller may change. */
  draw(board: B): Drawing;
  /**
   * Returns the smallest edits of the board's text that make it hold another drawing.
   * @throws UserError if the game does not allow the change.
   */
  editsTo(board: B, drawing: Redrawing): Edit[];
}

export interface Brush {
  readonly label: string;
  /** More than one if the brush has variants, such as the sizes of a pile. */
  readonly tiles: readonly number[];
  /** A tile that is pasted into another game becomes the tile with the same role there, or else floor. */
  readonly role?: 'obstacle' | 'floor' | 'player' | 'goal' | 'gold';
  /** A board has only one, so painting it moves it. */
  readonly single?: boolean;
  /** Set on a single tile that a board must have. Strokes go round it, and nothing may remove it. */
  readonly required?: boolean;
}

export interface Field {
  readonly name: string;
  readonly label: string;
  readonly value: string;
  readonly input: 'number' | 'text' | readonly string[];
}

/** A board or a part of one, with its actors drawn in. */
export interface Drawing extends Grid {
  /** Set if the drawing holds a player that faces some way. */
  readonly heading?: Direction;
}

/** A drawing that has been changed, and how it relates to the old one. */
export interface Redrawing extends Drawing {
  /** Set if squares have moved. Returns where an old square is now, or undefined if it is gone. */
  readonly follow?: (point: Point) => Point | undefined;
  /** The column and the row at which lines were added or removed, if the size differs. */
  readonly gap?: Point;
}

export type Change =
  | { readonly kind: 'paint'; readonly tile: number; readonly squares: readonly number[] }
  | ({ readonly kind: 'resize' } & Size)
  | { readonly kind: 'field'; readonly name: string; readonly value: string };

/** Returns the brushes of the tiles that a board has only one of, if the grid holds them. */
export function singlesIn({ brushes }: Painter, { tiles }: Grid): Brush[] {
  return brushes.filter((brush) => brush.single && tiles.includes(brush.tiles[0]));
}

export function numberField(value: string): number {
  const number = wholeNumber(value.trim());
  if (number === undefined) throw new UserError(`${quote(value)} is not a whole number from 0.`);
  return number;
}
