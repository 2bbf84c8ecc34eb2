// The marks that are neither wall nor floor: the ends, and gold.
import { distancesFrom, UNREACHED } from '../../core/grid/distances';
import { type Grid, isOpen, squareAt } from '../../core/grid/grid';
import { runSync } from '../../core/task';
import { gapsOf, sidesOf } from '../gaps';
import { BLANK, type Drawing, nameMark } from '../layouts/drawing';
import type { ChosenEnds, End, EndName, Ends } from '../notation';
import type { Key } from './key';

interface MarkedEnds {
  readonly ends: Ends;
  /** The mark of each end. It is known too if the user chose a square whose mark no other has. */
  readonly marks: Readonly<Partial<Record<EndName, string>>>;
  /** Set if marks may give an end that was not found, so that a gap is no safe stand-in. */
  readonly isUnclear?: boolean;
}

/** The marks for start and goal that go together, the surest first. Either case will do, and so will full-width letters. */
const PAIRS = '&@ SE SG SF AB AZ PG PE ST SD SX S@ A@ P@ BE EX MC RC IO IF IX @G @E @F @X @$ 23'.split(' ');
const LONE_STARTS = [...'&SAP@🐭🐁🐀🚶🏃😀🙂🤖🐢🟢', 'start'];
const LONE_GOALS = [...'EGFBZ🧀🏁🚪🎯🏆🚩🔴', 'end', 'goal', 'exit'];
const TREASURES = ['$', '*'];
/** A goal may be an area, or one of several exits. */
const MAX_GOAL_SQUARES = 16;

/** Returns the gold that each mark stands for: Pac-Man's dots, the `C` of a `.ber` map, or digits among this game's own marks. */
export function goldMarks(drawing: Drawing, walls: readonly string[]): Map<string, number> {
  const once = (mark: string): boolean => drawing.count(mark) === 1;
  let piles: [string, number][] = [];
  if (walls.includes('%') && once('P')) piles = [['.', 1]];
  else if (walls.includes('1') && once('P') && drawing.count('E') > 0) piles = [['C', 1]];
  else if (walls.includes('#') && once('&') && once('@'))
    piles = [...'123456789'].map((digit) => [digit, Number(digit)]);
  return new Map(piles.filter(([mark]) => drawing.count(mark) > 0 && !walls.includes(mark)));
}

/** `grid` has the drawing's walls. */
export function findMarkedEnds(
  drawing: Drawing,
  grid: Grid,
  key: Key,
  chosen: ChosenEnds,
  hasDots: boolean,
): MarkedEnds {
  if (key.hasNoEnds) return { ends: {}, marks: {} };
  const squaresOf = (mark: string | undefined): number[] =>
    mark === undefined ? [] : drawing.squaresOf(mark);
  const found = hasDots ? { from: 'P', to: '.' } : findMarks(drawing, grid, key);
  const endAt = (square: number, sign: string): End => ({ square, given: 'mark', sign });
  const [from] = squaresOf(found.from).map((square) => endAt(square, nameMark(found.from ?? '')));
  const goals = squaresOf(found.to);
  const start = chosen.from ? squareAt(grid, chosen.from.x, chosen.from.y) : from?.square;
  const sign = hasDots ? 'dot' : nameMark(found.to ?? '');
  let to: End | undefined;
  if (goals.length === 1) to = endAt(goals[0], hasDots ? 'the dot' : sign);
  else if (goals.length > 1) {
    const which = hasDots ? 'farthest' : 'nearest';
    const isKnown = start !== undefined && isOpen(grid, start);
    to = isKnown
      ? endAt(byDistance(grid, start, goals, which), `the ${which} ${sign}`)
      : endAt(goals[0], sign);
  }
  const markUnder = (name: EndName): string | undefined => {
    const point = chosen[name];
    const mark = point && drawing.markAt(squareAt(grid, point.x, point.y));
    const isOwn =
      mark && mark !== BLANK && drawing.count(mark) === 1 && mark !== found.from && mark !== found.to;
    return isOwn ? mark : undefined;
  };
  return {
    ends: { from, to },
    marks: { from: found.from ?? markUnder('from'), to: found.to ?? markUnder('to') },
    isUnclear: 'isUnclear' in found && found.isUnclear,
  };
}

function findMarks(
  drawing: Drawing,
  grid: Grid,
  key: Key,
): { from?: string; to?: string; isUnclear: boolean } {
  const squareOf = (mark: string): number => drawing.firstSquareOf(mark);
  const rare = drawing.ranked.filter(
    (mark) => mark !== BLANK && drawing.count(mark) <= MAX_GOAL_SQUARES && isOpen(grid, squareOf(mark)),
  );
  const find = (name: string | undefined, most: number = 1): string | undefined =>
    [name, name?.toUpperCase(), name?.toLowerCase()]
      .flatMap((form) => rare.filter((mark) => mark === form || mark.normalize('NFKC') === form))
      .find((mark) => drawing.count(mark) <= most);
  const firstOf = (names: readonly string[], most?: number): string | undefined =>
    names.map((name) => find(name, most)).find((mark) => mark !== undefined);

  const pair = PAIRS.find(([from, to]) => find(from) && find(to));
  let from = find(key.from) ?? (pair ? find(pair[0]) : firstOf(LONE_STARTS));
  let to = find(key.to) ?? (pair ? find(pair[1]) : firstOf(LONE_GOALS, MAX_GOAL_SQUARES));
  if (from === to) [from, to] = find(key.from) ? [from, undefined] : [undefined, to];
  const lone = rare.filter((mark) => drawing.count(mark) === 1 && !['.', '0', '?'].includes(mark));
  // By itself in the border, `@` is the way out, as it is in our own mazes.
  if (from === '@' && !to && lone.length === 1 && sidesOf(grid, squareOf(from)).length > 0)
    [from, to] = [undefined, from];
  if (!to && lone.length === 1 && !from) to = firstOf(TREASURES);

  // If just two marks stand once each, they are the ends. One of them, or else their values, must show which is which.
  const free = lone.filter((mark) => mark !== from && mark !== to).sort((a, b) => Number(a) - Number(b));
  const isPair =
    lone.length === 2 && free.length === [from, to].filter((mark) => !mark).length && free.length > 0;
  const hasSeveralStarts = !from && ['S', 's'].some((mark) => rare.includes(mark) && drawing.count(mark) > 1);
  if (!isPair || hasSeveralStarts) return { from, to, isUnclear: hasSeveralStarts };
  const isOtherGap = (gap: readonly number[]): boolean => !lone.some((mark) => gap.includes(squareOf(mark)));
  const isOrdered =
    free.length === 1 ? !gapsOf(grid).some(isOtherGap) : free.every((mark) => /^\d+$/.test(mark));
  return isOrdered
    ? { from: from ?? free[0], to: to ?? free.at(-1), isUnclear: false }
    : { from, to, isUnclear: true };
}

/** Picks the nearest or the farthest of some squares that can be reached, and else the first. */
function byDistance(
  grid: Grid,
  from: number,
  squares: readonly number[],
  which: 'nearest' | 'farthest',
): number {
  const distances = runSync(distancesFrom(grid, [from]));
  const sign = which === 'nearest' ? 1 : -1;
  const reached = squares.filter((square) => distances[square] !== UNREACHED);
  return reached.reduce(
    (a, b) => (sign * distances[b] < sign * distances[a] ? b : a),
    reached[0] ?? squares[0],
  );
}
