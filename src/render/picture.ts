import type { Board, Goal } from '../core/game';
import type { Point } from '../core/grid/grid';
import { traceRoute } from '../core/history';
import type { Deadline, Task } from '../core/task';
import { UserError } from '../core/user-error';
import { toSvg } from './svg';

/** The seed for drawing a route on a random game, unless the user gives one. */
export const PICTURE_SEED = 1;

/** The corners of a winning route from the start. Throws a `UserError` if there is none. */
export function* routeOn(board: Board, goal: Goal, seed: number, deadline: Deadline): Task<Point[]> {
  const play = board.start(seed);
  const { commands, reason } = yield* play.solve(goal, deadline);
  if (reason) throw new UserError(`There is no route to draw. ${reason}`);
  return yield* traceRoute(play, commands);
}

/** A board as SVG, with the route for a goal if one is given. */
export function* pictureOf(
  board: Board,
  goal: Goal | undefined,
  seed: number,
  deadline: Deadline,
): Task<string> {
  if (!goal) return toSvg(board.picture(), board.name);
  return toSvg(
    board.start(seed).scene('everything'),
    board.name,
    yield* routeOn(board, goal, seed, deadline),
  );
}
