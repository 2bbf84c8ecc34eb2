import type { Board, Goal } from '../engine/game';
import type { Point } from '../engine/grid';
import { traceRoute } from '../engine/playthrough';
import { Refusal } from '../engine/refusal';
import type { Deadline, Task } from '../engine/task';
import { toSvg } from './svg';

/** The seed for drawing a route on a random game, unless the user gives one. */
export const PICTURE_SEED = 1;

/** The corners of a winning route from the start. Throws a `Refusal` if there is none. */
export function* routeOn(board: Board, goal: Goal, seed: number, deadline: Deadline): Task<Point[]> {
  const play = board.start(seed);
  const { commands, reason } = yield* play.solve(goal, deadline);
  if (reason) throw new Refusal(`There is no route to draw. ${reason}`);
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
