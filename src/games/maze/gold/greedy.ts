// Walks to the nearest pile from which the destination is still in reach, again and again.

import { descend } from '../../../core/grid/distances';
import { IntList } from '../../../core/int-list';
import type { Task } from '../../../core/task';
import type { Area } from './area';
import type { BestRoute } from './best-route';
import { Flood } from './flood';

export function* greedyRoute(area: Area, best: BestRoute): Task<void> {
  const flood = new Flood(area);
  const taken = new Uint8Array(area.grid.tiles.length);
  const route = new IntList();
  let at = area.start;
  const take = (pile: number): boolean => {
    if (taken[pile]) return false;
    taken[pile] = 1;
    at = pile;
    return true;
  };
  for (let legs = 1; yield* flood.run(at, area.steps - route.length, take); legs++) {
    flood.appendWay(route, at);
    if (legs % 1024 === 0) yield;
  }
  yield;
  route.append(descend(area.grid, area.toDestination, at));
  yield;
  best.consider(route.view());
}
