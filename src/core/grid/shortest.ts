// A shortest route between two squares, by Hadlock's algorithm.
//
// On a grid each step goes either toward the goal or away from it, and a route's length is the
// straight distance plus twice its steps away. So A* needs no heap, only two stacks: squares at
// the present number of steps away, and squares at one more. Stacks also make it dive for the
// goal, which spares most of open ground and keeps memory access local in corridors.
// Beyond one copy of the grid, time is linear in the squares visited. Memory is one byte a square.

import { IntList } from '../int-list';
import { SLICE, type Task } from '../task';
import { FIRST_OPEN } from '../tiles';
import { type Grid, pointOf } from './grid';

export interface Shortest {
  /** One `Direction` a step, or undefined if the way is walled off. */
  readonly route: Uint8Array | undefined;
  readonly visited: number;
}

export function* shortestRoute(grid: Grid, from: number, to: number): Task<Shortest> {
  const search = new HadlockSearch(grid, from, to);
  while (search.advance()) yield;
  if (search.visited > SLICE) yield;
  return { route: search.route(), visited: search.visited };
}

class HadlockSearch {
  visited: number = 0;
  /** A copy of the tiles, in which a visited square holds `~direction` for the way into it. That is negative, so the square counts as solid. */
  private readonly visits: Int8Array;
  private stepsAway: number = 0;
  /** Entries are `square * 4 + direction`. */
  private now: IntList = new IntList();
  private later: IntList = new IntList();

  constructor(
    private readonly grid: Grid,
    private readonly from: number,
    private readonly to: number,
  ) {
    this.visits = new Int8Array(grid.tiles);
    this.now.push(from << 2);
  }

  /** Does one slice of the work, and says whether there is more. */
  advance(): boolean {
    const { visits, to } = this;
    const { width, height } = this.grid;
    const goalY = (to / width) | 0;
    const goalX = to - goalY * width;
    let { now, later } = this;
    let budget = SLICE;
    while (budget > 0 && visits[to] >= 0) {
      if (now.length === 0) {
        if (later.length === 0) break;
        const emptied = now;
        now = later;
        later = emptied;
        this.stepsAway++;
      }
      const entry = now.pop();
      const square = entry >> 2;
      if (visits[square] < 0) continue;
      visits[square] = ~(entry & 3);
      budget--;
      const y = (square / width) | 0;
      const x = square - y * width;
      const up = square - width;
      const down = square + width;
      if (y > 0 && visits[up] >= FIRST_OPEN) (y > goalY ? now : later).push(up << 2);
      if (y < height - 1 && visits[down] >= FIRST_OPEN) (y < goalY ? now : later).push((down << 2) | 2);
      if (x < width - 1 && visits[square + 1] >= FIRST_OPEN)
        (x < goalX ? now : later).push(((square + 1) << 2) | 1);
      if (x > 0 && visits[square - 1] >= FIRST_OPEN) (x > goalX ? now : later).push(((square - 1) << 2) | 3);
    }
    this.now = now;
    this.later = later;
    this.visited += SLICE - budget;
    return budget === 0;
  }

  route(): Uint8Array | undefined {
    const { visits, from, to } = this;
    if (visits[to] >= 0) return undefined;
    const offsets = [-this.grid.width, 1, this.grid.width, -1];
    const [start, goal] = [pointOf(this.grid, from), pointOf(this.grid, to)];
    let length = Math.abs(start.x - goal.x) + Math.abs(start.y - goal.y) + 2 * this.stepsAway;
    const route = new Uint8Array(length);
    for (let square = to; square !== from; square -= offsets[~visits[square]])
      route[--length] = ~visits[square];
    return route;
  }
}
