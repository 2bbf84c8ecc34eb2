// The linear relaxation of one subproblem: the integer program with fractions allowed.
//
// It has too many constraints and variables to write down, so it is solved in rounds. Each round solves a small
// part. Then it adds the cuts that the solution breaks and the variables that would make a profit at its prices,
// and rules out the variables that the bound shows to be too costly.

import type { Task } from '../../../../core/task';
import { type LinearProgram, Simplex, Workspace } from '../linear/simplex';
import { VectorList } from '../linear/sparse';
import { positionsIn } from '../sorted';
import type { Stops } from '../tours/stops';
import { type Bound, boundOf, type Prices } from './bound';
import { violatedCuts } from './cuts';
import { type Constraint, degreeConstraint, inSlices, type Objective, Variables } from './integer-program';
import { type Core, revised, settle, type Subproblem } from './subproblem';
import { type Support, supportOf, ZERO } from './support';

export interface Relaxed {
  readonly problem: Subproblem;
  readonly support: Support;
  /** It is valid until the next subproblem is solved. Its first variables are `columns`. */
  readonly simplex: Simplex;
  readonly columns: Variables;
}

/** The most that the nudges add to the profit of a tour. */
const NUDGES = 0.005;
/** A variable joins the core if its reduced profit is above this. */
const MIN_PROFIT = 1e-4;
/** Branching takes over from cutting when this many rounds close less than this share of the gap. */
const STALL = { rounds: 3, share: 0.03 };

export class Relaxation {
  private readonly degrees: Constraint[];
  private readonly workspace: Workspace = new Workspace();
  private readonly rows: VectorList = new VectorList();
  /** Brings the entries of the capacity's row near 1. */
  private readonly scale: number;

  constructor(
    private readonly stops: Stops,
    private readonly objective: Objective,
  ) {
    this.degrees = Array.from({ length: stops.count }, (_, stop) => degreeConstraint(stops, stop));
    this.scale = 1 / Math.max(1, (2 * Math.abs(objective.capacity)) / stops.count);
  }

  /** Returns undefined if no tour in the subproblem has the `wanted` profit. Each better bound is told to `onBound`. */
  *solve(
    first: Subproblem,
    wanted: () => number,
    onBound: (most: number) => void,
  ): Task<Relaxed | undefined> {
    const { stops } = this;
    let problem = first;
    let allowed = yield* Variables.of(stops, problem.allowed);
    const objectives: number[] = [];
    for (;;) {
      if (allowed.ids !== problem.allowed) allowed = yield* Variables.of(stops, problem.allowed);
      const isForced = new Uint8Array(allowed.ids.length);
      for (const id of problem.forced) {
        const index = allowed.indexOf(id);
        if (index === -1) return undefined;
        isForced[index] = 1;
      }
      // Two subproblems start from one core, and solving changes its basis.
      const core = { ...problem.core, basis: problem.core.basis.slice() };
      const columns = yield* Variables.of(stops, core.columns);
      const places = positionsIn(allowed.ids, core.columns);
      const simplex = new Simplex(yield* this.linearProgram(core, columns, places, isForced), this.workspace);
      const status = yield* simplex.solve(wanted() - NUDGES);
      const bound = yield* boundOf(allowed, isForced, this.objective, this.pricesOf(simplex, core.cuts));
      const most = Math.min(problem.most, bound.most);
      if (most < wanted()) return undefined;
      onBound(most);
      yield;

      const support = yield* supportOf(columns, simplex.values);
      const progress = (objectives.at(-STALL.rounds) ?? Infinity) - simplex.objective;
      objectives.push(simplex.objective);
      const hasStalled = progress < STALL.share * (simplex.objective - wanted());
      // A solution without fractions leaves nothing to branch on.
      const isWhole = support.values.every((value) => value > 1 - ZERO);
      const added = {
        cuts: status === 'optimal' && (isWhole || !hasStalled) ? yield* violatedCuts(support) : [],
        columns: yield* profitable(allowed, bound, places),
      };
      if (added.cuts.length === 0) objectives.length = 0;
      const settled = yield* settle(allowed, isForced, bound, wanted());
      problem = {
        most,
        allowed: settled.allowed,
        forced: [...problem.forced, ...settled.forced],
        core: revised(core, simplex.values, settled.allowed, added),
      };
      if (added.cuts.length === 0 && added.columns.length === 0)
        return { problem, support, simplex, columns };
      yield;
    }
  }

  /** `places` has the index of each column among the allowed variables, or -1. */
  private *linearProgram(
    { cuts, basis }: Core,
    columns: Variables,
    places: Int32Array,
    isForced: Uint8Array,
  ): Task<LinearProgram> {
    const { rows, objective, degrees, scale } = this;
    const count = columns.ids.length;
    const [profits, lower, upper] = [0, 0, 0].map(() => new Float64Array(basis.length));
    const limits = new Float64Array(basis.length - count);
    rows.truncate(0);
    const close = (limit: number, mostSlack: number): void => {
      limits[rows.length] = limit;
      upper[count + rows.length] = mostSlack;
      rows.add(count + rows.length, 1);
      rows.close();
    };
    for (const degree of degrees) {
      columns.writeTerms(degree, rows);
      close(0, 0);
    }
    for (const cut of cuts) {
      columns.writeTerms(cut, rows);
      close(cut.limit, cut.limit + count);
      if (rows.length % 128 === 0) yield;
    }
    let mostSlack = 1 + Math.abs(scale * objective.capacity);
    for (let column = 0; column < count; column++) {
      // On a grid many legs tie, which stalls the simplex method. A small nudge to each profit breaks the ties.
      const nudge = (Math.imul(columns.ids[column] ** 2 % 1_000_003, 0x9e3779b1) >>> 0) / 2 ** 32;
      profits[column] = columns.amount(column, objective.profit) + (nudge * NUDGES) / (2 * degrees.length);
      upper[column] = places[column] === -1 ? 0 : 1;
      lower[column] = places[column] === -1 ? 0 : isForced[places[column]];
      const weight = scale * columns.amount(column, objective.weight);
      if (weight !== 0) rows.add(column, weight);
      mostSlack += Math.abs(weight);
    }
    close(scale * objective.capacity, mostSlack);
    return { rows, limits, profits, lower, upper, basis };
  }

  private pricesOf({ duals }: Simplex, cuts: readonly Constraint[]): Prices {
    for (let row = this.degrees.length; row < duals.length; row++) if (!(duals[row] > 1e-10)) duals[row] = 0;
    return {
      weight: this.scale * duals[duals.length - 1],
      constraints: [...this.degrees, ...cuts],
      each: duals.subarray(0, -1),
    };
  }
}

/** Returns the most profitable variables that are not in the core, and no more of them than there are stops. */
function* profitable({ ids, stops }: Variables, { reduced }: Bound, places: Int32Array): Task<number[]> {
  const isColumn = new Uint8Array(ids.length);
  for (const place of places) if (place !== -1) isColumn[place] = 1;
  const found: number[] = [];
  let least = MIN_PROFIT;
  const keepBest = (): void => {
    if (found.length <= stops.count) return;
    found.sort((a, b) => reduced[b] - reduced[a]).length = stops.count;
    least = reduced[found[stops.count - 1]];
  };
  yield* inSlices(ids.length, (first, last) => {
    for (let index = first; index < last; index++)
      if (reduced[index] > least && !isColumn[index] && found.push(index) > 2 * stops.count) keepBest();
  });
  keepBest();
  return found.map((index) => ids[index]);
}
