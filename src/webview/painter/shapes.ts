// The squares that each tool covers.

import { DIRECTIONS, type Grid, neighbour, NOWHERE, type Point } from '../../core/grid/grid';

/** Returns a line in which each square shares a side with the one before, so a line of floor can be walked and a line of wall has no gap. */
export function line(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const points = [from];
  for (let x = 0, y = 0; x < across || y < down;) {
    if ((1 + 2 * x) * down < (1 + 2 * y) * across) x++;
    else y++;
    points.push({ x: from.x + x * Math.sign(to.x - from.x), y: from.y + y * Math.sign(to.y - from.y) });
  }
  return points;
}

export function rectangle(from: Point, to: Point, filled: boolean): Point[] {
  const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
  const [top, bottom] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
  const points: Point[] = [];
  for (let y = top; y <= bottom; y++) {
    const step = filled || y === top || y === bottom ? 1 : Math.max(1, right - left);
    for (let x = left; x <= right; x += step) points.push({ x, y });
  }
  return points;
}

/** Returns the squares that hold the same tile as the first, and are connected to it. */
export function flood(grid: Grid, first: number): number[] {
  const reached = new Uint8Array(grid.tiles.length);
  const squares = [first];
  reached[first] = 1;
  for (const square of squares) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(grid, square, direction);
      if (next === NOWHERE || reached[next] || grid.tiles[next] !== grid.tiles[first]) continue;
      reached[next] = 1;
      squares.push(next);
    }
  }
  return squares;
}
