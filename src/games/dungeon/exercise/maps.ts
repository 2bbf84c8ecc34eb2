// The maps that a program is given. Their tiles are scattered, so that one LOOK tells where the player is.
// They have what strict programs ask for: a border, even rows, an exit, enough gold, and no 'P' or 'B'.

import { DIRECTIONS, formatPoint, neighbour, pointOf, type Size } from '../../../core/grid/grid';
import type { Random } from '../../../core/random';
import { quote } from '../../../core/text/printable';

export const MAP_NAME = 'Proving Ground';

export interface TestMap extends Size {
  readonly win: number;
  /** The character of each square. */
  readonly symbols: readonly string[];
}

/** The shares are percentages of the squares within the border. */
export interface MapStyle extends Size {
  readonly win: number;
  readonly walls: number;
  readonly gold: number;
  readonly exits: number;
  /** Says where further walls cut the map into rooms with no way between them. */
  isPartition?(x: number, y: number): boolean;
}

const SCATTERED = { win: 2, walls: 10, gold: 20, exits: 10 };

export const STYLES = {
  /** The bot is likely to be far away, and in another of six rooms. */
  rooms: { width: 37, height: 23, ...SCATTERED, isPartition: (x, y) => x % 12 === 0 || y === 11 },
  /** The top and the bottom are always near. */
  wide: { width: 49, height: 8, ...SCATTERED, win: 3, isPartition: (x) => x % 12 === 0 },
  /** The sides are always near. */
  tall: { width: 9, height: 41, ...SCATTERED, isPartition: (_, y) => y % 10 === 0 },
  /** A start that is chosen without care is nearly always on gold. */
  hoard: { width: 20, height: 14, win: 2, walls: 14, gold: 72, exits: 4 },
  /** The bot is near, with walls in its way and exits to walk over. */
  arena: { width: 11, height: 9, win: 4, walls: 20, gold: 14, exits: 14 },
  /** Walls run on the slant, so a bot that makes straight for the player must cross one in view. */
  stairs: {
    width: 11,
    height: 10,
    win: 3,
    walls: 0,
    gold: 18,
    exits: 12,
    isPartition: (x, y) => (x + y) % 3 === 0 || x + y < 4 || x + y > 15,
  },
  /** The bot is near, and nothing is in its way. */
  yard: { width: 9, height: 9, win: 3, walls: 0, gold: 16, exits: 14 },
  /** Every LOOK shows all of it, so a bot cannot be out of view. */
  closet: { width: 5, height: 5, win: 1, walls: 0, gold: 20, exits: 10 },
} satisfies Record<string, MapStyle>;

export function randomMap(style: MapStyle, random: Random): TestMap {
  const { width, height, win, walls, gold, exits } = style;
  for (;;) {
    const symbols = Array.from({ length: width * height }, (_, square) => {
      const { x, y } = pointOf(style, square);
      const isBorder = x === 0 || y === 0 || x === width - 1 || y === height - 1;
      const chance = random.below(100);
      if (isBorder || style.isPartition?.(x, y) || chance < walls) return '#';
      if (chance < walls + gold) return 'G';
      return chance < walls + gold + exits ? 'E' : '.';
    });
    const map = { width, height, win, symbols };
    if (walls > 0) fillPockets(map);
    if (amountOf(map, 'G') >= 2 * win && amountOf(map, 'E') > 0 && amountOf(map, '.') > width) return map;
  }
}

/** Says whether a map is smaller than any that the coursework hands out. */
export function isCramped({ width, height }: Size): boolean {
  return width * height < 19 * 9;
}

/** Counts the squares that have one of these symbols. */
export function amountOf({ symbols }: TestMap, wanted: string): number {
  return symbols.filter((symbol) => wanted.includes(symbol)).length;
}

/** Walls up the small regions, where an actor could hardly move. */
function fillPockets(map: Size & { symbols: string[] }): void {
  const seen = new Set<number>();
  for (const [start, symbol] of map.symbols.entries()) {
    if (symbol === '#' || seen.has(start)) continue;
    const region = new Set([start]);
    for (const square of region) {
      seen.add(square);
      for (const next of DIRECTIONS.map((direction) => neighbour(map, square, direction)))
        if (map.symbols[next] !== '#') region.add(next);
    }
    if (region.size < 30) for (const square of region) map.symbols[square] = '#';
  }
}

/** Returns the number of steps between two squares, if no wall were in the way. */
export function distance(size: Size, from: number, to: number): number {
  const [a, b] = [pointOf(size, from), pointOf(size, to)];
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

const TILE_NAMES: Readonly<Record<string, string>> = { '.': 'floor', '#': 'a wall', G: 'gold', E: 'an exit' };

export function nameOf(symbol: string): string {
  return TILE_NAMES[symbol] ?? quote(symbol);
}

export function placeOf(size: Size, square: number): string {
  return formatPoint(pointOf(size, square));
}

export function rowsOf({ width, height, symbols }: TestMap): string[] {
  return Array.from({ length: height }, (_, y) => symbols.slice(y * width, (y + 1) * width).join(''));
}

export function mapLines(map: TestMap): string[] {
  return [`name ${MAP_NAME}`, `win ${map.win}`, ...rowsOf(map)];
}
