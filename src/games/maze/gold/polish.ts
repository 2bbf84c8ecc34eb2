// Local search for a good order of piles: drop a stretch, untangle what is left (2-opt), and put in
// the piles that pay best for their detour. It proves nothing, but gives the exact search a high bar.

import { Random } from '../../../core/random';
import type { Task } from '../../../core/task';
import type { Stops } from './stops';

export class Polisher {
  /** The best tour so far: stops from the start to the end. */
  private best: number[];
  private current: number[];
  private readonly random: Random = Random.fromSeed(1);

  constructor(private readonly stops: Stops) {
    this.best = this.current = [stops.start, stops.end];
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
    do yield* this.untangle(tour);
    while (yield* this.fill(tour));
    // Accepting a slightly poorer tour lets the search leave a dead end.
    if (this.goldOf(tour) >= this.gold - Math.max(4, this.gold / 50)) this.current = tour;
    if (this.goldOf(tour) > this.gold) this.best = tour;
  }

  private goldOf(tour: readonly number[]): number {
    return tour.slice(1, -1).reduce((sum, pile) => sum + this.stops.gold[pile], 0);
  }

  private *untangle(tour: number[]): Task<void> {
    const { distance } = this.stops;
    for (let shorter = true; shorter; yield) {
      shorter = false;
      for (let i = 1; i < tour.length - 2; i++) {
        for (let j = i + 1; j < tour.length - 1; j++) {
          const before = distance[tour[i - 1]][tour[i]] + distance[tour[j]][tour[j + 1]];
          if (distance[tour[i - 1]][tour[j]] + distance[tour[i]][tour[j + 1]] >= before) continue;
          tour.splice(i, j - i + 1, ...tour.slice(i, j + 1).reverse());
          shorter = true;
        }
      }
    }
  }

  /** Says whether any pile was added. */
  private *fill(tour: number[]): Task<boolean> {
    const { distance, gold, piles, steps } = this.stops;
    const visited = new Set(tour);
    const before = tour.length;
    let spare = tour.slice(1).reduce((left, stop, index) => left - distance[tour[index]][stop], steps);
    for (; ; yield) {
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
    }
  }
}
