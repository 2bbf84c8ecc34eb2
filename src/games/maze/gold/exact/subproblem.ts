// A part of the search: the tours that are left after some variables were settled.

import type { Task } from '../../../../core/task';
import { positionsIn } from '../sorted';
import type { Stops } from '../tours/stops';
import type { Bound } from './bound';
import { type Constraint, inSlices, variableOf, type Variables } from './integer-program';

/** The tours that use only `allowed` variables, and every `forced` one. */
export interface Subproblem {
  /** No tour here has more profit. */
  readonly most: number;
  readonly allowed: Int32Array;
  readonly forced: readonly number[];
  readonly core: Core;
}

/** The few variables and cuts that the simplex method works on, and where it left off. */
export interface Core {
  readonly columns: Int32Array;
  readonly cuts: readonly Constraint[];
  /** As in `LinearProgram`: the columns, and then the slacks of the degrees, the cuts and the capacity. */
  readonly basis: Float64Array;
}

/** The first core has the legs from each stop to this many neighbours. */
const FIRST_LEGS = 5;

/** A cut with more slack than this leaves the core. */
const LOOSE = 0.1;

/** Returns the subproblem of all tours that visit a pile. */
export function* wholeProblem(stops: Stops): Task<Subproblem> {
  const { count, start, end, table } = stops;
  const forced = [
    variableOf(stops, start, start),
    variableOf(stops, start, end),
    variableOf(stops, end, end),
  ];
  const allowed = new Int32Array((count * (count + 1)) / 2);
  const columns = new Set(forced);
  let length = 0;
  for (let a = 0; a < count; a++) {
    for (let b = a; b < count; b++)
      if (a === b || table[a * count + b] < stops.tooFar) allowed[length++] = a * count + b;
    for (const b of [a, ...stops.near(a).subarray(0, FIRST_LEGS)]) columns.add(variableOf(stops, a, b));
    if (a % 64 === 63) yield;
  }
  const basis = new Float64Array(columns.size + count + 1).fill(1, columns.size);
  return {
    most: Infinity,
    allowed: allowed.subarray(0, length),
    forced,
    core: { columns: Int32Array.from(columns).sort(), cuts: [], basis },
  };
}

/** Settles each variable whose other value would take the bound below the wanted profit. Returns what is still allowed, and what is newly forced. */
export function* settle(
  { ids, from, to, stops }: Variables,
  isForced: Uint8Array,
  { most, reduced }: Bound,
  wanted: number,
): Task<Pick<Subproblem, 'allowed' | 'forced'>> {
  const spare = most - wanted;
  const isRuledOut = new Uint8Array(stops.count).fill(1);
  const forced: number[] = [];
  yield* inSlices(ids.length, (first, last) => {
    for (let index = first; index < last; index++) {
      if (from[index] === to[index])
        isRuledOut[from[index]] = -reduced[index] > spare && !isForced[index] ? 1 : 0;
      if (reduced[index] > spare && !isForced[index]) forced.push(ids[index]);
    }
  });
  const kept = new Int32Array(ids.length);
  let length = 0;
  yield* inSlices(ids.length, (first, last) => {
    for (let index = first; index < last; index++) {
      if (isRuledOut[from[index]] || isRuledOut[to[index]] || (-reduced[index] > spare && !isForced[index]))
        continue;
      kept[length++] = ids[index];
    }
  });
  return { allowed: length === ids.length ? ids : kept.slice(0, length), forced };
}

/** Returns a core with more columns and cuts, and without those that the `solution` has no use for. The basis carries over. */
export function revised(
  { columns, cuts, basis }: Core,
  solution: Float64Array,
  allowed: Int32Array,
  added: { columns: readonly number[]; cuts: readonly Constraint[] },
): Core {
  const ids = [...added.columns];
  const positions = positionsIn(allowed, columns);
  for (let column = 0; column < columns.length; column++)
    if (basis[column] > 0 || positions[column] !== -1) ids.push(columns[column]);
  const nextColumns = new Int32Array(ids).sort();
  const firstCut = basis.length - 1 - cuts.length;
  const kept = [...cuts.keys()].filter(
    (cut) => basis[firstCut + cut] === 0 || solution[firstCut + cut] < LOOSE,
  );

  const degrees = basis.subarray(columns.length, firstCut);
  const nextBasis = new Float64Array(ids.length + degrees.length + kept.length + added.cuts.length + 1).fill(
    1,
  );
  positionsIn(columns, nextColumns).forEach(
    (before, column) => (nextBasis[column] = before === -1 ? 0 : basis[before]),
  );
  nextBasis.set(degrees, ids.length);
  kept.forEach((cut, index) => (nextBasis[ids.length + degrees.length + index] = basis[firstCut + cut]));
  nextBasis[nextBasis.length - 1] = basis[basis.length - 1];
  return { columns: nextColumns, cuts: [...kept.map((cut) => cuts[cut]), ...added.cuts], basis: nextBasis };
}
