// What a search says about a minefield: the warning in its text, its verdict, and the hovers.
import type { Explanation } from '../../core/format';
import { distancesFrom, UNREACHED } from '../../core/grid/distances';
import { formatPoint } from '../../core/grid/grid';
import { sizeError } from '../../core/limits';
import { OUT_OF_TIME, TIMED_OUT, type Verdict } from '../../core/solver';
import type { Deadline, Task } from '../../core/task';
import { contains, type Span } from '../../core/text/edits';
import { count } from '../../core/text/phrases';
import { type Problem, Problems } from '../../core/text/problem';
import type { TurtleBoard } from './board';
import { squareOf, toGrid } from './field';
import { CUT_OFF, solveTurtle } from './solve';

export function* reviewSettings({ source, exitIsCutOff }: TurtleBoard): Task<Problem[]> {
  const problems = new Problems(source.json.text);
  if (yield* exitIsCutOff())
    problems.warn('cannot-be-won', `This board cannot be won. ${CUT_OFF} Remove a mine.`, source.exit);
  return problems.list();
}

export function* turtleVerdict({ field }: TurtleBoard, deadline: Deadline): Task<Verdict> {
  const solution = yield* solveTurtle(field, deadline);
  if (solution === OUT_OF_TIME) return TIMED_OUT;
  const { status, commands } = solution;
  if (status === 'unsolvable') return { winnable: 'no', text: 'Cannot be won · mines cut off the exit' };
  if (status === 'gave-up') return { winnable: 'unknown', text: 'Unknown · too large to solve' };
  const turns = commands.filter((command) => command === 'r').length;
  return {
    winnable: 'yes',
    text: `Shortest ${count(commands.length, 'move')} · ${commands.length - turns} forward, ${count(turns, 'turn')}`,
  };
}

export function* explainSettings(
  { field, source: { start, exit, mines } }: TurtleBoard,
  offset: number,
): Task<Explanation | undefined> {
  const isHere = (span: Span): boolean => contains(span, offset);
  const tile = [start, exit].find(isHere) ?? mines.find(isHere);
  if (!tile) return undefined;
  const kind = tile === start ? 'Start' : tile === exit ? 'Exit' : 'Mine';
  const note = (detail: string): Explanation => ({
    span: tile,
    title: `${kind} at ${formatPoint(tile)}`,
    detail,
  });
  if (tile === start || sizeError(field)) return note('(0, 0) is the bottom left, and North is y + 1.');

  // Measured from the tile, since a mine can be stepped on but not through.
  const distances = yield* distancesFrom(
    toGrid(field),
    [squareOf(field, tile)],
    squareOf(field, field.start),
  );
  const distance = distances[squareOf(field, field.start)];
  return note(
    distance === UNREACHED
      ? 'The turtle cannot reach it.'
      : `${count(distance, 'tile')} from the turtle, not counting turns.`,
  );
}
