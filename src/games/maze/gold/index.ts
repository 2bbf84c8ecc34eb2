// The route that carries the most gold to the destination: an orienteering problem.
//
// A greedy walk gives a first answer on a board of any size. Then one of two exact searches runs.
// Corridors are reduced to a small network (network.ts, reduce.ts) and swept (sweep.ts), at a cost
// that grows with the number of loops side by side, hardly with the piles. Open ground has too many
// loops for that, so there the order of the piles is searched (tour.ts), at a cost that grows with
// the piles and not with the loops. Where it is not clear which is quicker, they take turns.

import { DIRECTIONS, isOpen, neighbour, turned } from '../../../core/grid/grid';
import { type Deadline, type Task, until } from '../../../core/task';
import type { Distances } from '../distances';
import type { Maze } from '../maze';
import { type Field, goldAlong, surveyField } from './field';
import { greedyRoute } from './greedy';
import { buildNetwork, walkOf } from './network';
import { reduce } from './reduce';
import { sweep } from './sweep';
import { searchTours } from './tour';

export interface Haul {
  /** One `Direction` a step. */
  readonly route: ArrayLike<number>;
  /** The gold picked up on the way. */
  readonly gold: number;
  readonly proved: boolean;
}

/** Past this many piles, the exact searches would need too much memory. */
const MAX_PILES = 1000;

/** Piles times squares. Past it, measuring the distances between piles would take several seconds by itself. */
const MAX_TABLE_WORK = 100_000_000;

/** A sweep of up to this cost, as frontier.ts estimates it, is over in some tens of milliseconds. */
const QUICK_SWEEP = 300_000;

/** The best route so far. Searches hand in routes as they find them, so they can be stopped at any pause. */
export class Best {
  gold: number;

  constructor(
    private readonly maze: Maze,
    public route: ArrayLike<number>,
  ) {
    this.gold = goldAlong(maze, route);
  }

  offer(route: ArrayLike<number>): void {
    const gold = goldAlong(this.maze, route);
    if (gold < this.gold || (gold === this.gold && route.length >= this.route.length)) return;
    this.gold = gold;
    this.route = route;
  }

  get report(): string {
    return `${this.gold} gold so far`;
  }
}

/** `shortest` is a shortest route, and fits in the steps left. */
export function* richestRoute(
  maze: Maze,
  distances: Distances,
  shortest: Uint8Array,
  deadline: Deadline,
): Task<Haul> {
  const best = new Best(maze, shortest);
  const proved = yield* until(deadline, improve(maze, distances, best));
  return { route: best.route, gold: best.gold, proved: proved === true };
}

/** Says whether `best` is now proved. */
function* improve(maze: Maze, distances: Distances, best: Best): Task<boolean> {
  const field = yield* surveyField(maze, distances);
  if (best.gold === field.gold) return true;
  yield* greedyRoute(field, best);
  if (best.gold === field.gold) return true;
  yield best.report;
  if (field.piles.length > MAX_PILES) return false;
  if (yield* searchCorridors(field, best, QUICK_SWEEP)) return true;
  const corridors = searchCorridors(field, best, Infinity);
  const tableFits = field.piles.length * field.grid.tiles.length <= MAX_TABLE_WORK;
  return yield* tableFits ? searchTours(field, best, corridors) : corridors;
}

/** The destination cannot be walked through, so each way into it is a search of its own. */
function* searchCorridors(field: Field, best: Best, maxCost: number): Task<boolean> {
  for (const side of DIRECTIONS) {
    const door = neighbour(field.grid, field.destination, side);
    if (!isOpen(field.grid, door) || field.fromStart[door] >= field.steps) continue;
    const network = yield* buildNetwork(field, door);
    if (!network) return false;
    yield* reduce(network);
    const offer = yield* sweep(network, best.gold + 1, maxCost);
    if (offer === 'too-wide') return false;
    if (!offer) continue;
    const route = yield* walkOf(network, offer);
    route.push(turned(side, 2));
    best.offer(route.view());
    yield best.report;
  }
  return true;
}
