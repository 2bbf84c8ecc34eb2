// What a game shows. A view holds no rules, and nothing that the player may not see.
import { createGrid, type Direction, type Grid, type Point, type Size } from './grid/grid';
import { checkSize } from './limits';
import { HIDDEN, type TileSet } from './tiles';

/** A position as it is shown. It is cheap to make, and is good only until the next command. */
export interface View extends Size {
  tileAt(square: number): number;
  /** The player comes first. A preview of a board may have no actors. */
  readonly actors: readonly Actor[];
  readonly stats: readonly Stat[];
  /** Set to label the columns and rows, counting from the bottom left. */
  readonly axes?: boolean;
  /** Set if the player sees only this many squares each way. The page then zooms to the player. */
  readonly sightRadius?: number;
  /** A sentence on what the player should do now, if the board does not show that. */
  readonly advice?: string;
  /** Returns the position in words, for a screen reader. Without it, a general description is used. */
  describe?(): string;
}

export interface Actor extends Point {
  readonly tile: number;
  readonly heading?: Direction;
}

/** A number or a word above the board. */
export interface Stat {
  readonly label: string;
  readonly value: string;
  /** One of the codicons that the page bundles. */
  readonly icon?: string;
  /** Set on the stat that shows the seed. The player can type another there, which starts a new game. */
  readonly isSeed?: boolean;
}

/** A short animation after a turn: the player bumps into something, or an amount floats up. */
export type Effect =
  | { readonly kind: 'bump'; readonly direction: Direction }
  | { readonly kind: 'gain'; readonly amount: number };

/** A square that a user's program has tinted, to show its thinking. */
export interface Tint {
  readonly square: number;
  readonly label?: string;
}

/** A whole view as plain data, for a page or a picture. */
export interface Scene extends Grid {
  readonly actors: readonly Actor[];
  readonly axes: boolean;
  readonly sightRadius?: number;
  readonly tileSet: TileSet;
}

/** @throws UserError if the board has more squares than a grid may. */
export function sceneOf(view: View, tileSet: TileSet): Scene {
  checkSize(view);
  const grid = createGrid(view, HIDDEN);
  for (let square = 0; square < grid.tiles.length; square++) grid.tiles[square] = view.tileAt(square);
  return { ...grid, actors: view.actors, axes: view.axes ?? false, sightRadius: view.sightRadius, tileSet };
}
