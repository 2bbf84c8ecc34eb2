// Finds the richest route through the layers of frontier.ts, by carrying a front to each state.
//
// Most candidates are dropped early, by a Lagrangian bound. Put a price in gold on each step. One cheap
// pass backwards then gives the best profit that is still to be had from each state. No completion
// of a candidate can hold more gold than its own profit, plus that, plus the price of all steps allowed.

import { SLICE, type Task } from '../../../../core/task';
import { anyOf, type Candidate, ONLY_NOTHING, type ParetoFront, together } from './candidates';
import { COMPLETE, type Layer, layOut } from './frontier';
import type { Network } from './network';

interface Bound {
  readonly price: number;
  /** For each layer and each state before it, the best profit from there on. */
  readonly profits: readonly Float64Array[];
  /** An upper bound on the gold of any route. */
  readonly most: number;
  /** The steps of the most profitable route. */
  readonly steps: number;
}

/** Absorbs rounding, so that the bound never cuts off a route that just meets it. */
const SLACK = 1e-6;

/** Returns the richest complete route, if one has at least `wanted` gold. */
export function* sweep(
  network: Network,
  wanted: number,
  maxCost: number,
): Task<Candidate | undefined | 'too-wide'> {
  const layers = yield* layOut(network, maxCost);
  if (!layers) return 'too-wide';
  const bound = yield* tightBound(layers, network.steps);
  // A high target prunes more, so the first target is the bound itself. Each miss lowers it by twice as much as the last.
  for (let top = Math.floor(bound.most + SLACK), drop = 1; top >= wanted; drop *= 2) {
    const target = Math.max(wanted, top - drop + 1);
    const candidate = yield* carryFronts(layers, bound, network.steps, target);
    if (candidate) return candidate;
    top = target - 1;
  }
  return undefined;
}

/** Bisects for the price at which the most profitable route just uses up the steps. */
function* tightBound(layers: readonly Layer[], steps: number): Task<Bound> {
  let best = yield* boundAt(layers, steps, 0);
  // Prices span orders of magnitude, so these are their logarithms.
  for (let round = 0, low = -16, high = 4; round < 9; round++) {
    const bound = yield* boundAt(layers, steps, 2 ** ((low + high) / 2));
    if (bound.most < best.most) best = bound;
    if (bound.steps > steps) low = (low + high) / 2;
    else high = (low + high) / 2;
  }
  return best;
}

function* boundAt(layers: readonly Layer[], allowed: number, price: number): Task<Bound> {
  const profitOf = (candidate: Candidate | undefined): number =>
    candidate ? candidate.gold - price * candidate.steps : -Infinity;
  const profits: Float64Array[] = [];
  let profitAfter = new Float64Array(0);
  let stepsAfter = new Float64Array(0);
  let work = 0;
  for (const { fronts, choices, statesBefore } of [...layers].reverse()) {
    const picks = fronts.map((front) =>
      front.reduce<Candidate | undefined>((a, b) => (profitOf(b) > profitOf(a) ? b : a), undefined),
    );
    const gains = picks.map(profitOf);
    const profit = new Float64Array(statesBefore).fill(-Infinity);
    const steps = new Float64Array(statesBefore);
    for (let at = 0; at < choices.length; at += 3) {
      const from = choices[at];
      const to = choices[at + 2];
      const total = gains[choices[at + 1]] + (to === COMPLETE ? 0 : profitAfter[to]);
      if (!(total > profit[from])) continue;
      profit[from] = total;
      steps[from] = (picks[choices[at + 1]]?.steps ?? 0) + (to === COMPLETE ? 0 : stepsAfter[to]);
    }
    profits.push(profit);
    profitAfter = profit;
    stepsAfter = steps;
    work += choices.length + 8 * fronts.reduce((candidates, front) => candidates + front.length, 0);
    if (work > 2 * SLICE) {
      work = 0;
      yield;
    }
  }
  return { price, profits: profits.reverse(), most: profitAfter[0] + price * allowed, steps: stepsAfter[0] };
}

function* carryFronts(
  layers: readonly Layer[],
  { price, profits }: Bound,
  allowed: number,
  target: number,
): Task<Candidate | undefined> {
  let carried = new Map<number, ParetoFront>([[0, ONLY_NOTHING]]);
  let complete: ParetoFront = [];
  let work = 0;
  for (const [depth, { fronts, choices }] of layers.entries()) {
    const arriving = new Map<number, ParetoFront>();
    for (let at = 0; at < choices.length; at += 3) {
      if (++work > SLICE) {
        work = 0;
        yield;
      }
      const candidates = carried.get(choices[at]);
      if (!candidates) continue;
      const to = choices[at + 2];
      const needed = target - SLACK - price * allowed - (to === COMPLETE ? 0 : profits[depth + 1][to]);
      const front = fronts[choices[at + 1]];
      const found = promising(candidates, front, allowed, price, needed);
      work += candidates.length * front.length + 8 * found.length;
      if (found.length > 0) arriving.set(to, anyOf(arriving.get(to) ?? [], found));
    }
    complete = anyOf(complete, arriving.get(COMPLETE) ?? []);
    carried = arriving;
  }
  const richest = complete.at(-1);
  return richest && richest.gold >= target ? richest : undefined;
}

/** Returns the pairs of candidates that fit in the steps and make at least the `needed` profit. */
function promising(
  candidates: ParetoFront,
  front: ParetoFront,
  allowed: number,
  price: number,
  needed: number,
): Candidate[] {
  const byGold = new Map<number, Candidate>();
  for (const a of candidates) {
    for (const b of front) {
      const steps = a.steps + b.steps;
      const gold = a.gold + b.gold;
      if (steps > allowed) break;
      if (gold - price * steps >= needed && steps < (byGold.get(gold)?.steps ?? Infinity))
        byGold.set(gold, together(a, b));
    }
  }
  return [...byGold.values()];
}
