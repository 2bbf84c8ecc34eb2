// The maps that a program is given. Their tiles are scattered, so that one LOOK tells where the player is.
// They have what strict programs ask for: a border, even rows, an exit, enough gold, and no 'P' or 'B'.

import { DIRECTIONS, neighbour, pointOf, type Size } from '../../../core/grid/grid';
import type { Random } from '../../../core/random';

export const MAP_NAME = 'Proving Ground';
export const GOLD_TO_WIN = 2;

export interface TestMap extends Size {
  /** The character of each square. */
  readonly symbols: readonly string[];
}

/** The shares are percentages. No map is under 9 squares wide, so that a printed map is never taken for a LOOK. */
export interface MapStyle extends Size {
  readonly walls: number;
  readonly gold: number;
  readonly exits: number;
  /** Set to cut the map into four rooms with no way between them. */
  readonly isSealed?: boolean;
}

const SCATTERED = { walls: 10, gold: 18, exits: 8 };

export const STYLES = {
  /** The bot is likely to be far away. */
  field: { width: 40, height: 24, ...SCATTERED },
  /** The bot is likely to be in another room. */
  rooms: { width: 31, height: 19, ...SCATTERED, isSealed: true },
  /** The top and the bottom are always near. */
  wide: { width: 48, height: 8, ...SCATTERED },
  /** The sides are always near. */
  tall: { width: 9, height: 30, ...SCATTERED },
  /** The bot is near, and there are walls in its way. */
  arena: { width: 12, height: 9, walls: 24, gold: 10, exits: 4 },
  /** A start that is chosen without care is likely to be on gold or in a wall. */
  hoard: { width: 14, height: 10, walls: 15, gold: 55, exits: 2 },
} satisfies Record<string, MapStyle>;

export function randomMap(style: MapStyle, random: Random): TestMap {
  const { width, height, walls, gold, exits, isSealed } = style;
  for (;;) {
    const symbols = Array.from({ length: width * height }, (_, square) => {
      const { x, y } = pointOf(style, square);
      const isBorder = x === 0 || y === 0 || x === width - 1 || y === height - 1;
      const chance = random.below(100);
      if (isBorder || (isSealed && (x === width >> 1 || y === height >> 1)) || chance < walls) return '#';
      if (chance < walls + gold) return 'G';
      return chance < walls + gold + exits ? 'E' : '.';
    });
    const map = { width, height, symbols };
    fillPockets(map);
    const amount = (symbol: string): number => symbols.filter((other) => other === symbol).length;
    if (amount('G') > 2 * GOLD_TO_WIN && amount('E') > 0 && amount('.') > 10) return map;
  }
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
export function walkingDistance(size: Size, from: number, to: number): number {
  const [a, b] = [pointOf(size, from), pointOf(size, to)];
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function mapLines({ width, height, symbols }: TestMap): string[] {
  const rows = Array.from({ length: height }, (_, y) => symbols.slice(y * width, (y + 1) * width).join(''));
  return [`name ${MAP_NAME}`, `win ${GOLD_TO_WIN}`, ...rows];
}
