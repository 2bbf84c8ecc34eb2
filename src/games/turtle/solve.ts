// The shortest list of moves and turns, by breadth-first search over a tile and a heading.
// Memory is one byte a tile: for each heading, whether it was reached, and whether by moving.

import { type Direction, isOpen, neighbour, turned } from '../../core/grid/grid';
import { shortestRoute } from '../../core/grid/shortest';
import { IntList } from '../../core/int-list';
import { sizeError } from '../../core/limits';
import { noSolution, OUT_OF_TIME, type Solution } from '../../core/solver';
import { type Deadline, SLICE, type Task, until } from '../../core/task';
import { type Minefield, squareOf, toGrid } from './field';

export const CUT_OFF = 'Mines cut the turtle off from the exit.';

const REACHED = 0x01;
const BY_MOVING = 0x10;

export function* solveTurtle(field: Minefield, deadline: Deadline): Task<Solution> {
  const error = sizeError(field);
  if (error) return noSolution('gave-up', error);
  return (yield* until(deadline, search(field))) ?? OUT_OF_TIME;
}

function* search(field: Minefield): Task<Solution> {
  const grid = toGrid(field);
  const [start, exit] = [squareOf(field, field.start), squareOf(field, field.exit)];
  const visits = new Uint8Array(grid.tiles.length);
  let ring = new IntList();
  let next = new IntList();
  const reach = (square: number, heading: Direction, how: number): void => {
    if (visits[square] & (REACHED << heading)) return;
    visits[square] |= how << heading;
    next.push(square * 4 + heading);
  };

  reach(start, field.heading, REACHED);
  for (let work = 0; next.length > 0;) {
    [ring, next] = [next, ring];
    while (ring.length > 0) {
      const state = ring.pop();
      let square = state >> 2;
      let heading = (state & 3) as Direction;
      if (square === exit) {
        const commands: string[] = [];
        while (square !== start || heading !== field.heading) {
          const moved = visits[square] & (BY_MOVING << heading);
          commands.push(moved ? 'm' : 'r');
          if (moved) square = neighbour(grid, square, turned(heading, 2));
          else heading = turned(heading, -1);
        }
        return { status: 'optimal', commands: commands.reverse() };
      }
      const ahead = neighbour(grid, square, heading);
      if (isOpen(grid, ahead)) reach(ahead, heading, REACHED | BY_MOVING);
      reach(square, turned(heading, 1), REACHED);
      if (++work % SLICE === 0) yield;
    }
  }
  return noSolution('unsolvable', CUT_OFF);
}

/** Says whether mines are sure to cut off the exit. A board that is too large to search gives false. */
export function* isCutOff(field: Minefield): Task<boolean> {
  if (sizeError(field)) return false;
  const { route } = yield* shortestRoute(
    toGrid(field),
    squareOf(field, field.start),
    squareOf(field, field.exit),
  );
  return !route;
}
