// Branch and bound over the order of the piles, for open ground. Exponential in the piles.
//
// A branch is cut if it walks over a pile without listing it, if the same piles were already gathered
// ending at the same one in no more steps, or if a knapsack says that the rest cannot beat the best:
// each pile must cost at least half the way to its two nearest neighbours that are still in play.

import type { Task } from '../../../core/task';
import type { Area } from './area';
import type { BestRoute } from './best-route';
import { type DistanceTable, measureDistances, routeThrough } from './distance-table';
import { LocalSearch } from './local-search';

/** Up to this many piles, a set of piles and one pile fit in a double, as a key. */
const MAX_KEYED_PILES = 47;
const MAX_REMEMBERED = 1_000_000;

/** Returns only once `best` is proved, here or by the `rival` search, which is given a share of the time. */
export function* searchTours(area: Area, best: BestRoute, rival?: Task<boolean>): Task<true> {
  const table = yield* measureDistances(area);
  const localSearch = new LocalSearch(table);
  const exact = new OrderSearch(table, best, function* (order) {
    best.consider(yield* routeThrough(area, order));
    yield best.report;
  });
  const search = exact.extend(table.start, 0, 0, 0);
  // The searches take turns, since it is not known which will finish first, or whether any will in time.
  while (best.gold < area.gold) {
    yield* localSearch.round();
    if (localSearch.gold > best.gold) yield* exact.found(localSearch.order);
    const step = search.next();
    if (step.done) break;
    yield step.value;
    const other = rival?.next();
    if (other?.done && other.value) break;
  }
  return true;
}

class OrderSearch {
  private readonly order: number[] = [];
  private readonly taken: Uint8Array;
  /** For each pile, every other stop from the nearest to the farthest. */
  private readonly nearest: number[][] = [];
  private readonly fewestSteps: Map<number, number> = new Map();
  private work: number = 0;

  constructor(
    private readonly table: DistanceTable,
    private readonly best: BestRoute,
    readonly found: (order: readonly number[]) => Task<void>,
  ) {
    this.taken = new Uint8Array(table.piles);
  }

  /** Tries each pile as the next after `at`. `set` has a bit for each pile that is already taken. */
  *extend(at: number, spent: number, gold: number, set: number): Task<void> {
    const { distance, piles, end, steps } = this.table;
    if (gold > this.best.gold) yield* this.found(this.order);
    if (this.seenBefore(at, spent, set)) return;
    const inReach: number[] = [];
    for (let pile = 0; pile < piles; pile++) {
      if (!this.taken[pile] && spent + distance[at][pile] + distance[pile][end] <= steps) inReach.push(pile);
    }
    for (const pile of inReach) {
      if (this.nearest[pile]) continue;
      this.nearest[pile] = [...distance.keys()]
        .filter((stop) => stop !== pile)
        .sort((a, b) => distance[pile][a] - distance[pile][b]);
      yield;
    }
    this.work += piles + inReach.length ** 2;
    if (this.work > 100_000) {
      this.work = 0;
      yield;
    }
    if (gold + this.mostGold(at, inReach, steps - spent) <= this.best.gold) return;

    const from = distance[at];
    const direct = inReach.filter(
      (pile) =>
        !inReach.some((other) => other !== pile && from[other] + distance[other][pile] === from[pile]),
    );
    for (const pile of direct.sort((a, b) => from[a] / this.table.gold[a] - from[b] / this.table.gold[b])) {
      this.taken[pile] = 1;
      this.order.push(pile);
      yield* this.extend(pile, spent + from[pile], gold + this.table.gold[pile], set + 2 ** pile);
      this.order.pop();
      this.taken[pile] = 0;
    }
  }

  private seenBefore(at: number, spent: number, set: number): boolean {
    if (this.table.piles > MAX_KEYED_PILES) return false;
    const key = set * 64 + at;
    if ((this.fewestSteps.get(key) ?? Infinity) <= spent) return true;
    if (this.fewestSteps.size < MAX_REMEMBERED) this.fewestSteps.set(key, spent);
    return false;
  }

  /** Returns an upper bound on the gold that `spare` more steps can collect. */
  private mostGold(at: number, inReach: readonly number[], spare: number): number {
    if (inReach.length === 0) return 0;
    const { distance, gold, end } = this.table;
    const inPlay = new Uint8Array(distance.length);
    for (const stop of [...inReach, at, end]) inPlay[stop] = 1;
    const items = inReach.map((pile) => {
      let cost = 0;
      for (let index = 0, met = 0; met < 2; index++) {
        const stop = this.nearest[pile][index];
        if (!inPlay[stop]) continue;
        cost += distance[pile][stop] / 2;
        met++;
      }
      return { cost, gold: gold[pile] };
    });
    const nearestTo = (stop: number): number => Math.min(...inReach.map((pile) => distance[stop][pile]));
    let room = spare - (nearestTo(at) + nearestTo(end)) / 2;
    let most = 0;
    for (const item of items.sort((a, b) => b.gold * a.cost - a.gold * b.cost)) {
      if (item.cost > room) return most + Math.floor((item.gold * room) / item.cost);
      room -= item.cost;
      most += item.gold;
    }
    return most;
  }
}
