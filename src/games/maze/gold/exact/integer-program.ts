// The search for a tour as an integer program.
//
// A variable is 0 or 1. There is one for each stop, which says whether the tour visits it, and one for each
// pair of stops, which says whether the tour has that leg. A leg of no steps joins the end to the start,
// so a tour is a cycle: it has two legs at each stop that it visits, and it is in one piece (cuts.ts).

import { SLICE, type Task } from '../../../../core/task';
import type { VectorList } from '../linear/sparse';
import { positionIn } from '../sorted';
import type { Stops } from '../tours/stops';

/** What to make as large as possible, and what to keep within a limit, as whole multiples of gold and steps. */
export interface Objective {
  readonly profit: Rates;
  readonly weight: Rates;
  readonly capacity: number;
}

export interface Rates {
  readonly gold: number;
  readonly steps: number;
}

/** Says that `factors · variables`, less the legs that leave the set of stops `inside`, is at most `limit`. */
export interface Constraint {
  readonly inside: readonly number[];
  readonly variables: readonly number[];
  readonly factors: readonly number[];
  readonly limit: number;
}

/** The variable of a leg. That of a stop is the leg from the stop to itself. */
export function variableOf({ count }: Stops, a: number, b: number): number {
  return a < b ? a * count + b : b * count + a;
}

export function degreeConstraint(stops: Stops, stop: number): Constraint {
  return { inside: [stop], variables: [variableOf(stops, stop, stop)], factors: [2], limit: 0 };
}

/** Works through a list that may have an entry for every pair of stops, with pauses. */
export function* inSlices(length: number, work: (first: number, last: number) => void): Task<void> {
  for (let first = 0; first < length; first += 2 * SLICE) {
    if (first > 0) yield;
    work(first, Math.min(length, first + 2 * SLICE));
  }
}

/** Some of the variables, in rising order, with the legs at each stop. */
export class Variables {
  /** The two stops of each variable. */
  readonly from: Int32Array;
  readonly to: Int32Array;
  /** The legs at stop `s` are at `starts[s]` up to `starts[s + 1]` in `legs`, and their other stops in `others`. */
  readonly starts: Int32Array;
  readonly legs: Int32Array;
  readonly others: Int32Array;
  private readonly isInside: Uint8Array;

  private constructor(
    readonly stops: Stops,
    readonly ids: Int32Array,
  ) {
    this.from = new Int32Array(ids.length);
    this.to = new Int32Array(ids.length);
    this.starts = new Int32Array(stops.count + 1);
    this.legs = new Int32Array(2 * ids.length);
    this.others = new Int32Array(2 * ids.length);
    this.isInside = new Uint8Array(stops.count);
  }

  static *of(stops: Stops, ids: Int32Array): Task<Variables> {
    const variables = new Variables(stops, ids);
    const { from, to, starts, legs, others } = variables;
    const { count } = stops;
    yield* inSlices(ids.length, (first, last) => {
      for (let index = first; index < last; index++) {
        from[index] = Math.floor(ids[index] / count);
        to[index] = ids[index] - from[index] * count;
        if (from[index] === to[index]) continue;
        starts[from[index]]++;
        starts[to[index]]++;
      }
    });
    for (let stop = 0; stop < count; stop++) starts[stop + 1] += starts[stop];
    yield* inSlices(ids.length, (first, last) => {
      for (let index = first; index < last; index++) {
        if (from[index] === to[index]) continue;
        legs[--starts[from[index]]] = index;
        others[starts[from[index]]] = to[index];
        legs[--starts[to[index]]] = index;
        others[starts[to[index]]] = from[index];
      }
    });
    return variables;
  }

  indexOf(id: number): number {
    return positionIn(this.ids, id);
  }

  /** Returns what a variable adds to a tour's profit or weight. */
  amount(index: number, rates: Rates): number {
    const { gold, table, start } = this.stops;
    if (this.from[index] === this.to[index]) return rates.gold * gold[this.from[index]];
    return this.from[index] === start ? 0 : rates.steps * table[this.ids[index]];
  }

  /** Adds the terms of a constraint that are in these variables to the row that is being written. */
  writeTerms({ inside, variables, factors }: Constraint, row: VectorList): void {
    const { isInside, starts, legs, others } = this;
    for (const stop of inside) isInside[stop] = 1;
    for (const stop of inside)
      for (let at = starts[stop], end = starts[stop + 1]; at < end; at++)
        if (!isInside[others[at]]) row.add(legs[at], -1);
    for (const stop of inside) isInside[stop] = 0;
    for (let term = 0; term < variables.length; term++) {
      const index = this.indexOf(variables[term]);
      if (index !== -1) row.add(index, factors[term]);
    }
  }
}
