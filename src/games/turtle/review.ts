import type { Explanation, Verdict } from '../../core/game';
import { distancesFrom, UNREACHED } from '../../core/grid/distances';
import { formatPoint } from '../../core/grid/grid';
import { shortestRoute } from '../../core/grid/shortest';
import { sizeError } from '../../core/limits';
import type { Deadline, Task } from '../../core/task';
import { contains, type Span } from '../../core/text/edits';
import { count } from '../../core/text/phrases';
import { type Problem, Problems } from '../../core/text/problem';
import { type Minefield, squareOf, toGrid } from './field';
import type { SettingsSource } from './read';
import { CUT_OFF, solveTurtle } from './solve';

/** False also for a board that is too large to search. */
export function* exitIsCutOff(field: Minefield): Task<boolean> {
  if (sizeError(field)) return false;
  const { route } = yield* shortestRoute(
    toGrid(field),
    squareOf(field, field.start),
    squareOf(field, field.exit),
  );
  return !route;
}

export function reviewSettings({ json, exit }: SettingsSource, cutOff: boolean): Problem[] {
  const problems = new Problems(json.text);
  if (cutOff) problems.warn('cannot-be-won', `This board cannot be won. ${CUT_OFF} Remove a mine.`, exit);
  return problems.list();
}

export function* turtleVerdict(field: Minefield, deadline: Deadline): Task<Verdict> {
  const { status, commands } = yield* solveTurtle(field, deadline);
  if (status === 'unsolvable') return { winnable: false, text: 'Cannot be won · mines cut off the exit' };
  if (status === 'gave-up') return { winnable: false, text: 'Too large to solve' };
  const turns = commands.filter((command) => command === 'r').length;
  return {
    winnable: true,
    text: `Shortest ${count(commands.length, 'move')} · ${commands.length - turns} forward, ${count(turns, 'turn')}`,
  };
}

export function* explainSettings(
  { field, start, exit, mines }: SettingsSource,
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
