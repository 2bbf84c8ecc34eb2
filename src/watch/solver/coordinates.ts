// Reads a route that is given as a list of coordinates, under each convention that solvers use.
import { isOpen, type Point, squareAt } from '../../core/grid/grid';
import type { PlainMaze } from '../../notations/notation';
import {
  type Answer,
  cellOf,
  distance,
  endsOf,
  follow,
  isDiagonal,
  joinUp,
  type Trace,
  reachesGoal,
  type Stride,
  stridesOf,
  unclear,
} from './answer';
import { DIRECTION_WORD } from './directions';

const NUMBER = /(?:(?<=[([,\s])-)?\d+/g;
/** What stands between the two numbers of a pair, without spaces: as in `1 2`, `1,2`, `[1][2]` or `x=1, y=2`. */
const INSIDE_PAIR = /^(?:[,;:|/-]?|\]\[|[,;]?["']?[a-z_]{1,6}["']?[:=]?)$/i;
const MAX_SEPARATOR = 40;
/** A solver may list every route, or the route so far after each step. The last lists hold its answer. */
const MAX_LISTS = 200;
/** A legal route with this many turns, which crosses as many walls if it is read in another way, is no chance. */
const MIN_TELLING = 3;
const SEARCH_ORDER = 'The squares that it lists may be those that it explored, and not its route.';

interface Convention {
  readonly name: string;
  readonly stride: Stride;
  readonly isBackwards: boolean;
  /** Counts the ways in which it departs from squares that are listed from the start, and counted from the top. */
  readonly oddness: number;
  place(pair: Point): Point;
}

export function readCoordinates(maze: PlainMaze, text: string): Answer[] {
  const lists = listsIn(text);
  const conventions = conventionsFor(maze);
  const pieces = lists.flatMap(unbrokenPieces);
  const arrivals = conventions.flatMap((convention) => [
    ...whole(maze, pieces, convention, conventions, false),
    ...whole(maze, lists.filter(isCorners), convention, conventions, true),
  ]);
  const longest = lists.reduce((a, b) => (b.length >= a.length ? b : a), []);
  // A table of small numbers reads as pairs too, but as the same few again and again.
  const isList = longest.length > 2 && 2 * new Set(longest.map(keyOf)).size > longest.length;
  return isList ? [...arrivals, ...faults(maze, longest, conventions)] : arrivals;
}

/** Returns the lists that are a legal route from the start to the goal. Either end may be left out. */
function whole(
  maze: PlainMaze,
  lists: readonly Point[][],
  convention: Convention,
  conventions: readonly Convention[],
  atCorners: boolean,
): Answer[] {
  const form = convention.name + (atCorners ? ', at the corners' : '');
  const fitting = lists.filter((list) => gapsAtEnds(maze, list, convention).every((gap) => gap <= 1));
  return fitting.slice(-MAX_LISTS).flatMap((list) => {
    const points = placed(list, convention);
    if (points.some(({ x, y }) => squareAt(maze.grid, x, y) < 0)) return [];
    const traced = walk(maze, points, convention.stride, atCorners);
    const repeats = atCorners && new Set(traced.route.map(keyOf)).size < traced.route.length;
    if (repeats || !reachesGoal(traced)) return [];
    const rival = rivalsOf(maze, list, convention, conventions)
      .map((other) => walk(maze, placed(list, other), other.stride, atCorners))
      .find((other) => !reachesGoal(other));
    return { ...traced, way: 'coordinates', form, isSure: list.length > 2, rival };
  });
}

/** Returns the conventions that are no odder than this one, and that neither the list's ends nor its shape rule out. */
function rivalsOf(
  maze: PlainMaze,
  list: readonly Point[],
  convention: Convention,
  conventions: readonly Convention[],
): Convention[] {
  const { grid } = maze;
  const gapOf = (each: Convention): number => gapsAtEnds(maze, list, each).reduce((a, b) => a + b);
  const isWinding = list.filter((_, index) => index > 1 && turnsBefore(list, index)).length >= MIN_TELLING;
  const wallsOn = (each: Convention): number =>
    joinUp(placed(list, each), Infinity).filter(({ x, y }) => !isOpen(grid, squareAt(grid, x, y))).length;
  return conventions
    .filter((other) => other !== convention && other.oddness <= convention.oddness)
    .filter((other) => gapOf(other) <= gapOf(convention))
    .filter((other) => !isWinding || wallsOn(other) < MIN_TELLING);
}

/** Reads a list under each convention that puts one of its ends in place. Only those that fit it best are sure. */
function faults(maze: PlainMaze, list: readonly Point[], conventions: readonly Convention[]): Answer[] {
  const { grid } = maze;
  const readings = conventions.flatMap((convention) => {
    const [head, tail] = gapsAtEnds(maze, list, convention);
    if (head > 1 && tail > 1) return [];
    const points = placed(list, convention);
    const open = points.filter(({ x, y }) => isOpen(grid, squareAt(grid, x, y))).length / points.length;
    const found = walk(maze, points, convention.stride, false);
    const traced = found.kind === 'jump' && isSearchOrder(list) ? unclear(SEARCH_ORDER) : found;
    const isAnchored = head + tail === 0 || (head === 0 && open >= 0.75);
    const fit = isAnchored ? 1 + Number(tail === 0) + open : 0;
    return { traced, fit, form: convention.name };
  });
  const bestFit = Math.max(1, ...readings.map(({ fit }) => fit));
  return readings
    .filter(({ traced }) => !reachesGoal(traced))
    .map(({ traced, fit, form }) => ({ ...traced, way: 'coordinates', form, isSure: fit === bestFit }));
}

function walk(maze: PlainMaze, points: readonly Point[], stride: Stride, atCorners: boolean): Trace {
  const [start, goal] = endsOf(maze);
  const [first, last] = [start, goal].map((end) => (stride === 2 ? cellOf(maze.grid, end) : end));
  const tail = points[points.length - 1];
  const isNear = distance(tail, last) <= stride;
  const route = joinUp([start, first, ...points], atCorners ? Infinity : stride);
  const completed = isNear ? follow(maze, joinUp([...route, last, goal], stride)) : undefined;
  // The step that we added is not the solver's, so it cannot be the bad one.
  return completed && reachesGoal(completed) ? completed : follow(maze, route);
}

/** Counts the steps from the start to where a list begins, and from where it ends to the goal. */
function gapsAtEnds(maze: PlainMaze, list: readonly Point[], convention: Convention): number[] {
  const tips = placed([list[0], list[list.length - 1]], convention);
  return endsOf(maze).map((end, index) => {
    const from = convention.stride === 2 ? cellOf(maze.grid, end) : end;
    return distance(from, tips[index]) / convention.stride;
  });
}

function placed(list: readonly Point[], convention: Convention): Point[] {
  const points = list.map((pair) => convention.place(pair));
  return convention.isBackwards ? points.reverse() : points;
}

function conventionsFor({ grid }: PlainMaze): Convention[] {
  const conventions: Convention[] = [];
  for (const stride of stridesOf(grid))
    for (const isBottomUp of [false, true])
      for (const base of [0, 1])
        for (const isBackwards of [false, true])
          for (const isRowFirst of [true, false]) {
            const name = [
              `listed as ${isRowFirst ? '(row, column)' : '(column, row)'} from ${base}`,
              ...(stride === 2 ? ['in cells'] : []),
              ...(isBottomUp ? ['from the bottom'] : []),
              ...(isBackwards ? ['backwards'] : []),
            ].join(', ');
            const scale = (value: number): number => (value - base) * stride + stride - 1;
            const place = (pair: Point): Point => {
              const [x, y] = isRowFirst ? [pair.y, pair.x] : [pair.x, pair.y];
              return { x: scale(x), y: isBottomUp ? grid.height - 1 - scale(y) : scale(y) };
            };
            const oddness = stride - 1 + Number(isBottomUp) + Number(isBackwards);
            conventions.push({ name, stride, isBackwards, oddness, place });
          }
  return conventions;
}

/** Returns the runs of pairs that are written alike. A pair holds its first number as `x`. */
function listsIn(text: string): Point[][] {
  const groups = new Map<string, { end: number; pairs: Point[]; before: string[] }>();
  let previous: RegExpExecArray | undefined;
  for (const match of text.matchAll(NUMBER)) {
    const first = previous;
    previous = match;
    if (!first || match.index - first.index > MAX_SEPARATOR) continue;
    const between = text.slice(first.index + first[0].length, match.index);
    const separator = between.replace(/\s/g, '');
    if (!INSIDE_PAIR.test(separator) || (between.includes('\n') && !separator.startsWith(','))) continue;
    const group = groups.get(separator) ?? { end: 0, pairs: [], before: [] };
    groups.set(separator, group);
    if (first.index < group.end) continue;
    const before = text.slice(Math.max(group.end, first.index - MAX_SEPARATOR), first.index);
    group.before.push(before.replace(DIRECTION_WORD, '').replace(/\P{L}/gu, ''));
    group.pairs.push({ x: Number(first[0]), y: Number(match[0]) });
    group.end = match.index + match[0].length;
  }
  const lists: Point[][] = [];
  for (const { pairs, before } of groups.values()) {
    pairs.forEach((pair, index) => {
      // Words start a new list, unless they stand before every pair of it.
      const words = before[index];
      if (index === 0 || (words !== '' && words !== before[index - 1] && words !== before[index + 1]))
        lists.push([]);
      const list = lists[lists.length - 1];
      if (list.length === 0 || distance(pair, list[list.length - 1]) > 0) list.push(pair);
    });
  }
  return lists;
}

/** Cuts a list where it jumps, since a route may stand between other pairs, such as a size or the ends. */
function unbrokenPieces(list: readonly Point[]): Point[][] {
  const pieces: Point[][] = [];
  list.forEach((pair, index) => {
    const before = list[index - 1];
    if (index === 0 || (distance(before, pair) > 1 && !isDiagonal(before, pair))) pieces.push([]);
    pieces[pieces.length - 1].push(pair);
  });
  return pieces;
}

/** Says whether a list may name only the corners or the forks of a route: it always turns, or it mostly leaps. */
function isCorners(list: readonly Point[]): boolean {
  const leaps = list.filter((pair, index) => index > 0 && distance(list[index - 1], pair) > 1).length;
  return 2 * leaps >= list.length || list.every((_, index) => index < 2 || turnsBefore(list, index));
}

function turnsBefore(list: readonly Point[], index: number): boolean {
  return list[index].x !== list[index - 2].x && list[index].y !== list[index - 2].y;
}

/** Says whether each square lies next to some earlier one, as in the order of a search. */
function isSearchOrder(list: readonly Point[]): boolean {
  const seen = new Set<string>();
  const strays = list.filter(({ x, y }) => {
    const touches = [-1, 1].some(
      (step) => seen.has(keyOf({ x: x + step, y })) || seen.has(keyOf({ x, y: y + step })),
    );
    seen.add(keyOf({ x, y }));
    return !touches;
  });
  // A search that leaves out the start begins with several squares that touch only the start.
  return strays.every((stray) => distance(stray, list[0]) <= 2 && list.indexOf(stray) < 4);
}

function keyOf({ x, y }: Point): string {
  return `${x},${y}`;
}
