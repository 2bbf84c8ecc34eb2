import { UNREACHED } from '../../core/grid/distances';
import { shortestRoute } from '../../core/grid/shortest';
import { type Goal, noSolution, OUT_OF_TIME, type Solution } from '../../core/solver';
import { type Deadline, type Task, until } from '../../core/task';
import { count } from '../../core/text/phrases';
import { MOST_GOLD } from '../shared/goals';
import { distancesIn } from './board';
import { richestRoute } from './gold';
import { goldAlong } from './gold/best-route';
import { MOVES } from './maze';
import type { MazePlay } from './play';
import { endOf } from './rules';

export const WALLED_OFF = 'The destination is walled off.';
export const NO_LIVES = 'The player has no lives.';

export function missingSteps(needed: number, steps: number): string {
  return `The shortest route takes ${count(needed, 'step')}, with ${steps} left: ${count(needed - steps, 'step is', 'steps are')} missing.`;
}

export function* solveMaze({ state: maze }: MazePlay, goal: Goal, deadline: Deadline): Task<Solution> {
  const isForGold = goal.id === MOST_GOLD.id;
  if (maze.player === maze.destination)
    return {
      status: 'optimal',
      commands: [],
      totals: { gold: maze.gold },
      ...(isForGold && { bound: maze.gold }),
    };
  if (maze.lives === 0) return noSolution('unsolvable', NO_LIVES);
  const shortest = yield* until(deadline, shortestRoute(maze.grid, maze.player, maze.destination));
  if (!shortest) return OUT_OF_TIME;
  if (!shortest.route) return noSolution('unsolvable', WALLED_OFF);
  if (shortest.route.length > maze.steps)
    return noSolution('unsolvable', missingSteps(shortest.route.length, maze.steps));

  if (!isForGold) {
    const gold = maze.gold + goldAlong(maze, shortest.route);
    return { status: 'optimal', commands: commandsOf(shortest.route), totals: { gold } };
  }
  const { route, gold, bound } = yield* richestRoute(maze, distancesIn(maze), shortest.route, deadline, {
    shorten: true,
  });
  return {
    status: gold === bound ? 'optimal' : 'found',
    commands: commandsOf(route),
    totals: { gold: maze.gold + gold },
    bound: maze.gold + bound,
  };
}

function commandsOf(route: ArrayLike<number>): string[] {
  const commands = new Array<string>(route.length);
  for (let step = 0; step < route.length; step++) commands[step] = MOVES[route[step]];
  return commands;
}

/** Walls never change, so the board's own distances serve for every position on it. */
export function* isLost({ board, state: maze }: MazePlay): Task<boolean> {
  const end = endOf(maze);
  if (end) return end !== 'won';
  const needed = (yield* board.distances.toDestination())[maze.player];
  return needed === UNREACHED || needed > maze.steps;
}
