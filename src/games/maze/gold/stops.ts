import { descend, distancesFrom } from '../../../core/grid/distances';
import { shortestRoute } from '../../../core/grid/shortest';
import { IntList } from '../../../core/int-list';
import type { Task } from '../../../core/task';
import { pileOf } from '../tiles';
import type { Field } from './field';

/** A field as a table of distances. The piles are stops 0 to `piles - 1`, then come the start and the end. */
export interface Stops {
  readonly piles: number;
  readonly start: number;
  readonly end: number;
  readonly gold: readonly number[];
  readonly distance: readonly Int32Array[];
  readonly steps: number;
}

export function* measureStops(field: Field): Task<Stops> {
  const squares = [...field.piles, field.start];
  const distance: Int32Array[] = [];
  for (const from of squares) {
    const distances = yield* distancesFrom(field.grid, [from]);
    distance.push(Int32Array.from([...squares.map((to) => distances[to]), field.toDestination[from]]));
    yield;
  }
  distance.push(Int32Array.from([...squares.map((square) => field.toDestination[square]), 0]));
  const piles = field.piles.length;
  return {
    piles,
    start: piles,
    end: piles + 1,
    gold: field.piles.map((square) => pileOf(field.grid.tiles[square])),
    distance,
    steps: field.steps,
  };
}

/** The steps of a route that visits these piles in order. */
export function* routeThrough(field: Field, order: readonly number[]): Task<Int32Array> {
  const route = new IntList();
  let at = field.start;
  for (const pile of order) {
    route.append((yield* shortestRoute(field.grid, at, field.piles[pile])).route ?? []);
    at = field.piles[pile];
    yield;
  }
  route.append(descend(field.grid, field.toDestination, at));
  return route.view();
}
