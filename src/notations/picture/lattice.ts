// Finds where a picture's columns and rows of squares may lie.
//
// Along one axis, walls begin at places that are a whole number of periods apart, and so do their ends.
// If the two sets of places coincide, the squares are one period wide. Otherwise two bands take turns in
// each period: thin walls and cells, or grid lines and squares, or two squares.
import { type Ink, isWall } from './colours';

/** The pixels from `start` up to `end`. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

export interface Box {
  readonly x: Range;
  readonly y: Range;
}

/** One column or row. `width` is what the lattice gives it, before it is rounded to pixels or cut by the box. */
export interface Band extends Range {
  readonly width: number;
  readonly isThin: boolean;
}

export interface Axis {
  readonly bands: readonly Band[];
  /** How many of the places between two bands have the edge of some wall. */
  readonly shown: number;
}

export interface Lattice {
  readonly x: Axis;
  readonly y: Axis;
}

/** For each place along an axis, how many pixels of wall begin there, and how many end there. */
type Edges = readonly [begins: Uint32Array, ends: Uint32Array];

/** An edge with less than this share of the strongest may be a letter or a rounded corner. It does not place the lattice. */
const LEAST_EDGE = 0.1;
/** With fewer edges than this, the sides of the box must lie on the lattice too. */
const ENOUGH_EDGES = 6;
/** Any picture fits a lattice that is fine enough. So edges must show at least this share of its lines. */
const LEAST_SHOWN = 0.7;
const MAX_AXES = 6;
const THIN = 0.6;

/** Returns the box round all walls, or round only the long ones, which leaves out a title or the numbers of a plot. */
export function boxOf({ width, height, levels }: Ink, walls: 'all' | 'long'): Box {
  const [across, down, runsDown] = [new Uint32Array(height), new Uint32Array(width), new Uint32Array(width)];
  for (let y = 0; y < height; y++)
    for (let x = 0, run = 0; x < width; x++) {
      const isInWall = isWall(levels[y * width + x]);
      run = isInWall ? run + 1 : 0;
      runsDown[x] = isInWall ? runsDown[x] + 1 : 0;
      if (run > across[y]) across[y] = run;
      if (runsDown[x] > down[x]) down[x] = runsDown[x];
    }
  const rangeOf = (runs: Uint32Array): Range => {
    const least = walls === 'all' ? 1 : largest(runs) / 3;
    return {
      start: runs.findIndex((run) => run >= least),
      end: runs.findLastIndex((run) => run >= least) + 1,
    };
  };
  return { x: rangeOf(down), y: rangeOf(across) };
}

/** Returns the lattices that the edges of the walls fit, the coarsest first. */
export function latticesOf(ink: Ink, box: Box): Lattice[] {
  const [across, down] = edgesOf(ink, box);
  const rows = axesOf(down, box.y);
  return axesOf(across, box.x)
    .flatMap((x) => rows.map((y) => ({ x, y })))
    .filter(isBorneOut)
    .sort((a, b) => a.x.bands.length * a.y.bands.length - b.x.bands.length * b.y.bands.length);
}

/** Squares that are not square need nearly every line to be shown. */
function isBorneOut({ x, y }: Lattice): boolean {
  const widest = ({ bands }: Axis): number => Math.max(bands[0].width, bands[1].width);
  if (x.bands.some(({ isThin }) => isThin) !== y.bands.some(({ isThin }) => isThin)) return false;
  const isSquare = Math.abs(widest(x) - widest(y)) <= 0.2 * widest(x);
  if (isSquare) return x.shown + y.shown >= LEAST_SHOWN * (x.bands.length + y.bands.length - 2);
  return [x, y].every(({ shown, bands }) => shown >= Math.max(ENOUGH_EDGES, 0.9 * (bands.length - 1)));
}

function edgesOf({ width, height, levels }: Ink, box: Box): [across: Edges, down: Edges] {
  const across: Edges = [new Uint32Array(width + 1), new Uint32Array(width + 1)];
  const down: Edges = [new Uint32Array(height + 1), new Uint32Array(height + 1)];
  for (let y = box.y.start; y < box.y.end; y++)
    for (let x = box.x.start; x < box.x.end; x++) {
      const pixel = y * width + x;
      const here = isWall(levels[pixel]);
      if (x > box.x.start && here !== isWall(levels[pixel - 1])) across[here ? 0 : 1][x]++;
      if (y > box.y.start && here !== isWall(levels[pixel - width])) down[here ? 0 : 1][y]++;
    }
  return [across, down];
}

function axesOf(edges: Edges, range: Range): Axis[] {
  const least = Math.max(1, LEAST_EDGE * Math.max(...edges.map(largest)));
  const [begins, ends] = edges.map((counts) => [...counts.keys()].filter((place) => counts[place] >= least));
  if (begins.length + ends.length < ENOUGH_EDGES) {
    begins.unshift(range.start);
    ends.push(range.end);
  }
  if (begins.length === 0 || ends.length === 0) return [];
  const span = Math.max(...[begins, ends].map((places) => places[places.length - 1] - places[0]));
  const mostPeriods = Math.min(span, 3 * (begins.length + ends.length));
  const axes: Axis[] = [];
  for (let periods = 1; periods <= mostPeriods && axes.length < MAX_AXES; periods++) {
    const period = span / periods;
    const [begin, end] = [phaseOf(begins, edges[0], period), phaseOf(ends, edges[1], period)];
    if (begin === undefined || end === undefined) continue;
    const axis = axisAt(edges, range, period, begin, end);
    if (axis.bands.length > 1) axes.push(axis);
  }
  return axes;
}

/** Rounding to pixels and smoothing move an edge by up to this much. */
function slackOf(period: number): number {
  return Math.min(0.52 * period, 1.6 + 0.05 * period);
}

/** Returns a place from which all of these are a whole number of periods away, if there is one. */
function phaseOf(places: readonly number[], counts: Uint32Array, period: number): number | undefined {
  let [least, most, total, weights] = [0, 0, 0, 0];
  for (const place of places) {
    const offset = place - places[0];
    const error = offset - period * Math.round(offset / period);
    const weight = Math.max(1, counts[place]);
    [least, most] = [Math.min(least, error), Math.max(most, error)];
    [total, weights] = [total + weight * error, weights + weight];
    if (most - least > slackOf(period)) return undefined;
  }
  return places[0] + total / weights;
}

/** Cuts a range into bands, for walls that begin at `begin` and end at `end`, give or take whole periods. There are none if two lines fall together. */
function axisAt([begins, ends]: Edges, range: Range, period: number, begin: number, end: number): Axis {
  const wall = (((end - begin) % period) + period) % period;
  const isSingle = Math.min(wall, period - wall) < Math.min(0.6, period / 3);
  const kinds = isSingle
    ? [{ offset: 0, width: period, edges: begins.map((count, place) => count + ends[place]) }]
    : [
        { offset: 0, width: wall, edges: begins },
        { offset: wall, width: period - wall, edges: ends },
      ];
  const reach = Math.min(slackOf(period), 0.45 * period);
  const lines: { place: number; width: number; isShown: boolean }[] = [];
  const first = begin + period * (Math.floor((range.start - begin) / period) - 1);
  for (let origin = first; origin < range.end + period; origin += period)
    for (const { offset, width, edges } of kinds) {
      // A line moves to the strongest edge beside it.
      let place = Math.round(origin + offset);
      for (let near = Math.ceil(origin + offset - reach); near <= origin + offset + reach; near++)
        if (edges[near] > (edges[place] ?? 0)) place = near;
      lines.push({ place, width, isShown: edges[place] > 0 });
    }

  const bands: Band[] = [];
  let [start, shown] = [range.start, 0];
  for (let index = 1; index < lines.length && start < range.end; index++) {
    const { place, isShown, width: next } = lines[index];
    const { width } = lines[index - 1];
    // An outer wall may be thicker than the others, or smoothed. What is left over at either side is then part of it.
    const isLeftOver = (pixels: number, whole: number): boolean =>
      pixels < whole / 2 && (!isShown || (pixels === 1 && whole >= THIN * (period - whole)));
    if (place <= start && bands.length > 0) return { bands: [], shown: 0 };
    if (place <= start || (bands.length === 0 && isLeftOver(place - start, width))) continue;
    const isLast = place >= range.end || isLeftOver(range.end - place, next);
    bands.push({ start, end: isLast ? range.end : place, width, isThin: width < THIN * (period - width) });
    if (isShown && !isLast) shown++;
    start = isLast ? range.end : place;
  }
  return { bands, shown };
}

function largest(values: Uint32Array): number {
  return values.reduce((a, b) => Math.max(a, b), 0);
}
