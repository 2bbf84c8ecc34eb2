// The two questions that branch and cut answers. They are one program with gold and steps in opposite roles.

import type { Task } from '../../../../core/task';
import type { BestRoute } from '../best-route';
import type { LocalSearch } from '../tours/local-search';
import type { Stops } from '../tours/stops';
import { branchAndCut } from './branch-and-cut';

/** Returns once no route has more gold than `best`. */
export function* proveRichest(stops: Stops, best: BestRoute, localSearch: LocalSearch): Task<void> {
  if (best.isProved) return;
  yield* branchAndCut(
    stops,
    { profit: { gold: 1, steps: 0 }, weight: { gold: 0, steps: 1 }, capacity: stops.area.steps },
    {
      wanted: () => best.gold + 1,
      offer: (tour) => localSearch.polish(tour),
      onBound: (most) => best.limitTo(Math.floor(most)),
    },
  );
  best.limitTo(best.gold);
}

/** Returns once no shorter route has the gold of `best`, which must be the most. */
export function* proveShortest(stops: Stops, best: BestRoute, localSearch: LocalSearch): Task<void> {
  yield* branchAndCut(
    stops,
    { profit: { gold: 0, steps: -1 }, weight: { gold: -1, steps: 0 }, capacity: -best.gold },
    { wanted: () => -best.shorter, offer: (tour) => localSearch.polish(tour) },
  );
}
