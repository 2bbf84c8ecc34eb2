// Shrinks a network without losing any best route: a dead end folds into its junction, two links
// in a row become one, and so do two side by side. A maze without loops ends as a single link.
// In all it costs about the square of the total gold.

import type { Task } from '../../../../core/task';
import { allOf, anyOf, type ParetoFront } from './candidates';
import type { Junction, Link, Network } from './network';

export function* reduce(network: Network): Task<void> {
  const { junctions, start, end, steps } = network;
  for (const { from, to, link } of network.loose.splice(0)) yield* connect(from, to, link, steps);

  const removable = (junction: Junction, links: number): boolean =>
    junction !== start && junction !== end && junction.links.size === links;
  for (let before = Infinity; junctions.size < before;) {
    before = junctions.size;
    // Dead ends go first, because a fold needs one front and a link needs five.
    const ends = [...junctions].filter((junction) => removable(junction, 1));
    for (const junction of ends) {
      const [[parent, link]] = detach(network, junction);
      parent.front = yield* allOf(
        steps,
        parent.front,
        anyOf(link.far, yield* allOf(steps, link.even, junction.front)),
      );
      if (removable(parent, 1)) ends.push(parent);
      yield;
    }
    for (const junction of junctions) {
      if (!removable(junction, 2)) continue;
      const [[from, back], [to, onward]] = detach(network, junction);
      yield* connect(from, to, yield* inSeries(reversed(back), junction.front, onward, steps), steps);
      yield;
    }
  }
}

function detach(network: Network, junction: Junction): [Junction, Link][] {
  network.junctions.delete(junction);
  for (const other of junction.links.keys()) other.links.delete(junction);
  return [...junction.links];
}

function* connect(from: Junction, to: Junction, link: Link, steps: number): Task<void> {
  const beside = from.links.get(to);
  const merged = beside ? yield* inParallel(beside, link, steps) : link;
  from.links.set(to, merged);
  to.links.set(from, reversed(merged));
}

function reversed(link: Link): Link {
  return { ...link, near: link.far, far: link.near };
}

function* inSeries(a: Link, middle: ParetoFront, b: Link, steps: number): Task<Link> {
  const middleFromNear = yield* allOf(steps, a.even, middle);
  const middleFromFar = yield* allOf(steps, middle, b.even);
  return {
    odd: yield* allOf(steps, a.odd, middle, b.odd),
    even: yield* allOf(steps, middleFromNear, b.even),
    near: anyOf(a.near, yield* allOf(steps, middleFromNear, b.near)),
    far: anyOf(b.far, yield* allOf(steps, a.far, middleFromFar)),
    both: anyOf(
      yield* allOf(steps, a.near, b.far),
      yield* allOf(steps, middleFromNear, b.both),
      yield* allOf(steps, a.both, middleFromFar),
    ),
  };
}

function* inParallel(a: Link, b: Link, steps: number): Task<Link> {
  const notOddA = anyOf(a.even, a.both);
  const notOddB = anyOf(b.even, b.both);
  return {
    odd: anyOf(yield* allOf(steps, a.odd, notOddB), yield* allOf(steps, notOddA, b.odd)),
    even: anyOf(
      yield* allOf(steps, a.odd, b.odd),
      yield* allOf(steps, a.even, notOddB),
      yield* allOf(steps, a.both, b.even),
    ),
    near: yield* allOf(steps, a.near, b.near),
    far: yield* allOf(steps, a.far, b.far),
    both: yield* allOf(steps, a.both, b.both),
  };
}
