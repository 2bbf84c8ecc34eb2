// Follows commands to see where they lead the player.
import { GameConsole } from './console';
import { type Game, solverOf } from './game';
import type { Point } from './grid/grid';
import type { Board, Options, Play } from './play';
import type { Goal } from './solver';
import { type Deadline, SLICE, type Task } from './task';

/** Tracing a command takes about as long as this many squares of a search. */
const WORK_PER_COMMAND = 16;

/** Returns the corners of the path that commands lead the player along. The console itself is not changed. */
export function* traceRoute(from: GameConsole, commands: readonly string[]): Task<Point[]> {
  const trial = from.fork();
  const corners = [playerOf(trial.play)];
  for (const [index, command] of commands.entries()) {
    if (trial.play.ending) break;
    trial.enter(command);
    extend(corners, playerOf(trial.play));
    if (((index + 1) * WORK_PER_COMMAND) % SLICE === 0) yield;
  }
  return corners;
}

/** Returns the ends of a path, and the points at which it turns. */
export function cornersOf(path: readonly Point[]): Point[] {
  const corners = path.slice(0, 1);
  for (const point of path) extend(corners, point);
  return corners;
}

export function playerOf(play: Play): Point {
  const [{ x, y }] = play.view().actors;
  return { x, y };
}

/** Adds a point to a path. A point that goes straight on replaces the last corner. */
function extend(corners: Point[], to: Point): void {
  const from = corners[corners.length - 1];
  if (to.x === from.x && to.y === from.y) return;
  const before = corners.at(-2);
  const goesStraightOn =
    before &&
    Math.sign(from.x - before.x) === Math.sign(to.x - from.x) &&
    Math.sign(from.y - before.y) === Math.sign(to.y - from.y);
  if (goesStraightOn) corners.pop();
  corners.push(to);
}

/** Finds a winning route from the start, and returns its corners, or the reason why there is none. */
export function* winningRoute(
  game: Game,
  board: Board,
  goal: Goal,
  options: Options,
  deadline: Deadline,
): Task<{ corners: Point[]; reason?: string }> {
  const play = game.start(board, options);
  const { commands, reason } = yield* solverOf(game).solve(play, goal, deadline);
  return { corners: reason ? [] : yield* traceRoute(new GameConsole(game, play), commands), reason };
}
