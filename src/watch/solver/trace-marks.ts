// Puts marked squares in the order of a route.
import { DIRECTIONS, DX, DY, isOpen, NOWHERE, type Point, pointOf, squareAt } from '../../core/grid/grid';
import { sidesOf } from '../../notations/gaps';
import type { PlainMaze } from '../../notations/notation';
import { cellOf, distance, endsOf, follow, joinUp, type Trace, type Stride, unclear, WRAPS } from './answer';

/** The search for an order gives up after taking back this many steps. */
const MAX_RETREATS = 50_000;
const BRANCHES =
  'The marks on the maze branch, so the route cannot be told from the squares that were explored.';

const STRAIGHT: readonly Point[] = DIRECTIONS.map((way) => ({ x: DX[way], y: DY[way] }));
const SLANTED: readonly Point[] = [-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x, y })));

type Neighbours = (square: number) => number[];

/** `marked` leaves out the ends. With a stride of 2, only the marks on cells count. */
export function traceMarks(maze: PlainMaze, marked: readonly number[], stride: Stride): Trace {
  const { grid } = maze;
  const [start, goal] = endsOf(maze);
  const [from, to] = [start, goal]
    .map((end) => (stride === 2 ? cellOf(grid, end) : end))
    .map(({ x, y }) => squareAt(grid, x, y));
  const squares = new Set([from, to, ...marked.filter((square) => stride === 1 || isCell(maze, square))]);
  const stepping =
    (moves: readonly Point[], throughWalls: boolean): Neighbours =>
    (square) => {
      const { x, y } = pointOf(grid, square);
      return moves.flatMap((move) => {
        const next = squareAt(grid, x + move.x * stride, y + move.y * stride);
        const isClear = isOpen(grid, next) && isOpen(grid, squareAt(grid, x + move.x, y + move.y));
        return next !== NOWHERE && squares.has(next) && (throughWalls || isClear) ? next : [];
      });
    };
  const walk = (order: readonly number[]): Trace => {
    const points = order.map((square) => pointOf(grid, square));
    return follow(maze, joinUp([start, ...points, ...(order.at(-1) === to ? [goal] : [])], stride));
  };

  const legal = stepping(STRAIGHT, false);
  const reached = spread(from, legal);
  if (reached.has(to)) {
    const order = reached.size === squares.size ? coverAll(from, to, squares.size, legal) : undefined;
    return order ? walk(order) : unclear(BRANCHES);
  }
  for (const neighbours of [stepping([...STRAIGHT, ...SLANTED], false), stepping(STRAIGHT, true)]) {
    const parents = spread(from, neighbours);
    if (parents.has(to)) return walk(wayTo(to, parents));
  }
  const trail = wayTo([...reached.keys()][reached.size - 1], reached);
  if (trail.length < reached.size) return unclear(BRANCHES);
  const tip = trail[trail.length - 1];
  const away = (square: number): number => distance(pointOf(grid, square), pointOf(grid, tip));
  const rest = [...squares].filter((square) => square !== to && !reached.has(square));
  if (rest.length === 0) return walk(trail);
  const isAtEdge = (square: number): boolean => sidesOf(grid, square).length > 0;
  const isAcross = (square: number): boolean =>
    isAtEdge(square) && [grid.width - 1, (grid.height - 1) * grid.width].includes(Math.abs(square - tip));
  if (isAtEdge(tip) && [...rest, to].some(isAcross)) return unclear(WRAPS);
  return walk([...trail, rest.reduce((a, b) => (away(b) < away(a) ? b : a))]);
}

export function isCell({ grid }: PlainMaze, square: number): boolean {
  const { x, y } = pointOf(grid, square);
  return x % 2 === 1 && y % 2 === 1;
}

/** Returns the square before each one that can be reached, the nearest first. */
function spread(from: number, neighbours: Neighbours): Map<number, number> {
  const parents = new Map([[from, NOWHERE]]);
  for (const square of parents.keys())
    for (const next of neighbours(square)) if (!parents.has(next)) parents.set(next, square);
  return parents;
}

function wayTo(end: number, parents: ReadonlyMap<number, number>): number[] {
  const way: number[] = [];
  for (let square = end; square !== NOWHERE; square = parents.get(square) ?? NOWHERE) way.push(square);
  return way.reverse();
}

/**
 * Finds a route that takes in every square once. A route that touches itself leaves a choice, and then the square
 * with the fewest ways on is tried first.
 */
function coverAll(from: number, to: number, size: number, neighbours: Neighbours): number[] | undefined {
  const order = [from];
  const used = new Set(order);
  const free = (square: number): number[] => neighbours(square).filter((next) => !used.has(next));
  const choicesAt = (square: number): number[] => {
    if (square === to) return [];
    const ways = free(square).filter((next) => next !== to || order.length === size - 1);
    // A square with one way left must be entered now, or it would be a dead end.
    const forced = ways.filter((next) => next !== to && free(next).length < 2);
    if (forced.length > 0) return forced.length === 1 ? forced : [];
    return ways.sort((a, b) => free(b).length - free(a).length);
  };
  const choices = [choicesAt(from)];
  for (let retreats = 0; order.length < size;) {
    const next = choices[choices.length - 1].pop();
    if (next === undefined) {
      used.delete(order.pop() ?? NOWHERE);
      choices.pop();
      if (order.length === 0 || ++retreats > MAX_RETREATS) return undefined;
    } else {
      order.push(next);
      used.add(next);
      choices.push(choicesAt(next));
    }
  }
  return order;
}
