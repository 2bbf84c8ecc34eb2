// Lays out every way a route can use a network, as a layered graph of choices.
//
// Junctions are taken one at a time, in an order that keeps few of them open: taken, but with links
// to junctions still to come. All that later choices need to know is the state of this frontier:
// which open junctions the route visits, which of those are joined so far, and whether an odd number
// of walks meet at each. The number of states is exponential in the frontier's width only.

import { IntList } from '../../../../core/int-list';
import type { Task } from '../../../../core/task';
import { ONLY_NOTHING, type ParetoFront } from './candidates';
import type { Junction, Link, Network } from './network';

/** The choices at one junction or link. */
export interface Layer {
  readonly fronts: readonly ParetoFront[];
  /** Triples: a state before the layer, an index into `fronts`, and a state after it or `COMPLETE`. */
  readonly choices: Int32Array;
  readonly statesBefore: number;
}

/** The state of a finished route, which uses no later junction or link. */
export const COMPLETE = -1;

/** A state packs five bits for each open junction into a double. */
const MAX_WIDTH = 10;
const MAX_CHOICES = 6_000_000;

/** One entry for each open junction: 0 if not visited, else twice its group, plus 1 if it is odd. */
type State = number[];
type Choose = (state: State, emit: (front: number, next: State | typeof COMPLETE) => void) => void;

/**
 * Returns the layers, or undefined if the network is too wide or would cost more than `maxCost`.
 * The cost is estimated as 5 to the power of the frontier's width, summed over the junctions.
 */
export function* layOut(network: Network, maxCost: number): Task<Layer[] | undefined> {
  const order = yield* narrowOrder(network, maxCost);
  if (!order) return undefined;
  const layers: Layer[] = [];
  const open: Junction[] = [];
  const taken = new Set<Junction>();
  let keys = [0];
  let choices = 0;

  function* addLayer(fronts: ParetoFront[], choose: Choose): Task<void> {
    const list = new IntList();
    const next = new Map<number, number>();
    let index = 0;
    const emit = (front: number, state: State | typeof COMPLETE): void => {
      list.push(index);
      list.push(front);
      list.push(state === COMPLETE ? COMPLETE : indexOf(next, pack(state)));
    };
    for (; index < keys.length; index++) {
      choose(unpack(keys[index], open.length), emit);
      if (index % 512 === 511) yield;
    }
    layers.push({ fronts, choices: list.view(), statesBefore: keys.length });
    keys = [...next.keys()];
    choices += list.length / 3;
    yield;
  }

  for (const junction of order) {
    const isEnd = junction === network.start || junction === network.end;
    // An odd number of walks meet at each end of a route. Counting one more there lets every junction be closed by the same test.
    const odd = isEnd && network.start !== network.end ? 1 : 0;
    yield* addLayer([ONLY_NOTHING, junction.front], (state, emit) => {
      if (!isEnd) emit(0, [...state, 0]);
      emit(1, [...state, 2 * (MAX_WIDTH + 1) + odd]);
    });
    open.push(junction);
    const earlier = [...junction.links].filter(([other]) => taken.has(other));
    taken.add(junction);
    const mayComplete = taken.has(network.start) && taken.has(network.end);
    const close = function* (done: Junction): Task<void> {
      if ([...done.links.keys()].some((other) => !taken.has(other))) return;
      yield* addLayer([ONLY_NOTHING], closing(open.indexOf(done), mayComplete));
      open.splice(open.indexOf(done), 1);
    };
    for (const [other, link] of earlier) {
      yield* addLayer(frontsOf(link), linking(open.indexOf(junction), open.indexOf(other)));
      yield* close(other);
      if (choices > MAX_CHOICES) return undefined;
    }
    yield* close(junction);
  }
  return layers;
}

function frontsOf(link: Link): ParetoFront[] {
  return [ONLY_NOTHING, link.near, link.far, link.both, link.even, link.odd];
}

function linking(near: number, far: number): Choose {
  return (state, emit) => {
    emit((state[near] ? 1 : 0) + (state[far] ? 2 : 0), state);
    if (!state[near] || !state[far]) return;
    const kept = state[near] & ~1;
    const merged = state[far] & ~1;
    for (let slot = 0; slot < state.length; slot++)
      if ((state[slot] & ~1) === merged) state[slot] = kept | (state[slot] & 1);
    emit(4, state);
    state[near] ^= 1;
    state[far] ^= 1;
    emit(5, state);
  };
}

function closing(slot: number, mayComplete: boolean): Choose {
  return (state, emit) => {
    const [closed] = state.splice(slot, 1);
    if (closed & 1) return;
    if (closed === 0 || state.some((entry) => (entry & ~1) === closed)) emit(0, state);
    else if (mayComplete && state.every((entry) => entry === 0)) emit(0, COMPLETE);
  };
}

const renamed = new Uint8Array(16);

/** Packs a state into one number. Groups are renumbered in order of appearance, so that equal states get equal keys. */
function pack(state: State): number {
  renamed.fill(0);
  let key = 0;
  let groups = 0;
  for (const entry of state) {
    if (entry !== 0) renamed[entry >> 1] ||= ++groups;
    key = key * 32 + 2 * renamed[entry >> 1] + (entry & 1);
  }
  return key;
}

function unpack(key: number, width: number): State {
  const state = new Array<number>(width);
  for (let slot = width - 1; slot >= 0; slot--, key = Math.floor(key / 32)) state[slot] = key & 31;
  return state;
}

function indexOf(indices: Map<number, number>, key: number): number {
  const index = indices.get(key) ?? indices.size;
  if (index === indices.size) indices.set(key, index);
  return index;
}

/** Tries a greedy order from several first junctions, and returns the cheapest. */
function* narrowOrder({ junctions }: Network, maxCost: number): Task<Junction[] | undefined> {
  let best: { order: Junction[]; cost: number } | undefined;
  const stride = Math.ceil(junctions.size / 64);
  for (const first of [...junctions].filter((_, index) => index % stride === 0)) {
    best = greedyOrder(first, best?.cost ?? maxCost) ?? best;
    yield;
  }
  return best?.order;
}

/** Always takes the junction that widens the frontier least. Returns undefined once the cost reaches `toBeat`. */
function greedyOrder(first: Junction, toBeat: number): { order: Junction[]; cost: number } | undefined {
  /** For each junction taken, how many of its links lead to junctions not taken. */
  const pending = new Map<Junction, number>();
  const candidates = new Set([first]);
  const score = (junction: Junction): number => {
    const known = [...junction.links.keys()].filter((other) => pending.has(other));
    const closes =
      known.filter((other) => pending.get(other) === 1).length +
      (known.length === junction.links.size ? 1 : 0);
    return closes * 16 + known.length;
  };
  let width = 0;
  let cost = 0;
  while (candidates.size > 0) {
    const next = [...candidates].reduce((a, b) => (score(b) > score(a) ? b : a));
    candidates.delete(next);
    cost += 5 ** ++width;
    if (width > MAX_WIDTH || cost >= toBeat) return undefined;
    let left = 0;
    for (const other of next.links.keys()) {
      const links = pending.get(other);
      if (links === undefined) {
        candidates.add(other);
        left++;
      } else {
        pending.set(other, links - 1);
        if (links === 1) width--;
      }
    }
    pending.set(next, left);
    if (left === 0) width--;
  }
  return { order: [...pending.keys()], cost };
}
