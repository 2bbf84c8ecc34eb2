// Finds constraints that every tour obeys and a fractional solution breaks.
//
// - A leg is walked no more than either of its stops is visited.
// - Subtour cuts: a set of stops without the end is left by two legs, if one of its stops is visited.
// - Blossoms: a cycle leaves a set by an even number of legs. So if it has an odd number of chosen ones,
//   the teeth, it has another too.

import type { Task } from '../../../../core/task';
import { FlowNetwork } from './flow';
import { type Constraint, variableOf } from './integer-program';
import { type Support, ZERO } from './support';

const MIN_VIOLATION = 0.02;

export function* violatedCuts(support: Support): Task<Constraint[]> {
  return [...legCuts(support), ...(yield* subtourCuts(support)), ...blossoms(support)];
}

function legCuts({ variables, values, visits }: Support): Constraint[] {
  const cuts: Constraint[] = [];
  const { stops, ids, from, to } = variables;
  for (let index = 0; index < ids.length; index++) {
    const stop = visits[from[index]] < visits[to[index]] ? from[index] : to[index];
    if (values[index] > visits[stop] + MIN_VIOLATION)
      cuts.push({
        inside: [],
        variables: [ids[index], variableOf(stops, stop, stop)],
        factors: [1, -1],
        limit: 0,
      });
  }
  return cuts;
}

/**
 * Sends a flow from each stop to the end, most visited first. Where too little gets through, the stops that it
 * still reaches make a cut. A stop that is done with counts as the end from then on, which keeps the flows short.
 */
function* subtourCuts(support: Support): Task<Constraint[]> {
  const { visits } = support;
  const { stops } = support.variables;
  const network = new FlowNetwork(support);
  const cuts: Constraint[] = [];
  const visited: number[] = [];
  for (let stop = 0; stop < stops.end; stop++) if (visits[stop] > MIN_VIOLATION) visited.push(stop);
  visited.sort((a, b) => visits[b] - visits[a]);
  const isCovered = new Uint8Array(stops.count);
  for (const [rank, stop] of visited.entries()) {
    if (rank % 64 === 63) yield;
    if (isCovered[stop]) continue;
    const inside = network.bottleneck(stop, 2 * (visits[stop] - MIN_VIOLATION));
    network.isSink[stop] = 1;
    if (!inside) continue;
    for (const member of inside) isCovered[member] = 1;
    if (inside.length > 2)
      cuts.push({ inside, variables: [variableOf(stops, stop, stop)], factors: [2], limit: 0 });
  }
  return cuts;
}

/** Tries as the set each group of stops that is joined by fractional legs. */
function blossoms({ variables, values }: Support): Constraint[] {
  const { stops, ids, starts, legs, others } = variables;
  const cuts: Constraint[] = [];
  const group = new Int32Array(stops.count).fill(-1);
  for (let first = 0; first < stops.count; first++) {
    if (group[first] !== -1) continue;
    const inside = [first];
    group[first] = first;
    for (const stop of inside) {
      for (let at = starts[stop]; at < starts[stop + 1]; at++) {
        if (group[others[at]] !== -1 || Math.abs(values[legs[at]] - 0.5) > 0.5 - ZERO) continue;
        group[others[at]] = first;
        inside.push(others[at]);
      }
    }
    if (inside.length < 3) continue;
    const teeth: number[] = [];
    let violation = 1;
    for (const stop of inside) {
      for (let at = starts[stop]; at < starts[stop + 1]; at++) {
        if (group[others[at]] === first) continue;
        if (values[legs[at]] > 0.5) teeth.push(ids[legs[at]]);
        violation -= Math.min(values[legs[at]], 1 - values[legs[at]]);
      }
    }
    if (teeth.length % 2 === 1 && violation > MIN_VIOLATION)
      cuts.push({ inside, variables: teeth, factors: teeth.map(() => 2), limit: teeth.length - 1 });
  }
  return cuts;
}
