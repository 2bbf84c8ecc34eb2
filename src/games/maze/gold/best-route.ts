import type { Maze } from '../maze';
import { pileOf } from '../tiles';

/** The best route so far, and a bound on the gold. The searches hand in both as they find them, so they can be stopped at any pause. */
export class BestRoute {
  gold: number;
  /** No route has more gold. */
  bound: number = Infinity;

  constructor(
    private readonly maze: Maze,
    public route: ArrayLike<number>,
  ) {
    this.gold = goldAlong(maze, route);
  }

  consider(route: ArrayLike<number>): void {
    const gold = goldAlong(this.maze, route);
    if (gold < this.gold || (gold === this.gold && route.length >= this.route.length)) return;
    this.gold = gold;
    this.route = route;
  }

  /** Takes note that no route has more gold than this, unless the best one does. */
  limitTo(most: number): void {
    this.bound = Math.min(this.bound, Math.max(most, this.gold));
  }

  get isProved(): boolean {
    return this.gold === this.bound;
  }

  /** The most steps that a shorter route can have. The lengths of two routes differ by an even number. */
  get shorter(): number {
    return this.route.length - 2;
  }

  get report(): string {
    return `${this.gold} gold so far`;
  }
}

/** Returns the gold that a route picks up. */
export function goldAlong({ grid, player }: Maze, route: ArrayLike<number>): number {
  const offsets = [-grid.width, 1, grid.width, -1];
  const taken = new Uint8Array((grid.tiles.length >> 3) + 1);
  let gold = 0;
  for (let step = 0, square = player; step < route.length; step++) {
    square += offsets[route[step]];
    const pile = pileOf(grid.tiles[square]);
    if (pile === 0 || taken[square >> 3] & (1 << (square & 7))) continue;
    taken[square >> 3] |= 1 << (square & 7);
    gold += pile;
  }
  return gold;
}
