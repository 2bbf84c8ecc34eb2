// Finds the richest route through the layers of frontier.ts, by carrying a menu to each state.
//
// Most offers are dropped early, by a Lagrangian bound. Put a price in gold on each step. One cheap
// pass backwards then gives the best profit that is still to be had from each state. No completion
// of an offer can hold more gold than its own profit, plus that, plus the price of all steps allowed.

import { SLICE, type Task } from '../../../core/task';
import { COMPLETE, type Layer, layOut } from './frontier';
import type { Network } from './network';
import { anyOf, type Menu, type Offer, ONLY_NOTHING, together } from './offers';

interface Bound {
  readonly price: number;
  /** For each layer and each state before it, the best profit from there on. */
  readonly profits: readonly Float64Array[];
  /** No route holds more gold. */
  readonly most: number;
  /** The steps of the most profitable route. */
  readonly steps: number;
}

/** Absorbs rounding, so that the bound never cuts off a route that just meets it. */
const SLACK = 1e-6;

/** The richest whole offer, if one has at least `wanted` gold. */
export function* sweep(
  network: Network,
  wanted: number,
  maxCost: number,
): Task<Offer | undefined | 'too-wide'> {
  const layers = yield* layOut(network, maxCost);
  if (!layers) return 'too-wide';
  const bound = yield* tightBound(layers, network.steps);
  // A high target prunes hard, so aim high first, and come down faster each time.
  for (let top = Math.floor(bound.most + SLACK), drop = 1; top >= wanted; drop *= 2) {
    const target = Math.max(wanted, top - drop + 1);
    const offer = yield* carryMenus(layers, bound, network.steps, target);
    if (offer) return offer;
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
  const profitOf = (offer: Offer | undefined): number =>
    offer ? offer.gold - price * offer.steps : -Infinity;
  const profits: Float64Array[] = [];
  let profitAfter = new Float64Array(0);
  let stepsAfter = new Float64Array(0);
  let work = 0;
  for (const { menus, choices, statesBefore } of [...layers].reverse()) {
    const picks = menus.map((menu) =>
      menu.reduce<Offer | undefined>((a, b) => (profitOf(b) > profitOf(a) ? b : a), undefined),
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
    work += choices.length + 8 * menus.reduce((offers, menu) => offers + menu.length, 0);
    if (work > 2 * SLICE) {
      work = 0;
      yield;
    }
  }
  return { price, profits: profits.reverse(), most: profitAfter[0] + price * allowed, steps: stepsAfter[0] };
}

function* carryMenus(
  layers: readonly Layer[],
  { price, profits }: Bound,
  allowed: number,
  target: number,
): Task<Offer | undefined> {
  let carried = new Map<number, Menu>([[0, ONLY_NOTHING]]);
  let complete: Menu = [];
  let work = 0;
  for (const [depth, { menus, choices }] of layers.entries()) {
    const arriving = new Map<number, Menu>();
    for (let at = 0; at < choices.length; at += 3) {
      if (++work > SLICE) {
        work = 0;
        yield;
      }
      const offers = carried.get(choices[at]);
      if (!offers) continue;
      const to = choices[at + 2];
      const needed = target - SLACK - price * allowed - (to === COMPLETE ? 0 : profits[depth + 1][to]);
      const menu = menus[choices[at + 1]];
      const found = promising(offers, menu, allowed, price, needed);
      work += offers.length * menu.length + 8 * found.length;
      if (found.length > 0) arriving.set(to, anyOf(arriving.get(to) ?? [], found));
    }
    complete = anyOf(complete, arriving.get(COMPLETE) ?? []);
    carried = arriving;
  }
  const richest = complete.at(-1);
  return richest && richest.gold >= target ? richest : undefined;
}

/** The pairs of offers that fit in the steps and make at least the `needed` profit. */
function promising(offers: Menu, menu: Menu, allowed: number, price: number, needed: number): Offer[] {
  const byGold = new Map<number, Offer>();
  for (const a of offers) {
    for (const b of menu) {
      const steps = a.steps + b.steps;
      const gold = a.gold + b.gold;
      if (steps > allowed) break;
      if (gold - price * steps >= needed && steps < (byGold.get(gold)?.steps ?? Infinity))
        byGold.set(gold, together(a, b));
    }
  }
  return [...byGold.values()];
}
