import { IntList } from '../int-list';
import { SLICE, type Task } from '../task';
import { FIRST_OPEN } from '../tiles';
import { type Direction, type Grid, neighbour, NOWHERE, turned } from './grid';

export const UNREACHED = -1;

/**
 * Returns the walking distance of every square from the nearest source, by breadth-first search.
 * The `terminus` can be reached but not walked through.
 */
export function* distancesFrom(
  grid: Grid,
  sources: Iterable<number>,
  terminus: number = NOWHERE,
): Task<Int32Array> {
  const distances = new Int32Array(grid.tiles.length);
  // The first write to fresh memory is slow, so even filling the table is done in slices.
  for (let square = 0; square < distances.length; square += 4 * SLICE) {
    if (square > 0) yield;
    distances.fill(UNREACHED, square, square + 4 * SLICE);
  }
  const rings = { now: new IntList(), next: new IntList() };
  for (const source of sources) {
    distances[source] = 0;
    rings.next.push(source);
  }
  while (spread(grid, distances, rings, terminus)) yield;
  return distances;
}

/** Does one slice of the search, and says whether there is more. Squares in `next` are a step further out than those in `now`. */
function spread(
  { width, tiles }: Grid,
  distances: Int32Array,
  rings: { now: IntList; next: IntList },
  terminus: number,
): boolean {
  for (let work = 0; work < SLICE; work++) {
    if (rings.now.length === 0) {
      const emptied = rings.now;
      rings.now = rings.next;
      rings.next = emptied;
      if (rings.now.length === 0) return false;
    }
    const square = rings.now.pop();
    if (square === terminus) continue;
    const x = square % width;
    for (let side = 0; side < 4; side++) {
      if ((side === 1 && x === width - 1) || (side === 3 && x === 0)) continue;
      const to = square + (side === 0 ? -width : side === 1 ? 1 : side === 2 ? width : -1);
      if (to < 0 || to >= tiles.length || tiles[to] < FIRST_OPEN || distances[to] !== UNREACHED) continue;
      distances[to] = distances[square] + 1;
      rings.next.push(to);
    }
  }
  return true;
}

/** Returns a shortest way from a reached square to a source, one `Direction` a step. Ties go north, east, south, west. */
export function descend(grid: Grid, distances: Int32Array, from: number): Uint8Array {
  const route = new Uint8Array(Math.max(0, distances[from]));
  for (let step = 0, square = from; step < route.length; step++) {
    let direction: Direction = 0;
    while (distances[neighbour(grid, square, direction)] !== distances[square] - 1)
      direction = turned(direction, 1);
    route[step] = direction;
    square = neighbour(grid, square, direction);
  }
  return route;
}
