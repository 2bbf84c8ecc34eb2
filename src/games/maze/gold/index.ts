// The route that carries the most gold to the destination: an orienteering problem.
//
// A greedy walk gives a first answer on a board of any size. Then one of two exact searches runs.
// Corridors are reduced to a small network (network.ts, reduce.ts) and swept (sweep.ts), at a cost
// that grows with the number of loops side by side, hardly with the piles. Open ground has too many
// loops for that, so there the order of the piles is searched (tour.ts), at a cost that grows with
// the piles and not with the loops. Where it is not clear which is quicker, they take turns.

import { DIRECTIONS, isOpen, neighbour, turned } from '../../../core/grid/grid';
import { type Deadline, type Task, until } from '../../../core/task';
import type { Distances } from '../board';
import type { Maze } from '../maze';
import { type Area, usableArea } from './area';
import { BestRoute } from './best-route';
import { greedyRoute } from './greedy';
import { buildNetwork, walkOf } from './network';
import { reduce } from './reduce';
import { sweep } from './sweep';
import { searchTours } from './tour';

export interface GoldRoute {
  /** One `Direction` a step. */
  readonly route: ArrayLike<number>;
  /** The gold picked up on the way. */
  readonly gold: number;
  readonly proved: boolean;
}

/** Past this many piles, the exact searches would need too much memory. */
const MAX_PILES = 1000;

/** The limit on piles times squares. Past it, measuring the distances between piles would take several seconds by itself. */
const MAX_TABLE_WORK = 100_000_000;

/** A sweep of up to this cost, as frontier.ts estimates it, takes some tens of milliseconds. */
const QUICK_SWEEP = 300_000;

/** Returns the richest route that is found before the deadline. `shortest` is a shortest route, and must fit in the steps left. */
export function* richestRoute(
  maze: Maze,
  distances: Distances,
  shortest: Uint8Array,
  deadline: Deadline,
): Task<GoldRoute> {
  const best = new BestRoute(maze, shortest);
  const proved = yield* until(deadline, improve(maze, distances, best));
  return { route: best.route, gold: best.gold, proved: proved === true };
}

/** Improves `best`, and says whether it is now proved to be the richest. */
function* improve(maze: Maze, distances: Distances, best: BestRoute): Task<boolean> {
  const area = yield* usableArea(maze, distances);
  if (best.gold === area.gold) return true;
  yield* greedyRoute(area, best);
  if (best.gold === area.gold) return true;
  yield best.report;
  if (area.piles.length > MAX_PILES) return false;
  if (yield* searchCorridors(area, best, QUICK_SWEEP)) return true;
  const corridors = searchCorridors(area, best, Infinity);
  const tableFits = area.piles.length * area.grid.tiles.length <= MAX_TABLE_WORK;
  return yield* tableFits ? searchTours(area, best, corridors) : corridors;
}

/**
 * Searches the network of corridors, and says whether that proved `best`.
 * The destination cannot be walked through, so each way into it is a search of its own.
 */
function* searchCorridors(area: Area, best: BestRoute, maxCost: number): Task<boolean> {
  for (const side of DIRECTIONS) {
    const door = neighbour(area.grid, area.destination, side);
    if (!isOpen(area.grid, door) || area.fromStart[door] >= area.steps) continue;
    const network = yield* buildNetwork(area, door);
    if (!network) return false;
    yield* reduce(network);
    const candidate = yield* sweep(network, best.gold + 1, maxCost);
    if (candidate === 'too-wide') return false;
    if (!candidate) continue;
    const route = yield* walkOf(network, candidate);
    route.push(turned(side, 2));
    best.consider(route.view());
    yield best.report;
  }
  return true;
}
