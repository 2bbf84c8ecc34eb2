// Chooses the variable to split a subproblem on: the one that lowers the bound most on both sides.
//
// A variable is first tried out with a few pivots each way. After that, the falls that were seen stand in
// for a trial. Stops go before legs, since the choice of piles decides most of a tour.

import type { Task } from '../../../../core/task';
import { positionIn } from '../sorted';
import type { Relaxed } from './relaxation';
import { ZERO } from './support';

const MAX_TRIALS = 8;
const PIVOTS_IN_A_TRIAL = 20;
/** The trials of a variable after which its record is trusted. */
const ENOUGH_TRIALS = 2;

/** The sums, over trials, of the bound's fall for each unit that the variable moved. */
interface Falls {
  trials: number;
  down: number;
  up: number;
}

export class Branching {
  private readonly falls: Map<number, Falls> = new Map();

  /** Returns undefined if no variable is both fractional and unsettled. */
  *choose({ problem, simplex, columns }: Relaxed, wanted: number): Task<number | undefined> {
    const { values, objective } = simplex;
    const isFree = (id: number): boolean =>
      positionIn(problem.allowed, id) !== -1 && !problem.forced.includes(id);
    const fractional = [...columns.ids.keys()].filter(
      (column) => values[column] > ZERO && values[column] < 1 - ZERO && isFree(columns.ids[column]),
    );
    const stops = fractional.filter((column) => columns.from[column] === columns.to[column]);
    const candidates = (stops.length > 0 ? stops : fractional).map((column) => {
      const value = values[column];
      const falls = this.falls.get(columns.ids[column]) ?? { trials: 0, down: 0, up: 0 };
      // A variable without a record goes to the front, and the sooner the more gold is in doubt.
      const guess =
        falls.trials > 0
          ? scoreOf((falls.down * value) / falls.trials, (falls.up * (1 - value)) / falls.trials)
          : 1e6 * value * (1 - value) * (1 + columns.stops.gold[columns.from[column]]);
      return { column, value, falls, guess };
    });
    let best: { id: number; score: number } | undefined;
    let trials = 0;
    for (const { column, value, falls, guess } of candidates.sort((a, b) => b.guess - a.guess)) {
      let score = guess;
      if (falls.trials < ENOUGH_TRIALS && trials++ < MAX_TRIALS) {
        const down = objective - (yield* simplex.probe(column, 0, wanted - 1, PIVOTS_IN_A_TRIAL));
        const up = objective - (yield* simplex.probe(column, 1, wanted - 1, PIVOTS_IN_A_TRIAL));
        falls.trials++;
        falls.down += down / value;
        falls.up += up / (1 - value);
        this.falls.set(columns.ids[column], falls);
        score = scoreOf(down, up);
      } else if (falls.trials === 0) continue;
      if (!best || score > best.score) best = { id: columns.ids[column], score };
    }
    return best?.id;
  }
}

function scoreOf(down: number, up: number): number {
  return Math.max(down, 1e-3) * Math.max(up, 1e-3);
}
