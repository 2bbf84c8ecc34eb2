// Straight lines from the player, for walking by a click and for describing a position.
import { count, list } from '../text/phrases';
import { DIMMED, FIRST_OPEN } from '../tiles';
import type { View } from '../view';
import { COMPASS, type Direction, DIRECTIONS, DX, DY, NOWHERE, type Point, squareAt } from './grid';

/** The compass directions as they stand inside a sentence. */
export const WAYS: readonly string[] = COMPASS.map((name) => name.toLowerCase());

/** Counts the squares in a row from the player that are known to be open, up to `most`. */
function clearRun(view: View, direction: Direction, most: number = Infinity): number {
  const [{ x, y }] = view.actors;
  for (let run = 0; run < most; run++) {
    const square = squareAt(view, x + DX[direction] * (run + 1), y + DY[direction] * (run + 1));
    if (square === NOWHERE || (view.tileAt(square) & ~DIMMED) < FIRST_OPEN) return run;
  }
  return most;
}

/** Returns the way from the player to a point, if it lies in a clear straight line. */
export function straightLine(view: View, to: Point): { direction: Direction; steps: number } | undefined {
  const [from] = view.actors;
  const steps = Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
  const direction = DIRECTIONS.find(
    (way) => from.x + DX[way] * steps === to.x && from.y + DY[way] * steps === to.y,
  );
  if (steps === 0 || direction === undefined || clearRun(view, direction, steps) < steps) return undefined;
  return { direction, steps };
}

/** Says how far the player can walk each way: "Open: up 2 squares. Blocked: right, down and left." `names` go clockwise from the top. */
export function describeRuns(view: View, names: readonly string[]): string {
  const runs = DIRECTIONS.map((direction) => clearRun(view, direction));
  const open = DIRECTIONS.filter((way) => runs[way] > 0).map(
    (way) => `${names[way]} ${count(runs[way], 'square')}`,
  );
  const blocked = DIRECTIONS.filter((way) => runs[way] === 0).map((way) => names[way]);
  return [open.length > 0 && `Open: ${list(open)}.`, blocked.length > 0 && `Blocked: ${list(blocked)}.`]
    .filter(Boolean)
    .join(' ');
}

/** Says where one point lies from another: "6 left and 2 up", or "here". */
export function describeOffset(from: Point, to: Point, names: readonly string[]): string {
  const parts: string[] = [];
  if (to.x !== from.x) parts.push(`${Math.abs(to.x - from.x)} ${names[to.x > from.x ? 1 : 3]}`);
  if (to.y !== from.y) parts.push(`${Math.abs(to.y - from.y)} ${names[to.y > from.y ? 2 : 0]}`);
  return list(parts) || 'here';
}
