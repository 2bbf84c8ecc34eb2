// Sets a run against the best possible, and finds the move with which it gave that up.
import { solverOf } from '../core/game';
import type { Play } from '../core/play';
import { better, type Goal, scoreFor, type Solution } from '../core/solver';
import type { Deadline, Task } from '../core/task';
import type { Referee } from './referee';

const MOVES_BETWEEN_PAUSES = 1000;

export interface Best {
  readonly score: number;
  readonly isProved: boolean;
}

/** What a run aimed for: the best score for a goal, or without `score` any win. */
export interface Aim {
  readonly goal: Goal;
  readonly score?: number;
}

export function scoreOf({ moves, play }: Referee, goal: Goal): number {
  return scoreFor(goal, moves.length, play.totals);
}

/** Returns the best score of any win that is known, the run's own included. */
export function* findBest(run: Referee, goal: Goal, deadline: Deadline): Task<Best | undefined> {
  const { game, board, options } = run.start;
  const { status, commands, totals, reason } = yield* solverOf(game).solve(
    game.start(board, options),
    goal,
    deadline,
  );
  const found = reason ? undefined : scoreFor(goal, commands.length, totals);
  const own = run.play.ending?.won ? scoreOf(run, goal) : undefined;
  if (found === undefined && own === undefined) return undefined;
  return { score: better(goal, found, own), isProved: status === 'optimal' };
}

/**
 * Returns the number, from 1, of the first move after which an aim was out of reach. The aim must be in reach at the
 * start. What is out of reach stays so, which allows a binary search. Gives undefined if no move gave the aim up, or if
 * the solver cannot prove which one did.
 */
export function* findMistake(run: Referee, aim: Aim, deadline: Deadline): Task<number | undefined> {
  const { game, board, options } = run.start;
  let inReach = { moves: 0, play: game.start(board, options) };
  let outOfReach = run.moves.length;
  if ((yield* isInReach(run, run.play.clone(), outOfReach, aim, deadline)) !== false) return undefined;
  while (outOfReach - inReach.moves > 1) {
    const middle = Math.floor((inReach.moves + outOfReach) / 2);
    const play = inReach.play.clone();
    for (let move = inReach.moves; move < middle; move++) {
      play.perform(run.moves[move]);
      if ((move + 1) % MOVES_BETWEEN_PAUSES === 0) yield;
    }
    const answer = yield* isInReach(run, play, middle, aim, deadline);
    if (answer === undefined) return undefined;
    if (answer) inReach = { moves: middle, play };
    else outOfReach = middle;
  }
  return outOfReach;
}

/** Gives undefined if neither answer is proved. */
function* isInReach(
  { start }: Referee,
  play: Play,
  movesMade: number,
  { goal, score }: Aim,
  deadline: Deadline,
): Task<boolean | undefined> {
  if (play.ending && !play.ending.won) return false;
  const { status, commands, totals, reason }: Solution = play.ending
    ? { status: 'optimal', commands: [], totals: play.totals }
    : yield* solverOf(start.game).solve(play, goal, deadline);
  if (reason) return status === 'unsolvable' ? false : undefined;
  const reached = scoreFor(goal, movesMade + commands.length, totals);
  if (better(goal, reached, score) === reached) return true;
  return status === 'optimal' ? false : undefined;
}
