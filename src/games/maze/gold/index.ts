// The route that carries the most gold to the destination: an orienteering problem.
//
// A greedy walk gives a first answer on a board of any size. A maze with few loops side by side is then
// solved outright (corridors/). On any other, the piles become the stops of a tour. A local search looks for
// rich tours (tours/), and takes turns with branch and cut (exact/), which lowers a bound on the gold until the
// two meet. Its linear programs are solved in linear/. Branch and cut then runs again, for the fewest steps
// with that much gold. A board too large for a table of distances gets the local search alone.

import { afterPauses, type Deadline, type Task, until } from '../../../core/task';
import type { Distances } from '../board';
import { goldOn, type Maze } from '../maze';
import { goldBound, usableArea } from './area';
import { BestRoute } from './best-route';
import { searchCorridors } from './corridors';
import { proveRichest, proveShortest } from './exact';
import { greedyRoute } from './greedy';
import { LocalSearch } from './tours/local-search';
import { Stops } from './tours/stops';

export interface GoldRoute {
  /** One `Direction` a step. */
  readonly route: ArrayLike<number>;
  /** The gold picked up on the way. */
  readonly gold: number;
  /** No route picks up more. It equals `gold` if that is proved to be the most. */
  readonly bound: number;
}

/** Once the gold is proved, the search for fewer steps goes on for at most this many pauses: a few seconds. */
const SHORTENING_PAUSES = 5000;

/** The corridor search has this many pauses to itself, which is nearly always enough. */
const HEAD_START = 5000;

/** The local search gets one turn after this many of an exact search. */
const EXACT_TURNS = 6;

/** The limits on piles times squares for a table of distances: some seconds for more gold, and less for fewer steps. */
const MAX_TABLE_WORK = { richer: 300_000_000, shorter: 20_000_000 };

/**
 * Returns the richest route that is found before the deadline. `shortest` is a shortest route, and must fit in the
 * steps left. A caller that needs only the amount of gold can spare the search for fewer steps with `shorten: false`.
 */
export function* richestRoute(
  maze: Maze,
  distances: Distances,
  shortest: Uint8Array,
  deadline: Deadline,
  { shorten }: { shorten: boolean },
): Task<GoldRoute> {
  const best = new BestRoute(maze, shortest);
  let pausesLeft = shorten ? SHORTENING_PAUSES : 0;
  const enough: Deadline = {
    get passed(): boolean {
      return deadline.passed || (best.isProved && pausesLeft-- <= 0);
    },
  };
  yield* until(enough, improve(maze, distances, best));
  return {
    route: best.route,
    gold: best.gold,
    bound: Number.isFinite(best.bound) ? best.bound : goldOn(maze.grid),
  };
}

/** Returns once `best` is proved to be the shortest of the richest routes. */
function* improve(maze: Maze, distances: Distances, best: BestRoute): Task<void> {
  const area = yield* usableArea(maze, distances);
  best.limitTo(goldBound(area));
  if (best.isProved) return;
  yield* greedyRoute(area, best);
  yield best.report;

  // Beyond this cost, as corridors/frontier.ts estimates it, branch and cut tends to be quicker.
  const corridors = searchCorridors(area, best, 1000 + area.piles.length ** 3);
  const isSwept = yield* until(afterPauses(HEAD_START), corridors);
  if (isSwept) return;

  const stops = new Stops(area);
  const hasTable = yield* stops.measureAll(best.isProved ? MAX_TABLE_WORK.shorter : MAX_TABLE_WORK.richer);
  const localSearch = new LocalSearch(stops, best);
  const annealing = localSearch.run();
  if (isSwept === undefined && (yield* inTurns(corridors, annealing))) return;
  if (!hasTable) yield* annealing;
  // Branch and cut rules out most legs at once if it starts with a good tour.
  for (let turn = 0; turn < stops.count / 8; turn++) yield annealing.next().value;
  yield* inTurns(proveRichest(stops, best, localSearch), annealing);
  yield* inTurns(proveShortest(stops, best, localSearch), annealing);
}

function* inTurns<T>(exact: Task<T>, annealing: Task<never>): Task<T> {
  for (let turn = 1; ; turn++) {
    const step = exact.next();
    if (step.done) return step.value;
    yield step.value;
    if (turn % EXACT_TURNS === 0) yield annealing.next().value;
  }
}
