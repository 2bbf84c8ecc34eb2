// Local search for a good order of piles. Each round drops a stretch of the tour, shortens the rest by
// 2-opt, and adds the piles that pay best for their detour. It proves nothing, but a good tour lets
// the exact search prune more.

import { Random } from '../../../core/random';
import type { Task } from '../../../core/task';
import type { DistanceTable } from './distance-table';

export class LocalSearch {
  /** The best tour so far: stops from the start to the end. */
  private best: number[];
  private current: number[];
  private readonly random: Random = Random.fromSeed(1);

  constructor(private readonly table: DistanceTable) {
    this.best = [table.start, table.end];
    this.current = this.best;
  }

  get order(): number[] {
    return this.best.slice(1, -1);
  }

  get gold(): number {
    return this.goldOf(this.best);
  }

  *round(): Task<void> {
    const tour = [...this.current];
    const visited = tour.length - 2;
    if (visited > 0) {
      const dropped = this.random.between(1, Math.min(visited, 12));
      tour.splice(this.random.between(1, visited - dropped + 1), dropped);
    }
    do yield* this.shorten(tour);
    while (yield* this.addPiles(tour));
    // Accepting a slightly poorer tour lets the search leave a dead end.
    if (this.goldOf(tour) >= this.gold - Math.max(4, this.gold / 50)) this.current = tour;
    if (this.goldOf(tour) > this.gold) this.best = tour;
  }

  private goldOf(tour: readonly number[]): number {
    return tour.slice(1, -1).reduce((sum, pile) => sum + this.table.gold[pile], 0);
  }

  private *shorten(tour: number[]): Task<void> {
    const { distance } = this.table;
    let shorter = true;
    while (shorter) {
      shorter = false;
      for (let i = 1; i < tour.length - 2; i++) {
        for (let j = i + 1; j < tour.length - 1; j++) {
          const before = distance[tour[i - 1]][tour[i]] + distance[tour[j]][tour[j + 1]];
          if (distance[tour[i - 1]][tour[j]] + distance[tour[i]][tour[j + 1]] >= before) continue;
          tour.splice(i, j - i + 1, ...tour.slice(i, j + 1).reverse());
          shorter = true;
        }
      }
      yield;
    }
  }

  /** Adds piles to a tour while they fit in the steps, and says whether any was added. */
  private *addPiles(tour: number[]): Task<boolean> {
    const { distance, gold, piles, steps } = this.table;
    const visited = new Set(tour);
    const before = tour.length;
    let spare = tour.slice(1).reduce((left, stop, index) => left - distance[tour[index]][stop], steps);
    for (;;) {
      let pick = { pile: -1, place: 0, detour: 0, worth: 0 };
      for (let pile = 0; pile < piles; pile++) {
        if (visited.has(pile)) continue;
        const appeal = gold[pile] * this.random.between(50, 100);
        for (let place = 1; place < tour.length; place++) {
          const detour =
            distance[pile][tour[place - 1]] +
            distance[pile][tour[place]] -
            distance[tour[place - 1]][tour[place]];
          if (detour <= spare && appeal / (detour + 0.5) > pick.worth)
            pick = { pile, place, detour, worth: appeal / (detour + 0.5) };
        }
      }
      if (pick.pile === -1) return tour.length > before;
      tour.splice(pick.place, 0, pick.pile);
      visited.add(pick.pile);
      spare -= pick.detour;
      yield;
    }
  }
}
