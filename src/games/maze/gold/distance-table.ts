import { descend, distancesFrom } from '../../../core/grid/distances';
import { shortestRoute } from '../../../core/grid/shortest';
import { IntList } from '../../../core/int-list';
import type { Task } from '../../../core/task';
import { pileOf } from '../tiles';
import type { Area } from './area';

/** The distances between the stops of a tour. Stops 0 to `piles - 1` are the piles, and then come the start and the end. */
export interface DistanceTable {
  readonly piles: number;
  readonly start: number;
  readonly end: number;
  readonly gold: readonly number[];
  readonly distance: readonly Int32Array[];
  readonly steps: number;
}

export function* measureDistances(area: Area): Task<DistanceTable> {
  const squares = [...area.piles, area.start];
  const distance: Int32Array[] = [];
  for (const from of squares) {
    const distances = yield* distancesFrom(area.grid, [from]);
    distance.push(Int32Array.from([...squares.map((to) => distances[to]), area.toDestination[from]]));
    yield;
  }
  distance.push(Int32Array.from([...squares.map((square) => area.toDestination[square]), 0]));
  const piles = area.piles.length;
  return {
    piles,
    start: piles,
    end: piles + 1,
    gold: area.piles.map((square) => pileOf(area.grid.tiles[square])),
    distance,
    steps: area.steps,
  };
}

/** Returns the steps of a route that visits these piles in order. */
export function* routeThrough(area: Area, order: readonly number[]): Task<Int32Array> {
  const route = new IntList();
  let at = area.start;
  for (const pile of order) {
    route.append((yield* shortestRoute(area.grid, at, area.piles[pile])).route ?? []);
    at = area.piles[pile];
    yield;
  }
  route.append(descend(area.grid, area.toDestination, at));
  return route.view();
}
