// The exact search for mazes of corridors. They are reduced to a small network (network.ts, reduce.ts) and
// swept (sweep.ts), at a cost that grows with the number of loops side by side, and hardly with the piles.

import { DIRECTIONS, isOpen, neighbour, turned } from '../../../../core/grid/grid';
import type { Task } from '../../../../core/task';
import type { Area } from '../area';
import type { BestRoute } from '../best-route';
import { buildNetwork, walkOf } from './network';
import { reduce } from './reduce';
import { sweep } from './sweep';

/** Past this many piles, the fronts would need too much memory. */
const MAX_PILES = 1000;

/**
 * Makes `best` the shortest of the richest routes, or returns false if the sweep would cost more than `maxCost`.
 * The destination cannot be walked through, so each way into it is a search of its own.
 */
export function* searchCorridors(area: Area, best: BestRoute, maxCost: number): Task<boolean> {
  if (area.piles.length > MAX_PILES) return false;
  for (const side of DIRECTIONS) {
    const door = neighbour(area.grid, area.destination, side);
    if (!isOpen(area.grid, door) || area.fromStart[door] >= area.steps) continue;
    const network = yield* buildNetwork(area, door);
    if (!network) return false;
    yield* reduce(network);
    const candidate = yield* sweep(network, best.gold, maxCost);
    if (candidate === 'too-wide') return false;
    if (!candidate) continue;
    const route = yield* walkOf(network, candidate);
    route.push(turned(side, 2));
    best.consider(route.view());
    yield best.report;
  }
  best.limitTo(best.gold);
  return true;
}
