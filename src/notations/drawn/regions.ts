// The parts into which walls divide the floor.
import { DIRECTIONS, type Grid, isOpen, neighbour } from '../../core/grid/grid';
import { IntList } from '../../core/int-list';
import { Tile } from '../../games/maze/tiles';
import type { Drawing } from '../layouts/drawing';

export interface Regions {
  readonly count: number;
  /** How many squares are open. */
  readonly floor: number;
  /** The share of the floor that the largest region has. */
  readonly largest: number;
  readonly joins: (a: number, b: number) => boolean;
}

export function regionsOf(grid: Grid): Regions {
  const { width, tiles } = grid;
  const regions = new Int32Array(tiles.length);
  const waiting = new IntList();
  let [count, floor, most] = [0, 0, 0];
  const reach = (square: number): void => {
    if (regions[square] !== 0 || !isOpen(grid, square)) return;
    regions[square] = count;
    waiting.push(square);
  };
  for (let first = 0; first < tiles.length; first++) {
    if (regions[first] !== 0 || !isOpen(grid, first)) continue;
    count++;
    let size = 0;
    for (reach(first); waiting.length > 0; size++) {
      const square = waiting.pop();
      if (square >= width) reach(square - width);
      if (square + width < tiles.length) reach(square + width);
      if (square % width > 0) reach(square - 1);
      if (square % width < width - 1) reach(square + 1);
    }
    floor += size;
    most = Math.max(most, size);
  }
  return {
    count,
    floor,
    largest: most / floor,
    joins: (a, b) => regions[a] !== 0 && regions[a] === regions[b],
  };
}

/** A route is one thin line of a mark that leads from one end to the other. */
export function isRoute(drawing: Drawing, mark: string, ends: readonly number[]): boolean {
  const line = drawing.toGrid((each) => (each === mark ? Tile.Floor : Tile.Wall));
  for (const end of ends) line.tiles[end] = Tile.Floor;
  const { count, joins } = regionsOf(line);
  if (count > 1 || ends.length < 2 || !joins(ends[0], ends[1])) return false;
  const neighbours = (square: number): number =>
    DIRECTIONS.map((side) => neighbour(line, square, side)).filter((next) => isOpen(line, next)).length;
  const squares = drawing.squaresOf(mark);
  return squares.filter((square) => neighbours(square) === 2).length >= 0.8 * squares.length;
}
