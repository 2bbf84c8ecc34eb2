// A maze as junctions and corridors.
//
// A best route never needs a corridor more than twice. Conversely, by Euler, corridors used once
// or twice make a route if they hang together and an odd number meet only at its two ends.
// So a search need only choose how often to use each corridor, and the order follows.

import {
  copyGrid,
  type Direction,
  DIRECTIONS,
  type Grid,
  isOpen,
  neighbour,
  turned,
} from '../../../../core/grid/grid';
import { IntList } from '../../../../core/int-list';
import { SLICE, type Task } from '../../../../core/task';
import { pileOf, Tile } from '../../tiles';
import type { Area } from '../area';
import {
  type Candidate,
  type Corridor,
  NOTHING,
  ONLY_NOTHING,
  type ParetoFront,
  together,
} from './candidates';

export interface Junction {
  readonly square: number;
  /** The gold that a visit can collect, from this square and from the dead ends that were folded into it. */
  front: ParetoFront;
  readonly links: Map<Junction, Link>;
}

/** All that lies between two junctions, by how a route uses it. */
export interface Link {
  /** The route passes through an odd number of times. */
  readonly odd: ParetoFront;
  /** The route passes through an even number of times, at least twice. */
  readonly even: ParetoFront;
  /** The route does not pass through, and visits only this link's own junction. */
  readonly near: ParetoFront;
  /** The route does not pass through, and visits only the other junction. */
  readonly far: ParetoFront;
  /** The route does not pass through, but visits both. */
  readonly both: ParetoFront;
}

export interface Network {
  readonly junctions: Set<Junction>;
  /** Corridors that are not yet links. */
  readonly loose: { from: Junction; to: Junction; link: Link }[];
  readonly start: Junction;
  readonly end: Junction;
  readonly steps: number;
}

/** A network with more junctions is open ground, which the sweep could not cross anyway. */
const MAX_JUNCTIONS = 5000;

/** Builds the network for routes that reach `door`, next to the destination, with a step to spare. Returns undefined if it is too large. */
export function* buildNetwork(area: Area, door: number): Task<Network | undefined> {
  const grid = copyGrid(area.grid);
  const matters = (square: number): boolean =>
    square === area.start || square === door || pileOf(grid.tiles[square]) > 0;
  yield* fillDeadEnds(grid, matters);

  const bySquare = new Map<number, Junction>();
  const junctionAt = (square: number): Junction => {
    const junction = bySquare.get(square) ?? {
      square,
      front: [{ ...NOTHING, gold: pileOf(grid.tiles[square]) }],
      links: new Map<Junction, Link>(),
    };
    bySquare.set(square, junction);
    return junction;
  };
  const start = junctionAt(area.start);
  const loose: Network['loose'] = [];
  const route = new IntList();
  let work = 0;
  // The map grows as the loop finds junctions.
  for (const from of bySquare.values()) {
    if (bySquare.size > MAX_JUNCTIONS) return undefined;
    for (let direction of exits(grid, from.square)) {
      route.length = 0;
      route.push(direction);
      let square = neighbour(grid, from.square, direction);
      while (!matters(square)) {
        const ways = exits(grid, square);
        if (ways.length !== 2) break;
        direction = ways[0] === turned(direction, 2) ? ways[1] : ways[0];
        route.push(direction);
        square = neighbour(grid, square, direction);
        if (++work % (SLICE / 4) === 0) yield;
      }
      const to = junctionAt(square);
      // Each corridor is met from both ends. One that leads back to its start is of no use.
      if (from.square < square)
        loose.push({
          from,
          to,
          link: linkFor({ from: from.square, to: square, route: new Uint8Array(route.view()) }),
        });
    }
  }
  const end = junctionAt(door);
  return { junctions: new Set(bySquare.values()), loose, start, end, steps: area.steps - 1 };
}

/** Each set of directions, by its bits. Sharing these lists saves making one for every square. */
const DIRECTION_SETS = Array.from({ length: 16 }, (_, bits) =>
  DIRECTIONS.filter((direction) => bits & (1 << direction)),
);

function exits(grid: Grid, square: number): readonly Direction[] {
  let bits = 0;
  for (let direction = 0; direction < 4; direction++)
    if (isOpen(grid, neighbour(grid, square, direction as Direction))) bits |= 1 << direction;
  return DIRECTION_SETS[bits];
}

function* fillDeadEnds(grid: Grid, matters: (square: number) => boolean): Task<void> {
  for (let first = 0, work = 0; first < grid.tiles.length; first++) {
    for (let square = first; isOpen(grid, square) && !matters(square);) {
      if (++work % (SLICE / 4) === 0) yield;
      const ways = exits(grid, square);
      if (ways.length !== 1) break;
      grid.tiles[square] = Tile.Wall;
      square = neighbour(grid, square, ways[0]);
    }
  }
}

function linkFor(corridor: Corridor): Link {
  const walk: Candidate = { ...NOTHING, steps: corridor.route.length, corridor };
  return {
    odd: [walk],
    even: [together(walk, walk)],
    near: ONLY_NOTHING,
    far: ONLY_NOTHING,
    both: ONLY_NOTHING,
  };
}

/** Puts the corridors of a whole candidate in walking order, by Hierholzer's algorithm. */
export function* walkOf(network: Network, candidate: Candidate): Task<IntList> {
  const waiting = new Map<number, { corridor: Corridor; walked: boolean }[]>();
  const parts = [candidate];
  for (let part = parts.pop(); part; part = parts.pop()) {
    if (part.first && part.second) parts.push(part.first, part.second);
    if (!part.corridor) continue;
    const use = { corridor: part.corridor, walked: false };
    for (const square of [part.corridor.from, part.corridor.to])
      waiting.set(square, [...(waiting.get(square) ?? []), use]);
  }

  // Searching from the end makes the legs come off the stack in order from the start.
  const walk = new IntList();
  const stack: { square: number; back: ArrayLike<number> }[] = [{ square: network.end.square, back: [] }];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const use = waiting.get(top.square)?.find(({ walked }) => !walked);
    if (!use) {
      walk.append(top.back);
      stack.pop();
      yield;
      continue;
    }
    use.walked = true;
    const { from, to, route } = use.corridor;
    stack.push(
      top.square === to
        ? { square: from, back: route }
        : { square: to, back: route.map((way) => turned(way as Direction, 2)).reverse() },
    );
  }
  return walk;
}
