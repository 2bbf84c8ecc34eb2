// Shows a verdict in plain text: the route on the maze, and what the solver printed.
import { isOpen, type Point, squareAt } from '../../core/grid/grid';
import { count } from '../../core/text/phrases';
import { printable, shorten } from '../../core/text/printable';
import type { Evidence } from '../../core/verification';
import { endsOf } from './answer';
import { colouredLines } from './colours';
import type { MazeFile } from './maze-file';
import type { SolverRun } from './run';
import type { Verdict } from './verdict';

/** Of a larger maze, the part round the bad step is shown. */
const WINDOW = { width: 71, height: 25 };
const MAX_LINES = 28;

/** Returns nothing if the solver gave no route. */
export function routeEvidence({ maze }: MazeFile, { route, badStep }: Verdict): Evidence[] {
  if (route.length === 0) return [];
  const { grid } = maze;
  const marks = new Map<number, string>();
  const put = ({ x, y }: Point, mark: string): unknown => marks.set(squareAt(grid, x, y), mark);
  for (const point of route) put(point, '*');
  endsOf(maze).forEach((end, index) => put(end, 'SG'[index]));
  const isOnMaze = badStep && squareAt(grid, badStep.to.x, badStep.to.y) >= 0;
  const focus = (isOnMaze ? badStep.to : badStep?.from) ?? route[route.length - 1];
  if (badStep) put(focus, '!');

  const span = (at: number, size: number, most: number): number[] => {
    const first = Math.max(0, Math.min(at - (most >> 1), size - most));
    return Array.from({ length: Math.min(size, most) }, (_, index) => first + index);
  };
  const [columns, rows] = [
    span(focus.x, grid.width, WINDOW.width),
    span(focus.y, grid.height, WINDOW.height),
  ];
  const markOf = (square: number): string => marks.get(square) ?? (isOpen(grid, square) ? ' ' : '#');
  const lines = rows.map((y) => columns.map((x) => markOf(squareAt(grid, x, y))).join(''));
  const part = columns.length * rows.length < grid.tiles.length ? `, from (${columns[0]}, ${rows[0]})` : '';
  return [{ title: `Its route from S to G${badStep ? ', with ! at that step' : ''}${part}`, lines }];
}

export function printedEvidence({ printed, errors }: Pick<SolverRun, 'printed' | 'errors'>): Evidence[] {
  const shown = lastLines('What it printed', printed);
  return errors.trim() === '' ? [shown] : [shown, lastLines('Its standard error', errors)];
}

/** Shows the last lines of a text. */
export function lastLines(title: string, text: string): Evidence {
  const lines = colouredLines(text.trimEnd());
  const left = lines.length - MAX_LINES;
  const shown = lines.slice(-MAX_LINES).map((line) => printable(shorten(line.text)));
  if (lines.length === 0) return { title, lines: ['(nothing)'] };
  return { title, lines: left > 0 ? [`(${count(left, 'line')} before these)`, ...shown] : shown };
}
