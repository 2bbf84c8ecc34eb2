import { IntList } from './collections';
import { DIRECTIONS, type Direction, type Grid, neighbour, NOWHERE, Tile } from './grid';
import { SLICE, type Task } from './task';

export const UNREACHED = -1;

/**
 * The walking distance of every square from the nearest source, by breadth-first search.
 * The `terminus` can be reached but not walked through.
 */
export function* distancesFrom(
  grid: Grid,
  sources: Iterable<number>,
  terminus: number = NOWHERE,
): Task<Int32Array> {
  const distances = new Int32Array(grid.tiles.length).fill(UNREACHED);
  let ring = new IntList();
  let next = new IntList();
  for (const source of sources) {
    distances[source] = 0;
    ring.push(source);
  }
  let work = 0;
  while (ring.length > 0) {
    work += ring.length;
    spread(grid, distances, ring, next, terminus);
    [ring, next] = [next, ring];
    if (work > SLICE) {
      work = 0;
      yield;
    }
  }
  return distances;
}

/** Empties `ring`, and fills `next` with the squares one step further out. */
function spread(
  { width, tiles }: Grid,
  distances: Int32Array,
  ring: IntList,
  next: IntList,
  terminus: number,
): void {
  while (ring.length > 0) {
    const square = ring.pop();
    if (square === terminus) continue;
    const x = square % width;
    for (let side = 0; side < 4; side++) {
      if ((side === 1 && x === width - 1) || (side === 3 && x === 0)) continue;
      const to = square + (side === 0 ? -width : side === 1 ? 1 : side === 2 ? width : -1);
      if (to < 0 || to >= tiles.length || tiles[to] < Tile.Floor || distances[to] !== UNREACHED) continue;
      distances[to] = distances[square] + 1;
      next.push(to);
    }
  }
}

/** A shortest way from a reached square to a source, avoiding the `terminus`. Ties go north, east, south, west. */
export function descend(
  grid: Grid,
  distances: Int32Array,
  from: number,
  terminus: number = NOWHERE,
): Direction[] {
  const route: Direction[] = [];
  for (let square = from; distances[square] > 0;) {
    for (const direction of DIRECTIONS) {
      const to = neighbour(grid, square, direction);
      if (to === NOWHERE || to === terminus || distances[to] !== distances[square] - 1) continue;
      route.push(direction);
      square = to;
      break;
    }
  }
  return route;
}
