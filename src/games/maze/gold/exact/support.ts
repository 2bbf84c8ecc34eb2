import type { Task } from '../../../../core/task';
import { Variables } from './integer-program';

/** The variables that are above zero in a fractional solution. */
export interface Support {
  readonly variables: Variables;
  readonly values: Float64Array;
  /** The value of each stop. */
  readonly visits: Float64Array;
}

/** A value this near to 0 or 1 counts as that. */
export const ZERO = 1e-6;

export function* supportOf({ stops, ids, from, to }: Variables, solution: Float64Array): Task<Support> {
  const used: number[] = [];
  const values: number[] = [];
  const visits = new Float64Array(stops.count);
  for (let index = 0; index < ids.length; index++) {
    if (!(solution[index] > ZERO)) continue;
    used.push(ids[index]);
    values.push(solution[index]);
    if (from[index] === to[index]) visits[from[index]] = solution[index];
  }
  return {
    variables: yield* Variables.of(stops, new Int32Array(used)),
    values: new Float64Array(values),
    visits,
  };
}
