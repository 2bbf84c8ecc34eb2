// An offer is one way to spend steps for gold in some part of a maze. A menu lists the offers
// that nothing beats, by rising gold and so by rising steps. It has at most one for each amount
// of gold, which is what keeps the search polynomial.

import type { Task } from '../../../core/task';
import type { Corridor } from './network';

export interface Offer {
  readonly steps: number;
  readonly gold: number;
  /** An offer is two others together, or one walk along a corridor, or just a pile. */
  readonly first?: Offer;
  readonly second?: Offer;
  readonly corridor?: Corridor;
}

export type Menu = readonly Offer[];

export const NOTHING: Offer = { steps: 0, gold: 0, first: undefined, second: undefined, corridor: undefined };
export const ONLY_NOTHING: Menu = [NOTHING];

export function together(first: Offer, second: Offer): Offer {
  if (first === NOTHING || second === NOTHING) return first === NOTHING ? second : first;
  return {
    steps: first.steps + second.steps,
    gold: first.gold + second.gold,
    first,
    second,
    corridor: undefined,
  };
}

/** The menu of the offers in any of the lists. */
export function anyOf(...lists: Menu[]): Menu {
  const richestFirst = ([] as Offer[]).concat(...lists).sort((a, b) => b.gold - a.gold || a.steps - b.steps);
  const menu: Offer[] = [];
  for (const offer of richestFirst)
    if (menu.length === 0 || offer.steps < menu[menu.length - 1].steps) menu.push(offer);
  return menu.reverse();
}

/** The menu for taking one offer from each, within a number of steps. */
export function* allOf(limit: number, ...menus: Menu[]): Task<Menu> {
  let result = ONLY_NOTHING;
  for (const menu of menus) result = yield* bothOf(result, menu, limit);
  return result;
}

function* bothOf(left: Menu, right: Menu, limit: number): Task<Menu> {
  if (left.length === 0 || right.length === 0) return [];
  if (left.length === 1)
    return right.map((offer) => together(left[0], offer)).filter((offer) => offer.steps <= limit);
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
  const menu: Offer[] = [];
  for (let gold = most, toBeat = limit + 1; gold >= 0; gold--) {
    if (fewest[gold] >= toBeat) continue;
    toBeat = fewest[gold];
    menu.push(together(left[Math.floor(pair[gold] / right.length)], right[pair[gold] % right.length]));
  }
  return menu.reverse();
}
