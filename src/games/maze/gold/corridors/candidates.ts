// A candidate is one way to spend steps for gold in some part of a maze. A Pareto front lists the
// candidates that no other beats on both counts, by rising gold and so by rising steps. It has at
// most one for each amount of gold, which keeps the search polynomial.

import type { Task } from '../../../../core/task';

export interface Corridor {
  readonly from: number;
  readonly to: number;
  /** One `Direction` a step. */
  readonly route: Uint8Array;
}

export interface Candidate {
  readonly steps: number;
  readonly gold: number;
  /** A candidate is two others together, or one walk along a corridor, or just a pile. */
  readonly first?: Candidate;
  readonly second?: Candidate;
  readonly corridor?: Corridor;
}

export type ParetoFront = readonly Candidate[];

/** Every candidate has all five members, since objects of one shape are quicker to read. */
export const NOTHING: Candidate = {
  steps: 0,
  gold: 0,
  first: undefined,
  second: undefined,
  corridor: undefined,
};
export const ONLY_NOTHING: ParetoFront = [NOTHING];

export function together(first: Candidate, second: Candidate): Candidate {
  if (first === NOTHING || second === NOTHING) return first === NOTHING ? second : first;
  return {
    steps: first.steps + second.steps,
    gold: first.gold + second.gold,
    first,
    second,
    corridor: undefined,
  };
}

/** Returns the front for choosing a candidate from any one of the lists. */
export function anyOf(...lists: ParetoFront[]): ParetoFront {
  const richestFirst = ([] as Candidate[])
    .concat(...lists)
    .sort((a, b) => b.gold - a.gold || a.steps - b.steps);
  const front: Candidate[] = [];
  for (const candidate of richestFirst)
    if (front.length === 0 || candidate.steps < front[front.length - 1].steps) front.push(candidate);
  return front.reverse();
}

/** Returns the front for taking one candidate from each front, within `limit` steps in all. */
export function* allOf(limit: number, ...fronts: ParetoFront[]): Task<ParetoFront> {
  let result = ONLY_NOTHING;
  for (const front of fronts) result = yield* bothOf(result, front, limit);
  return result;
}

function* bothOf(left: ParetoFront, right: ParetoFront, limit: number): Task<ParetoFront> {
  if (left.length === 0 || right.length === 0) return [];
  if (left.length === 1)
    return right
      .map((candidate) => together(left[0], candidate))
      .filter((candidate) => candidate.steps <= limit);
  const most = left[left.length - 1].gold + right[right.length - 1].gold;
  const fewest = new Int32Array(most + 1).fill(limit + 1);
  const pair = new Int32Array(most + 1);
  const rowsBetweenPauses = Math.ceil(50_000 / right.length);
  for (let i = 0; i < left.length; i++) {
    const { steps, gold } = left[i];
    for (let j = 0; j < right.length; j++) {
      if (steps + right[j].steps >= fewest[gold + right[j].gold]) continue;
      fewest[gold + right[j].gold] = steps + right[j].steps;
      pair[gold + right[j].gold] = i * right.length + j;
    }
    if (i % rowsBetweenPauses === rowsBetweenPauses - 1) yield;
  }
  const front: Candidate[] = [];
  for (let gold = most, toBeat = limit + 1; gold >= 0; gold--) {
    if (fewest[gold] >= toBeat) continue;
    toBeat = fewest[gold];
    front.push(together(left[Math.floor(pair[gold] / right.length)], right[pair[gold] % right.length]));
  }
  return front.reverse();
}
