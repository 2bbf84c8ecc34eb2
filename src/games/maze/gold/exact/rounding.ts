// Makes a tour that is close to a fractional solution. A solution that is a tour already comes out as it is.

import type { Support } from './support';

/** Takes the legs between stops that are at least half visited, most used first, and joins the paths that they make. */
export function roundedTour({ variables, values, visits }: Support): number[] {
  const { stops, from, to } = variables;
  const { start, end } = stops;
  /** For each stop that can take another leg, the path that it is a tip of. */
  const paths = new Map<number, number[]>();
  for (let stop = 0; stop < stops.count; stop++)
    if (visits[stop] >= 0.5 || stop >= start) paths.set(stop, [stop]);
  const isAnchored = (path: number[]): boolean => path[0] >= start || path[path.length - 1] >= start;
  const join = (a: number, b: number): void => {
    const [head, tail] = [paths.get(a), paths.get(b)];
    if (!head || !tail || head === tail || (isAnchored(head) && isAnchored(tail))) return;
    if (head[0] === a) head.reverse();
    if (tail[0] !== b) tail.reverse();
    head.push(...tail);
    paths.delete(a);
    paths.delete(b);
    // The start and the end take only one leg each.
    for (const tip of [head[0], head[head.length - 1]]) if (tip < start) paths.set(tip, head);
  };
  for (const leg of [...values.keys()].sort((a, b) => values[b] - values[a])) join(from[leg], to[leg]);

  const tipOf = (anchor: number): [number, number[]] =>
    [...paths].filter(([, path]) => path[0] === anchor || path[path.length - 1] === anchor)[0];
  for (let before = Infinity; paths.size < before;) {
    before = paths.size;
    const [tip] = tipOf(start);
    const loose = [...paths].filter(([, path]) => !isAnchored(path)).map(([stop]) => stop);
    if (loose.length > 0)
      join(
        tip,
        loose.reduce((a, b) => (stops.distance(tip, b) < stops.distance(tip, a) ? b : a)),
      );
  }
  const [[, first], [, last]] = [tipOf(start), tipOf(end)];
  return [...(first[0] === start ? first : first.reverse()), ...(last[0] === end ? last.reverse() : last)];
}
