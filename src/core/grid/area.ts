// Rectangles of squares, and how they are copied, flipped and rotated.
import { createGrid, type Direction, type Grid, type Point, type Size, turned } from './grid';

/** A rectangle, given by its top left square and its size. */
export interface Area extends Point, Size {}

export const TRANSFORMS = ['flipHorizontally', 'flipVertically', 'rotateRight', 'rotateLeft'] as const;
export type Transform = (typeof TRANSFORMS)[number];

export function areaAt({ x, y }: Point, { width, height }: Size): Area {
  return { x, y, width, height };
}

/** Returns the area that has these two squares in opposite corners. */
export function areaBetween(a: Point, b: Point): Area {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.max(a.x, b.x) - x + 1, height: Math.max(a.y, b.y) - y + 1 };
}

export function isInside(area: Area, { x, y }: Point): boolean {
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

/** Moves an area as little as it takes to lie on a board, which must be large enough. */
export function keptOn(board: Size, { x, y, width, height }: Area): Area {
  const within = (start: number, room: number): number => Math.max(0, Math.min(start, room));
  return { x: within(x, board.width - width), y: within(y, board.height - height), width, height };
}

export function copyArea(grid: Grid, area: Area): Grid {
  const copy = createGrid(area, 0);
  for (let y = 0; y < area.height; y++) {
    const start = (area.y + y) * grid.width + area.x;
    copy.tiles.set(grid.tiles.subarray(start, start + area.width), y * area.width);
  }
  return copy;
}

/** Writes one grid into another, with its top left square at a point. It must fit there. */
export function stamp(grid: Grid, { width, height, tiles }: Grid, at: Point): void {
  for (let y = 0; y < height; y++)
    grid.tiles.set(tiles.subarray(y * width, (y + 1) * width), (at.y + y) * grid.width + at.x);
}

export function transformSize(transform: Transform, { width, height }: Size): Size {
  const isRotated = transform === 'rotateRight' || transform === 'rotateLeft';
  return isRotated ? { width: height, height: width } : { width, height };
}

/** Returns where a square of a rectangle of this size ends up. Both count from the rectangle's top left. */
export function transformPoint(transform: Transform, { width, height }: Size, { x, y }: Point): Point {
  switch (transform) {
    case 'flipHorizontally':
      return { x: width - 1 - x, y };
    case 'flipVertically':
      return { x, y: height - 1 - y };
    case 'rotateRight':
      return { x: height - 1 - y, y: x };
    case 'rotateLeft':
      return { x: y, y: width - 1 - x };
  }
}

export function transformHeading(transform: Transform, heading: Direction): Direction {
  if (transform === 'rotateRight') return turned(heading, 1);
  if (transform === 'rotateLeft') return turned(heading, -1);
  const isSideways = heading % 2 === 1;
  return isSideways === (transform === 'flipHorizontally') ? turned(heading, 2) : heading;
}

export function transformGrid(transform: Transform, grid: Grid): Grid {
  const result = createGrid(transformSize(transform, grid), 0);
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const to = transformPoint(transform, grid, { x, y });
      result.tiles[to.y * result.width + to.x] = grid.tiles[y * grid.width + x];
    }
  }
  return result;
}
