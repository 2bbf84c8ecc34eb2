// Mazes of cells with thin walls. Each cell, wall and post is one square, so cell (x, y) is square (2x + 1, 2y + 1).
import { checkSize } from '../core/limits';
import {
  createGrid,
  type Direction,
  DIRECTIONS,
  DX,
  DY,
  formatPoint,
  type Grid,
  isOpen,
  type Point,
  pointOf,
  type Size,
} from '../core/grid/grid';
import { UserError } from '../core/user-error';
import { Tile } from '../games/maze/tiles';

export const CELLS_NOTE = 'Each cell, wall and post is one square, so the next cell is two steps away.';

export function squareOfCell({ width }: Size, { x, y }: Point): number {
  return (2 * y + 1) * width + 2 * x + 1;
}

/** Returns the cell that a square is, or one that it touches. */
export function cellAt(size: Size, square: number): Point {
  const { x, y } = pointOf(size, square);
  return { x: Math.min(x, size.width - 2) >> 1, y: Math.min(y, size.height - 2) >> 1 };
}

/**
 * Builds the squares of cells that each name their own four walls. A wall stands if either cell beside it says so.
 * `quarrel` is the first cell that disagrees with its neighbour.
 * @throws UserError if the size is past the limit.
 */
export function gridOfCells(
  cells: Size,
  hasWall: (cell: Point, side: Direction) => boolean,
): { grid: Grid; quarrel?: Point } {
  const size = { width: 2 * cells.width + 1, height: 2 * cells.height + 1 };
  checkSize(size);
  const grid = createGrid(size, Tile.Wall);
  let quarrel: Point | undefined;
  for (let y = 0; y < cells.height; y++) {
    for (let x = 0; x < cells.width; x++) {
      const square = squareOfCell(size, { x, y });
      grid.tiles[square] = Tile.Floor;
      for (const side of DIRECTIONS) {
        const between = square + DX[side] + DY[side] * size.width;
        const tile = hasWall({ x, y }, side) ? Tile.Wall : Tile.Floor;
        const isSecond = (side === 0 && y > 0) || (side === 3 && x > 0);
        const isDisputed = isSecond && grid.tiles[between] !== tile;
        if (isDisputed) quarrel ??= { x, y };
        grid.tiles[between] = isDisputed ? Tile.Wall : tile;
      }
    }
  }
  return { grid, quarrel };
}

export function hasWallAt(grid: Grid, cell: Point, side: Direction): boolean {
  return !isOpen(grid, squareOfCell(grid, cell) + DX[side] + DY[side] * grid.width);
}

/**
 * Returns how many cells a grid has each way.
 * @throws UserError if it is not made of open cells between solid posts.
 */
export function cellsOf(grid: Grid): Size {
  const { width, height } = grid;
  if (width % 2 === 0 || height % 2 === 0 || width < 3 || height < 3)
    throw new UserError(
      `This notation has cells, so it needs an odd width and height, not ${width} × ${height}.`,
    );
  for (let y = 0; y < height; y++) {
    for (let x = y % 2; x < width; x += 2) {
      if (isOpen(grid, y * width + x) === (y % 2 === 1)) continue;
      const what = y % 2 === 1 ? 'a cell, and cannot be a wall' : 'a post, and cannot be open';
      throw new UserError(`In this notation ${formatPoint({ x, y })} is ${what}.`);
    }
  }
  return { width: width >> 1, height: height >> 1 };
}

/** @throws UserError if the square is not a cell. */
export function requireCell(size: Size, square: number): Point {
  const cell = cellAt(size, square);
  if (squareOfCell(size, cell) === square) return cell;
  throw new UserError(
    `In this notation an end must be a cell, and ${formatPoint(pointOf(size, square))} is not.`,
  );
}
