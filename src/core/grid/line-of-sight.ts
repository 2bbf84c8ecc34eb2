// Straight lines from the player, for walking by click and for describing a position.

import { count, list } from '../text/phrases';
import { COMPASS, type Direction, DIRECTIONS, DX, DY, type Point } from './grid';

/** The compass directions as they stand inside a sentence. */
export const WAYS: readonly string[] = COMPASS.map((name) => name.toLowerCase());

/** Whether a point of the scene is known to be safe to walk on. */
export type IsClear = (x: number, y: number) => boolean;

/** How many clear squares lie in a row from a point, up to `most`. */
export function clearRun(
  from: Point,
  direction: Direction,
  isClear: IsClear,
  most: number = Infinity,
): number {
  let run = 0;
  while (run < most && isClear(from.x + DX[direction] * (run + 1), from.y + DY[direction] * (run + 1))) run++;
  return run;
}

export function straightLine(
  from: Point,
  to: Point,
  isClear: IsClear,
): { direction: Direction; steps: number } | undefined {
  const steps = Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
  const direction = DIRECTIONS.find(
    (way) => from.x + DX[way] * steps === to.x && from.y + DY[way] * steps === to.y,
  );
  if (steps === 0 || direction === undefined || clearRun(from, direction, isClear, steps) < steps)
    return undefined;
  return { direction, steps };
}

/** "Open: up 2 squares and left 1 square. Blocked: right and down." `names` go clockwise from the top. */
export function describeRuns(runs: readonly number[], names: readonly string[]): string {
  const open = DIRECTIONS.filter((way) => runs[way] > 0).map(
    (way) => `${names[way]} ${count(runs[way], 'square')}`,
  );
  const blocked = DIRECTIONS.filter((way) => runs[way] === 0).map((way) => names[way]);
  return [open.length > 0 && `Open: ${list(open)}.`, blocked.length > 0 && `Blocked: ${list(blocked)}.`]
    .filter(Boolean)
    .join(' ');
}

/** "6 left and 2 up", or "here". */
export function describeOffset(from: Point, to: Point, names: readonly string[]): string {
  const parts: string[] = [];
  if (to.x !== from.x) parts.push(`${Math.abs(to.x - from.x)} ${names[to.x > from.x ? 1 : 3]}`);
  if (to.y !== from.y) parts.push(`${Math.abs(to.y - from.y)} ${names[to.y > from.y ? 2 : 0]}`);
  return list(parts) || 'here';
}
