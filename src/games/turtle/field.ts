import { createGrid, type Direction, type Grid, type Point, type Size } from '../../core/grid/grid';
import { checkSize } from '../../core/limits';
import { Tile } from './tiles';

/** The turtle's settings. Its points count from the bottom left, and North is y + 1. */
export interface Minefield extends Size {
  readonly mines: PointSet;
  readonly start: Point;
  readonly exit: Point;
  readonly heading: Direction;
}

/** A set of points. The board may be far too large for a grid, or even for numbering its squares exactly. */
export class PointSet {
  private readonly rows: Map<number, Set<number>> = new Map();

  constructor(points: Iterable<Point> = []) {
    for (const point of points) this.add(point);
  }

  has(x: number, y: number): boolean {
    return this.rows.get(y)?.has(x) ?? false;
  }

  add({ x, y }: Point): void {
    this.rows.set(y, (this.rows.get(y) ?? new Set<number>()).add(x));
  }

  /** Visits each point. This is many times quicker than iterating, which makes an object for each. */
  forEach(visit: (x: number, y: number) => void): void {
    for (const [y, row] of this.rows) for (const x of row) visit(x, y);
  }

  *[Symbol.iterator](): Iterator<Point> {
    for (const [y, row] of this.rows) for (const x of row) yield { x, y };
  }
}

export const DEFAULT_MINEFIELD = `{
  "board": {
    "width": 7,
    "height": 5,
    "mines": [
      { "x": 1, "y": 2 },
      { "x": 3, "y": 0 },
      { "x": 3, "y": 1 },
      { "x": 3, "y": 4 },
      { "x": 5, "y": 2 },
      { "x": 5, "y": 3 }
    ]
  },
  "startTile": { "x": 0, "y": 0 },
  "exitTile": { "x": 6, "y": 3 },
  "direction": "North"
}
`;

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Says whether two settings have the same size, mines and exit, and start the turtle differently. */
export function differsOnlyInStart(a: Minefield, b: Minefield): boolean {
  if (a.width !== b.width || a.height !== b.height || !samePoint(a.exit, b.exit)) return false;
  if (samePoint(a.start, b.start) && a.heading === b.heading) return false;
  const isWithin = (some: PointSet, all: PointSet): boolean => [...some].every(({ x, y }) => all.has(x, y));
  return isWithin(a.mines, b.mines) && isWithin(b.mines, a.mines);
}

export function isOnBoard({ width, height }: Size, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** Converts between the turtle's points, which count from the bottom, and a view's, which count from the top. */
export function flip({ height }: Size, { x, y }: Point): Point {
  return { x, y: height - 1 - y };
}

export function squareOf({ width, height }: Size, { x, y }: Point): number {
  return (height - 1 - y) * width + x;
}

/** @throws UserError if the board has more squares than a grid may. */
export function toGrid(field: Minefield): Grid {
  checkSize(field);
  const grid = createGrid(field, Tile.Floor);
  field.mines.forEach((x, y) => (grid.tiles[squareOf(field, { x, y })] = Tile.Mine));
  grid.tiles[squareOf(field, field.exit)] = Tile.Goal;
  return grid;
}
