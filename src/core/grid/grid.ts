import { FIRST_OPEN } from '../tiles';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A square is its index in `tiles`: `y * width + x`, with y = 0 at the top. */
export interface Grid extends Size {
  readonly tiles: Uint8Array;
}

export const NOWHERE = -1;

/** Clockwise from the top of the picture: north, east, south, west. */
export type Direction = 0 | 1 | 2 | 3;
export const DIRECTIONS: readonly Direction[] = [0, 1, 2, 3];
export const COMPASS: readonly string[] = ['North', 'East', 'South', 'West'];
export const DX: readonly number[] = [0, 1, 0, -1];
export const DY: readonly number[] = [-1, 0, 1, 0];

export function turned(direction: Direction, quarters: number): Direction {
  return ((direction + quarters) & 3) as Direction;
}

export function createGrid({ width, height }: Size, tile: number): Grid {
  return { width, height, tiles: new Uint8Array(width * height).fill(tile) };
}

export function copyGrid({ width, height, tiles }: Grid): Grid {
  return { width, height, tiles: tiles.slice() };
}

/** Returns a copy of another size, anchored at the top left. */
export function resizeGrid(grid: Grid, size: Size, padding: number): Grid {
  const resized = createGrid(size, padding);
  const kept = Math.min(grid.width, size.width);
  for (let y = 0; y < Math.min(grid.height, size.height); y++) {
    resized.tiles.set(grid.tiles.subarray(y * grid.width, y * grid.width + kept), y * size.width);
  }
  return resized;
}

export function pointOf({ width }: Size, square: number): Point {
  return { x: square % width, y: Math.floor(square / width) };
}

/** Returns the square at a point, or `NOWHERE` for a point off the grid. */
export function squareAt({ width, height }: Size, x: number, y: number): number {
  return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : NOWHERE;
}

/** Returns the next square in a direction, or `NOWHERE` past an edge. */
export function neighbour({ width, height }: Size, square: number, direction: Direction): number {
  switch (direction) {
    case 0:
      return square >= width ? square - width : NOWHERE;
    case 1:
      return (square + 1) % width !== 0 ? square + 1 : NOWHERE;
    case 2:
      return square + width < width * height ? square + width : NOWHERE;
    case 3:
      return square % width !== 0 ? square - 1 : NOWHERE;
  }
}

export function isOpen(grid: Grid, square: number): boolean {
  return square !== NOWHERE && grid.tiles[square] >= FIRST_OPEN;
}

/** Returns the usable square that is nearest to a point, and the first in reading order if several are, or `NOWHERE`. */
export function nearest(grid: Grid, { x, y }: Point, isUsable: (square: number) => boolean): number {
  const here = squareAt(grid, x, y);
  if (here !== NOWHERE && isUsable(here)) return here;
  let best = NOWHERE;
  let least = Infinity;
  for (let square = 0; square < grid.tiles.length; square++) {
    const distance = Math.abs((square % grid.width) - x) + Math.abs(Math.floor(square / grid.width) - y);
    if (distance >= least || !isUsable(square)) continue;
    best = square;
    least = distance;
  }
  return best;
}

export function countTiles({ tiles }: Grid, tile: number): number {
  let total = 0;
  for (let at = tiles.indexOf(tile); at !== -1; at = tiles.indexOf(tile, at + 1)) total++;
  return total;
}

/** Returns the squares that hold a tile, in reading order, up to `most` of them. */
export function squaresWith({ tiles }: Grid, tile: number, most: number = Infinity): number[] {
  const squares: number[] = [];
  for (let at = tiles.indexOf(tile); at !== -1 && squares.length < most; at = tiles.indexOf(tile, at + 1))
    squares.push(at);
  return squares;
}

export function formatPoint({ x, y }: Point): string {
  return `(${x}, ${y})`;
}
