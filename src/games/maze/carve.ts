// Carves passages in solid wall. Cells are the squares with both coordinates odd, and the squares
// between them are doors. Every style joins all cells, in time linear in the board.

import { createGrid, type Grid, type Size } from '../../core/grid/grid';
import { IntList } from '../../core/int-list';
import type { Random } from '../../core/random';
import { SLICE, type Task } from '../../core/task';
import { Tile } from './tiles';

/** The size has an odd width and height. */
export type Carver = (size: Size, random: Random) => Task<Grid>;

/** Always digging on from the newest cell makes long corridors: a depth-first search. */
export const winding: Carver = (size, random) => growTree(size, random, false);

/** Digging on from any cell makes many short dead ends, as Prim's algorithm does. */
export const branching: Carver = (size, random) => growTree(size, random, true);

/** Winding corridors in which most dead ends are opened into a neighbour. */
export const loops: Carver = function* (size, random) {
  const grid = yield* winding(size, random);
  for (let y = 1; y < grid.height; y += 2) {
    openDeadEnds(grid, y, random);
    yield;
  }
  return grid;
};

function openDeadEnds({ width, height, tiles }: Grid, y: number, random: Random): void {
  const shut = new Int32Array(4);
  for (let x = 1, cell = y * width + 1; x < width; x += 2, cell += 2) {
    const around = tiles[cell - width] + tiles[cell + 1] + tiles[cell + width] + tiles[cell - 1];
    if (around !== Tile.Floor + 3 * Tile.Wall || !random.percent(80)) continue;
    let doors = 0;
    if (y > 1 && tiles[cell - width] === Tile.Wall) shut[doors++] = cell - width;
    if (x < width - 2 && tiles[cell + 1] === Tile.Wall) shut[doors++] = cell + 1;
    if (y < height - 2 && tiles[cell + width] === Tile.Wall) shut[doors++] = cell + width;
    if (x > 1 && tiles[cell - 1] === Tile.Wall) shut[doors++] = cell - 1;
    tiles[shut[random.below(doors)]] = Tile.Floor;
  }
}

/** Winding corridors with open halls cut into them. */
export const rooms: Carver = function* (size, random) {
  const grid = yield* winding(size, random);
  const { width, height, tiles } = grid;
  const [plotWidth, plotHeight] = [10, 8];
  for (let top = 1; top + 3 < height; top += plotHeight) {
    for (let left = 1; left + 3 < width; left += plotWidth) {
      const [x, roomWidth] = placeRoom(left, Math.min(plotWidth - 3, width - 1 - left), random);
      const [y, roomHeight] = placeRoom(top, Math.min(plotHeight - 3, height - 1 - top), random);
      for (let row = y; row < y + roomHeight; row++)
        tiles.fill(Tile.Floor, row * width + x, row * width + x + roomWidth);
    }
    yield;
  }
  return grid;
};

/** Places a room along one axis of its plot, with an odd start and an odd length of 3 or more. */
function placeRoom(start: number, space: number, random: Random): [start: number, length: number] {
  const length = 1 + 2 * random.between(1, (space - 1) / 2);
  return [start + 2 * random.between(0, (space - length) / 2), length];
}

function* growTree(size: Size, random: Random, fromAnyCell: boolean): Task<Grid> {
  const grid = createGrid(size, Tile.Wall);
  const growing = new IntList();
  growing.push((1 + 2 * random.below(size.height >> 1)) * size.width + 1 + 2 * random.below(size.width >> 1));
  grid.tiles[growing.items[0]] = Tile.Floor;
  while (dig(grid, growing, random, fromAnyCell)) yield;
  return grid;
}

/** Does one slice of the digging, and says whether there is more. */
function dig({ width, tiles }: Grid, growing: IntList, random: Random, fromAnyCell: boolean): boolean {
  const { Wall, Floor } = Tile;
  const ways = new Int32Array(4);
  const stride = 2 * width;
  for (let work = 0; work < SLICE && growing.length > 0; work++) {
    const index = fromAnyCell ? random.below(growing.length) : growing.length - 1;
    const cell = growing.items[index];
    const x = cell % width;
    let open = 0;
    if (cell > stride && tiles[cell - stride] === Wall) ways[open++] = -width;
    if (x < width - 2 && tiles[cell + 2] === Wall) ways[open++] = 1;
    if (cell + stride < tiles.length && tiles[cell + stride] === Wall) ways[open++] = width;
    if (x > 1 && tiles[cell - 2] === Wall) ways[open++] = -1;
    // A cell whose last way is dug now need not be looked at again.
    if (open <= 1) growing.items[index] = growing.items[--growing.length];
    if (open === 0) continue;
    const way = ways[open === 1 ? 0 : random.below(open)];
    tiles[cell + way] = Floor;
    tiles[cell + 2 * way] = Floor;
    growing.push(cell + 2 * way);
  }
  return growing.length > 0;
}
