// A tile is what a square holds. Each game declares its own tiles, and a grid stores their codes.

/** The code of a square that the player has not seen. */
export const HIDDEN = 0;
/** Solid tiles have codes below this, and all others from it up, so a search needs one comparison a square. */
export const FIRST_OPEN = 32;
/** Added to the code of a tile that the player remembers but cannot see now. */
export const DIMMED = 0x80;

/** The colours that follow the editor's theme. */
export const INKS = [
  'fog',
  'floor',
  'seam',
  'wall',
  'mortar',
  'trail',
  'player',
  'goal',
  'gold',
  'onGold',
  'danger',
  'route',
  'label',
] as const;
export type Ink = (typeof INKS)[number];
export type Colour = Ink | `#${string}`;

/** An SVG path on a square of 32 units. Lines have round ends and corners. */
export interface Shape {
  readonly path: string;
  readonly fill?: Colour;
  readonly stroke?: Colour;
  readonly width?: number;
}

export interface TileSpec {
  readonly name: string;
  /** Nothing can walk onto a solid tile. */
  readonly solid?: boolean;
  readonly shapes: readonly Shape[];
  /** The tile's colour in the small map of a large board. */
  readonly colour: Colour;
  /**
   * A `block` fills its square, and has no ground under it. An `item` is drawn above a route.
   * A `landmark` is an item that the small map also marks. Any other tile lies on the ground, under a route.
   */
  readonly kind?: 'block' | 'item' | 'landmark';
}

/** A game's tiles by code. It is plain data, which is sent to the pages. */
export type TileSet = Readonly<Record<number, TileSpec>>;

/**
 * Gives each tile a code. Solid tiles are numbered in the order given, and so are the others.
 *
 * @example
 * const { codes: Tile, tiles } = defineTiles({ Wall: WALL, Floor: FLOOR });
 * grid.tiles[square] = Tile.Wall;
 */
export function defineTiles<Key extends string>(
  specs: Record<Key, TileSpec>,
): { codes: Readonly<Record<Key, number>>; tiles: TileSet } {
  let nextSolid = HIDDEN + 1;
  let nextOpen = FIRST_OPEN;
  const entries = Object.entries<TileSpec>(specs).map(([key, spec]) => ({
    key,
    spec,
    code: spec.solid ? nextSolid++ : nextOpen++,
  }));
  if (nextSolid > FIRST_OPEN || nextOpen > DIMMED) throw new RangeError('The game has too many tiles.');
  return {
    codes: Object.fromEntries(entries.map(({ key, code }) => [key, code])) as Record<Key, number>,
    tiles: Object.fromEntries(entries.map(({ code, spec }) => [code, spec])),
  };
}
