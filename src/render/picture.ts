import { type Game, previewOf } from '../core/game';
import type { Board, Options } from '../core/play';
import { winningRoute } from '../core/route';
import type { Goal } from '../core/solver';
import type { Deadline, Task } from '../core/task';
import { UserError } from '../core/user-error';
import { sceneOf } from '../core/view';
import type { OutputKind } from '../core/writer';
import { toSvg } from './svg';

/** The seed for drawing a route on a random game, unless the user gives one. */
export const PICTURE_SEED = 1;

/**
 * Draws a board as SVG, with the route for a goal if one is given.
 * @throws UserError if there is no such route, or the board is too large.
 */
export function* pictureOf(
  game: Game,
  board: Board,
  goal: Goal | undefined,
  options: Options,
  deadline: Deadline,
): Task<string> {
  if (!goal) return toSvg(sceneOf(previewOf(game, board, options.choices), game.tiles), board.name);
  const scene = sceneOf(game.start(board, options).view(), game.tiles);
  const { corners, reason } = yield* winningRoute(game, board, goal, options, deadline);
  if (reason) throw new UserError(`There is no route to draw. ${reason}`);
  return toSvg(scene, board.name, corners);
}

/** The kind of file that a picture may replace. */
export const PICTURE: OutputKind = {
  title: 'an SVG picture',
  extensions: ['.svg'],
  recognises: (text) => /^\s*(<\?xml[^>]*>\s*)?<svg\s/.test(text),
};
