// Walks to the nearest pile from which the destination is still in reach, again and again.
// Each leg is a breadth-first search that stops at the first such pile.

import { descend } from '../../../core/grid/distances';
import { copyGrid, type Direction, isOpen, neighbour, NOWHERE, turned } from '../../../core/grid/grid';
import { IntList } from '../../../core/int-list';
import { SLICE, type Task } from '../../../core/task';
import { pileOf, Tile } from '../tiles';
import type { Area } from './area';
import type { BestRoute } from './best-route';

export function* greedyRoute(area: Area, best: BestRoute): Task<void> {
  const grid = copyGrid(area.grid);
  /** For a square seen in the present leg: the direction that led into it, plus 1. */
  const entered = new Uint8Array(grid.tiles.length);
  const queue = new IntList();
  const route = new IntList();
  let work = 0;

  function* nearestPile(from: number): Task<number> {
    queue.push(from);
    entered[from] = 1;
    for (let head = 0, ringEnd = 1, spent = route.length + 1; head < queue.length; head++) {
      if (head === ringEnd) [ringEnd, spent] = [queue.length, spent + 1];
      if (++work % (SLICE / 4) === 0) yield;
      for (let direction = 0; direction < 4; direction++) {
        const to = neighbour(grid, queue.items[head], direction as Direction);
        if (!isOpen(grid, to) || entered[to] || spent + area.toDestination[to] > area.steps) continue;
        entered[to] = direction + 1;
        queue.push(to);
        if (pileOf(grid.tiles[to]) > 0) return to;
      }
    }
    return NOWHERE;
  }

  let at = area.start;
  for (let pile = yield* nearestPile(at); pile !== NOWHERE; pile = yield* nearestPile(at)) {
    const legStart = route.length;
    for (let square = pile; square !== at;) {
      const direction = (entered[square] - 1) as Direction;
      route.push(direction);
      square = neighbour(grid, square, turned(direction, 2));
    }
    route.view().subarray(legStart).reverse();
    while (queue.length > 0) entered[queue.pop()] = 0;
    grid.tiles[pile] = Tile.Floor;
    at = pile;
  }
  yield;
  route.append(descend(grid, area.toDestination, at));
  yield;
  best.consider(route.view());
}
