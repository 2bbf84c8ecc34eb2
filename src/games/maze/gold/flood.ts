// A breadth-first search that meets the piles from the nearest outwards, and can stop at any of them.
// It is made to run many times: each run costs only the squares that it visits.

import { IntList } from '../../../core/int-list';
import { SLICE, type Task } from '../../../core/task';
import { FIRST_OPEN } from '../../../core/tiles';
import { pileOf } from '../tiles';
import type { Area } from './area';

/** Is told of a pile and its distance, and says whether to stop there. */
type Visitor = (square: number, distance: number) => boolean;

export class Flood {
  /** For a square seen in the latest run: the direction that led into it, plus 1. */
  private readonly entered: Uint8Array;
  private readonly offsets: readonly number[];
  private readonly queue: IntList = new IntList();
  private head: number = 0;
  private ringEnd: number = 0;
  private distance: number = 0;
  private workLeft: number = SLICE;

  constructor(private readonly area: Area) {
    this.entered = new Uint8Array(area.grid.tiles.length);
    this.offsets = [-area.grid.width, 1, area.grid.width, -1];
  }

  /** Searches the squares from which the destination is in reach with `steps` left at `from`. Says whether the visitor stopped it. */
  *run(from: number, steps: number, visit: Visitor): Task<boolean> {
    const { queue, entered } = this;
    while (queue.length > 0) entered[queue.pop()] = 0;
    queue.push(from);
    entered[from] = 1;
    this.head = this.distance = 0;
    this.ringEnd = 1;
    while (!this.spread(steps, visit)) {
      if (this.head === queue.length) return false;
      this.workLeft = SLICE;
      yield;
    }
    return true;
  }

  /** Appends the way to a square that the latest run reached. */
  appendWay(route: IntList, to: number): void {
    const first = route.length;
    for (let square = to; square !== this.queue.items[0]; square -= this.offsets[this.entered[square] - 1])
      route.push(this.entered[square] - 1);
    route.view().subarray(first).reverse();
  }

  private spread(steps: number, visit: Visitor): boolean {
    const { queue, entered, offsets } = this;
    const { toDestination } = this.area;
    const { tiles, width } = this.area.grid;
    for (; this.head < queue.length && this.workLeft > 0; this.head++, this.workLeft--) {
      if (this.head === this.ringEnd) {
        this.ringEnd = queue.length;
        this.distance++;
      }
      const square = queue.items[this.head];
      const x = square % width;
      for (let direction = 0; direction < 4; direction++) {
        if ((direction === 1 && x === width - 1) || (direction === 3 && x === 0)) continue;
        const to = square + offsets[direction];
        if (to < 0 || to >= tiles.length || tiles[to] < FIRST_OPEN || entered[to] !== 0) continue;
        if (this.distance + 1 + toDestination[to] > steps) continue;
        entered[to] = direction + 1;
        queue.push(to);
        if (pileOf(tiles[to]) > 0 && visit(to, this.distance + 1)) return true;
      }
    }
    return false;
  }
}
