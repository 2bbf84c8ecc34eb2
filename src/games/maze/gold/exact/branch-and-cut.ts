// Branch and cut: the subproblem with the highest bound is relaxed, and split in two on a fractional variable,
// until no subproblem can hold a better tour than the best one known.

import TinyQueue from 'tinyqueue';
import type { Task } from '../../../../core/task';
import type { Stops } from '../tours/stops';
import { Branching } from './branching';
import { type Objective, Variables } from './integer-program';
import { Relaxation } from './relaxation';
import { roundedTour } from './rounding';
import { type Subproblem, wholeProblem } from './subproblem';
import { supportOf } from './support';

export interface Incumbent {
  /** Returns the least profit that would beat the best tour. It may rise at any pause. */
  wanted(): number;
  /** Is given a promising tour, which may break the capacity. If it does not, and has the wanted profit, it must be taken. */
  offer(tour: number[]): Task<void>;
  /** Is told that no tour has more profit than this, unless it has less than is wanted. */
  onBound?(most: number): void;
}

/** Returns once no tour has the wanted profit. */
export function* branchAndCut(stops: Stops, objective: Objective, incumbent: Incumbent): Task<void> {
  const relaxation = new Relaxation(stops, objective);
  const branching = new Branching();
  const open = new TinyQueue<Subproblem>([yield* wholeProblem(stops)], (a, b) => b.most - a.most);
  const wanted = (): number => incumbent.wanted();
  const onBound = (most: number): void => incumbent.onBound?.(Math.max(most, open.peek()?.most ?? -Infinity));
  for (let next = open.pop(); next && next.most >= wanted(); next = open.pop()) {
    const relaxed = yield* relaxation.solve(next, wanted, onBound);
    if (!relaxed) continue;
    const { problem } = relaxed;
    yield* incumbent.offer(roundedTour(relaxed.support));
    if (problem.most < wanted()) continue;
    const variable = (yield* branching.choose(relaxed, wanted())) ?? anyFree(problem);
    if (variable === undefined) {
      // Every variable is settled, so this is the only tour that the subproblem can hold.
      const all = yield* Variables.of(stops, problem.allowed);
      yield* incumbent.offer(roundedTour(yield* supportOf(all, new Float64Array(all.ids.length).fill(1))));
      continue;
    }
    open.push({ ...problem, allowed: problem.allowed.filter((id) => id !== variable) });
    open.push({ ...problem, forced: [...problem.forced, variable] });
  }
}

function anyFree({ allowed, forced }: Subproblem): number | undefined {
  return allowed.find((id) => !forced.includes(id));
}
