// One way to read what a solver printed, and where the route that it gives leads.
import { isOpen, type Point, pointOf, type Size, squareAt } from '../../core/grid/grid';
import type { PlainMaze } from '../../notations/notation';

export interface Answer extends Trace {
  readonly way: 'drawing' | 'coordinates' | 'directions' | 'length';
  /** Names the convention, as in "drawn with '*'". A solver keeps to one form on every maze. */
  readonly form: string;
  /** False if other output could read like this by chance. It then counts only for a solver known to use this form. */
  readonly isSure: boolean;
  /** Set if this reading arrives, but one that is at least as natural does not. Only a known form settles that. */
  readonly rival?: Trace;
}

export interface Trace {
  /**
   * - `arrives`: every step is legal, and the last is onto the goal. `diagonal` is the same with diagonal steps.
   * - `wall`, `jump`: the route's last step is onto a wall or off the maze, or to a square that is not the next.
   * - `short`: every step is legal, but the route ends before the goal.
   * - `length`: no route has the length that is given.
   * - `unclear`: it may not be meant as a route, or follows rules that we do not know.
   */
  readonly kind: 'arrives' | 'diagonal' | 'wall' | 'jump' | 'short' | 'length' | 'unclear';
  /** The squares from the start, up to and with the first bad step. It is empty if only a length is given. */
  readonly route: readonly Point[];
  readonly steps: number;
  /** Says what is unclear, in a sentence. */
  readonly doubt?: string;
}

/** How many squares one step of a solver covers: 1, or 2 from a cell to the next. */
export type Stride = 1 | 2;

export function stridesOf({ width, height }: Size): Stride[] {
  return width % 2 === 1 && height % 2 === 1 ? [1, 2] : [1];
}

export function endsOf({ grid, player, destination }: PlainMaze): [start: Point, goal: Point] {
  return [pointOf(grid, player), pointOf(grid, destination)];
}

export function distance(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function isDiagonal(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) === 1 && Math.abs(a.y - b.y) === 1;
}

/** Returns the cell that an end is, or the one behind it if it is a gap in the border. */
export function cellOf({ width, height }: Size, { x, y }: Point): Point {
  return { x: Math.min(x | 1, width - 2), y: Math.min(y | 1, height - 2) };
}

export function reachesGoal({ kind }: Trace): boolean {
  return kind === 'arrives' || kind === 'diagonal';
}

export function unclear(doubt: string): Trace {
  return { kind: 'unclear', route: [], steps: 0, doubt };
}

/** Fills in the squares between points that lie in a straight line, at most `reach` apart. It drops repeats. */
export function joinUp(points: readonly Point[], reach: number): Point[] {
  const joined = points.slice(0, 1);
  for (const to of points) {
    const from = joined[joined.length - 1];
    const length = distance(from, to);
    if (length > reach || (from.x !== to.x && from.y !== to.y)) joined.push(to);
    else {
      const [dx, dy] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
      for (let step = 1; step <= length; step++)
        joined.push({ x: from.x + dx * step, y: from.y + dy * step });
    }
  }
  return joined;
}

/** Walks squares that begin with the start. One more step after the goal, as out of the maze, does no harm. */
export function follow(maze: PlainMaze, points: readonly Point[]): Trace {
  const { grid } = maze;
  const [, goal] = endsOf(maze);
  const upTo = (steps: number, kind: Trace['kind']): Trace => ({
    kind,
    steps,
    route: points.slice(0, steps + 1),
  });
  const between = points.slice(1, -1).map(({ x, y }) => squareAt(grid, x, y));
  if (between.length > 1 && between.every((square) => square >= 0 && !isOpen(grid, square)))
    return unclear(
      'The whole route lies on what was read as wall, so wall and floor may have been mixed up.',
    );
  let hasDiagonals = false;
  for (let step = 1; step < points.length; step++) {
    const [from, to] = [points[step - 1], points[step]];
    if (isDiagonal(from, to)) hasDiagonals = true;
    else if (distance(from, to) > 1) {
      const wraps =
        (from.y === to.y && distance(from, to) === grid.width - 1) ||
        (from.x === to.x && distance(from, to) === grid.height - 1);
      return wraps ? unclear(WRAPS) : upTo(step, 'jump');
    }
    if (!isOpen(grid, squareAt(grid, to.x, to.y))) return upTo(step, 'wall');
    if (distance(to, goal) === 0 && step >= points.length - 2)
      return upTo(step, hasDiagonals ? 'diagonal' : 'arrives');
  }
  if (points.some((point) => distance(point, goal) === 0))
    return unclear('The route reaches the goal, and then goes on.');
  return upTo(points.length - 1, 'short');
}

export const WRAPS = 'The route leaves by one edge and comes back by the other, which its task may allow.';
