// Finds where a maze starts and where it ends: by marks, and else by gaps in the border.
import { distancesFrom, UNREACHED } from '../core/grid/distances';
import { type Grid, isOpen, squaresWith } from '../core/grid/grid';
import { runSync } from '../core/task';
import { BLANK, border, type Drawing } from './drawing';
import { nameMark } from './walls';

export interface End {
  readonly square: number;
  /** What showed it, such as "'S'" or "the gap". */
  readonly sign: string;
}

export interface Ends {
  readonly from?: End;
  readonly to?: End;
}

/** The marks for start and goal that go together, the surest first. Either case will do. */
const PAIRS = [
  '&@',
  'SE',
  'SG',
  'SF',
  'AB',
  'AZ',
  'PG',
  'PE',
  'ST',
  'SD',
  'SX',
  'BE',
  'EX',
  'MC',
  'IO',
  '@$',
  '23',
];
const LONE_STARTS = [...'&SAP'];
const LONE_GOALS = [...'@EGFBZ'];
/** A goal may be an area, or one of several exits. */
const MAX_GOAL_SQUARES = 16;
/** A border with more gaps, or with wider ones, is open ground. */
const MAX_GAPS = 4;
const MAX_GAP_WIDTH = 4;

/** `grid` has the drawing's walls. `start` is the one that the user chose, if any. */
export function findEnds(drawing: Drawing, grid: Grid, start: End | undefined): Ends {
  const marked = (letter: string, most: number = 1): End[] => squaresMarked(drawing, grid, letter, most);
  const pair = PAIRS.find((letters) => [...letters].every((letter) => marked(letter).length > 0));
  const firstOf = (letters: readonly string[], most?: number): End[] =>
    letters.map((letter) => marked(letter, most)).find((ends) => ends.length > 0) ?? [];

  const goals = pair ? marked(pair[1]) : firstOf(LONE_GOALS, MAX_GOAL_SQUARES);
  const known = { from: firstOf(pair ? [pair[0]] : LONE_STARTS).at(0), to: goals.at(0) };
  const byMarks = fillFromLoneMarks(drawing, grid, known);
  const ends = { ...byMarks, from: start ?? byMarks.from };
  const { from, to } = ends.from && ends.to ? ends : fillFromGaps(grid, ends);
  return { from, to: from && goals.length > 1 ? byDistance(grid, from, goals, 'nearest') : to };
}

/** Picks the nearest or the farthest of some squares that can be reached, and else the first. */
export function byDistance(grid: Grid, from: End, ends: readonly End[], which: 'nearest' | 'farthest'): End {
  const distances = runSync(distancesFrom(grid, [from.square]));
  const sign = which === 'nearest' ? 1 : -1;
  const reached = ends.filter(({ square }) => distances[square] !== UNREACHED);
  const best = reached.reduce(
    (a, b) => (sign * distances[b.square] < sign * distances[a.square] ? b : a),
    reached[0] ?? ends[0],
  );
  return { square: best.square, sign: `the ${which} ${best.sign}` };
}

/** Returns the open squares that have a letter in one case. There are none if more than `most` have it. */
function squaresMarked(drawing: Drawing, grid: Grid, letter: string, most: number): End[] {
  for (const mark of [letter, letter.toLowerCase()]) {
    if (drawing.count(mark) === 0 || drawing.count(mark) > most) continue;
    const squares = squaresWith(drawing.grid, drawing.tileOf(mark));
    if (isOpen(grid, squares[0])) return squares.map((square) => ({ square, sign: nameMark(mark) }));
  }
  return [];
}

/** If just two open squares have a mark that no other has, they are the ends. The lower number, or else the earlier, is the start. */
function fillFromLoneMarks(drawing: Drawing, grid: Grid, { from, to }: Ends): Ends {
  const lone = [...drawing.counts.keys()]
    .filter((mark) => drawing.count(mark) === 1 && mark !== BLANK)
    .sort((a, b) => Number(a) - Number(b) || 0)
    .flatMap((mark) => squaresMarked(drawing, grid, mark, 1));
  const free = lone.filter(({ square }) => square !== from?.square && square !== to?.square);
  const isPair = lone.length === 2 && free.length === [from, to].filter((end) => !end).length;
  return isPair ? { from: from ?? free[0], to: to ?? free.at(-1) } : { from, to };
}

/** The gaps are taken only if there is exactly one for each end that is missing. A gap that the other end cannot reach does not count. */
function fillFromGaps(grid: Grid, { from, to }: Ends): Ends {
  const known = from ?? to;
  const distances = known && runSync(distancesFrom(grid, [known.square]));
  const gaps = gapsOf(grid)
    .filter((gap) => !known || (!gap.includes(known.square) && distances?.[gap[0]] !== UNREACHED))
    .map((gap) => ({ square: gap[gap.length >> 1], sign: 'the gap' }))
    .sort((a, b) => a.square - b.square);
  if (gaps.length !== (known ? 1 : 2)) return { from, to };
  // A maze with one gap on its left and one on its right is walked from the left.
  if (gaps[1]?.square % grid.width === 0) gaps.reverse();
  return { from: from ?? gaps[0], to: to ?? gaps.at(-1) };
}

/** Returns the runs of open squares in the border. There are none unless the border is a wall with a few short gaps. */
function gapsOf(grid: Grid): number[][] {
  const gaps: number[][] = [];
  let isInGap = false;
  for (const square of border(grid)) {
    const open = isOpen(grid, square);
    if (open && !isInGap) gaps.push([]);
    if (open && (gaps[gaps.length - 1].push(square) > MAX_GAP_WIDTH || gaps.length > MAX_GAPS)) return [];
    isInGap = open;
  }
  // The border closes at the top left, so a gap round that corner was found in two parts.
  if (isInGap && gaps.length > 1 && gaps[0][0] === 0) gaps[0].unshift(...(gaps.pop() ?? []));
  return gaps;
}
