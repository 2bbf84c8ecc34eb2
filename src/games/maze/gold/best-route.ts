import type { Maze } from '../maze';
import { pileOf } from '../tiles';

/** The best route so far. The searches hand in routes as they find them, so they can be stopped at any pause. */
export class BestRoute {
  gold: number;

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
