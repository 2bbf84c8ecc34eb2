// Finds a program's axes and its words for each result, from a few games whose outcome is certain.
//
// Every game starts in the middle with the same moves, so two outputs differ only in the words for their results.

import { type Direction, DIRECTIONS, DX, DY, type Point } from '../../../core/grid/grid';
import type { Run } from '../../../programs/program';
import { excerpt } from '../../../core/text/excerpt';
import { splitLines } from '../../../core/text/lines';
import { type Minefield, PointSet } from '../field';
import type { Result } from '../rules';
import { type Axes, OUR_AXES } from './templates';

export interface Dialect {
  readonly axes: Axes;
  /** A result that the program has no words of its own for is left out. Each number in the words is a 0. */
  readonly words: Readonly<Partial<Record<Result, string>>>;
}

export type Play = (field: Minefield, moves: readonly string[], axes: Axes) => Promise<Run>;

const REACH = 4;
const MOVES = new Array<string>(REACH).fill('m');
const MIDDLE = REACH + 2;
const SIDE = 2 * MIDDLE + 1;

/** The square at which the moves end, if North were that way. */
const reached = (direction: Direction): Point => ({
  x: MIDDLE + REACH * DX[direction],
  y: MIDDLE - REACH * DY[direction],
});

const OPEN: Minefield = {
  width: SIDE,
  height: SIDE,
  start: { x: MIDDLE, y: MIDDLE },
  heading: 0,
  exit: { x: 1, y: 1 },
  mines: new PointSet([{ x: 0, y: 0 }]),
};
const MINED: Minefield = { ...OPEN, mines: new PointSet(DIRECTIONS.map(reached)) };
/** The moves go two squares past the edge, in case the program takes one of them for the board's. */
const SMALL: Minefield = { ...OPEN, width: 5, height: 5, start: { x: 2, y: 2 } };
/** The moves stay on this board, unless its width is taken for its height. */
const TALL: Minefield = { ...OPEN, width: 3, start: { x: 1, y: 0 }, exit: { x: 0, y: 1 } };

export function withoutNumbers(text: string): string {
  return text.replace(/-?\d+/g, '0');
}

/** Returns the dialect, or says why there is none. `isDeaf` says that the program did not react to the files at all. */
export async function findDialect(play: Play): Promise<Dialect | { failure: string; isDeaf: boolean }> {
  const linesOf = async (field: Minefield, axes: Axes = OUR_AXES): Promise<string[]> =>
    wordyLines(await play(field, MOVES, axes));
  const open = await play(OPEN, MOVES, OUR_AXES);
  const danger = wordyLines(open);
  const failure = (problem: string, isDeaf: boolean): { failure: string; isDeaf: boolean } => {
    const ending = open.abnormalEnd?.message ?? open.crash;
    const printed = open.printed.trim()
      ? ['For a run that ends on a plain tile, it printed:', ...excerpt(open.printed, 10)]
      : ['It printed nothing.'];
    return {
      failure: [problem, ...printed, ...(ending ? [ending] : [])].join('\n'),
      isDeaf,
    };
  };
  if (open.abnormalEnd) return { failure: open.abnormalEnd.message, isDeaf: false };

  const mined = await linesOf(MINED);
  const mine = newLine(mined, danger);
  if (!mine)
    return failure(
      'The program prints the same with and without a mine in its way, so the templates may not fit it.',
      true,
    );
  let exit: string | undefined;
  let axes = OUR_AXES;
  for (const direction of [2, 0, 3, 1] as const) {
    exit = newLine(await linesOf({ ...OPEN, exit: reached(direction) }), danger);
    if (!exit) continue;
    axes = { isFlipped: direction >= 2, swapsPoints: direction % 2 === 1, swapsSize: false };
    break;
  }
  if (!exit || exit === mine)
    return failure('No exit in front of the turtle, on any side, gives a result of its own.', false);

  const plain = newLine(danger, mined);
  if (!plain) return failure('The program has no words for a run that ends on a plain tile.', false);
  if (axes.swapsPoints && !(await linesOf(TALL, axes)).includes(plain)) axes = { ...axes, swapsSize: true };
  const edge = newLine(await linesOf(SMALL), [...danger, mine, exit]);
  const [dangerWords, mineWords, exitWords, edgeWords] = ownWords([
    plain,
    mine,
    exit,
    ...(edge ? [edge] : []),
  ]);
  return { axes, words: { danger: dangerWords, mine: mineWords, exit: exitWords, edge: edgeWords } };
}

/** A line without a word of three letters is part of a drawing, or a list of moves. */
function wordyLines({ printed }: Run): string[] {
  return splitLines(printed.slice(-10_000))
    .filter((line) => /\p{L}{3}/u.test(line))
    .map((line) => withoutNumbers(line.trim()));
}

function newLine(lines: readonly string[], known: readonly string[]): string | undefined {
  return lines.findLast((line) => !known.includes(line));
}

/** Takes off the words that all the lines start or end with, such as 'Sequence 0:' or an echo of the moves. */
function ownWords(lines: readonly string[]): string[] {
  const words = lines.map((line) => line.split(' '));
  const allShare = (at: number): boolean =>
    words.every((list) => list.length > 1 && list.at(at) === words[0].at(at));
  while (allShare(0)) for (const list of words) list.shift();
  while (allShare(-1)) for (const list of words) list.pop();
  return words.map((list) => list.join(' '));
}
