// Turns prices for the constraints into a bound that holds whatever the prices are.
//
// Charge each variable for what it uses of each constraint, and pay out the price of each limit. No tour
// loses by that. Then none can earn more than by taking every variable that still makes a profit. The simplex
// method only suggests prices, so its rounding can weaken a bound but not falsify one. The rounding of the sums
// here is bounded, and added.

import { SLICE, type Task } from '../../../../core/task';
import { addScaled, VectorList } from '../linear/sparse';
import { type Constraint, inSlices, type Objective, type Variables } from './integer-program';

export interface Prices {
  /** The price of the objective's capacity. */
  readonly weight: number;
  readonly constraints: readonly Constraint[];
  /** One price for each constraint. Only that of an equation may be negative. */
  readonly each: Float64Array;
}

export interface Bound {
  /** No tour has more profit. */
  readonly most: number;
  /** The profit of each variable after the charges. Going against its sign lowers `most` by its size. */
  readonly reduced: Float64Array;
}

/** Bounds the tours that use only these variables, and use all those that are forced. */
export function* boundOf(
  variables: Variables,
  isForced: Uint8Array,
  { profit, weight, capacity }: Objective,
  prices: Prices,
): Task<Bound> {
  const reduced = new Float64Array(variables.ids.length);
  let most = prices.weight * capacity;
  /** The sum of the sizes of all terms. */
  let magnitude = Math.abs(most);
  yield* inSlices(reduced.length, (first, last) => {
    let sizes = 0;
    for (let index = first; index < last; index++) {
      const earned = variables.amount(index, profit);
      const charged = prices.weight * variables.amount(index, weight);
      reduced[index] = earned - charged;
      sizes += Math.abs(earned) + Math.abs(charged);
    }
    magnitude += sizes;
  });
  const row = new VectorList();
  for (let at = 0, work = 0; at < prices.each.length; at++) {
    const price = prices.each[at];
    if (price === 0) continue;
    const constraint = prices.constraints[at];
    row.truncate(0);
    variables.writeTerms(constraint, row);
    row.close();
    addScaled(reduced, row, 0, -price);
    most += price * constraint.limit;
    // No factor is larger than 2.
    magnitude += Math.abs(price) * (constraint.limit + 2 * row.entries);
    work += row.entries;
    if (work < 2 * SLICE) continue;
    work = 0;
    yield;
  }
  yield* inSlices(reduced.length, (first, last) => {
    for (let index = first; index < last; index++)
      if (isForced[index] || reduced[index] > 0) most += reduced[index];
  });
  // A term is rounded at most this often on its way into `most` or into one reduced profit, by half an epsilon each time.
  const roundings = reduced.length + 3 * prices.each.length + 4;
  most += 2 * roundings * Number.EPSILON * magnitude;
  return { most: Number.isFinite(most) ? most : Infinity, reduced };
}
