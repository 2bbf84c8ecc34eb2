// What any game gets from its view alone: walking by a click, and the position in words.
import { formatPoint, type Point } from '../core/grid/grid';
import { describeRuns, straightLine, WAYS } from '../core/grid/line-of-sight';
import type { History } from '../core/history';
import type { View } from '../core/view';

/** Returns the commands that walk to a point in a clear straight line, or none if there is no such line. */
export function commandsToReach({ game, play }: History, view: View, point: Point): string[] {
  const line = straightLine(view, point);
  if (!line) return [];
  if (play.walk) return play.walk(line.direction, line.steps);
  const control = game.controls.find(({ direction }) => direction === line.direction);
  return control ? new Array<string>(line.steps).fill(control.command) : [];
}

export function describePosition(view: View): string {
  if (view.describe) return view.describe();
  const stats = view.stats.map(({ label, value }) => `${label}: ${value}.`);
  return [`You are at ${formatPoint(view.actors[0])}.`, describeRuns(view, WAYS), ...stats].join(' ');
}
