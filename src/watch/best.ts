// Finds the best possible score, and the move after which a program could no longer reach it.
import { solverOf } from '../core/game';
import type { Play } from '../core/play';
import { better, describeScore, type Goal, scoreFor, type Solution } from '../core/solver';
import type { Deadline, Task } from '../core/task';
import type { Referee, Start } from './referee';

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

/** Returns the score of the solver's own win, or undefined if it finds none. */
export function* solversBest(
  { game, board, options }: Start,
  goal: Goal,
  deadline: Deadline,
): Task<Best | undefined> {
  const play = game.start(board, options);
  const { status, commands, totals, reason } = yield* solverOf(game).solve(play, goal, deadline);
  return reason
    ? undefined
    : { score: scoreFor(goal, commands.length, totals), isProved: status === 'optimal' };
}

/** Returns the best score of any win that is known, the run's own included. */
export function* findBest(run: Referee, goal: Goal, deadline: Deadline): Task<Best | undefined> {
  const found = yield* solversBest(run.start, goal, deadline);
  return run.play.ending?.won ? bestWith(goal, scoreOf(run, goal), found) : found;
}

/** Takes a win's score into account, since it may beat a best that is not proved. */
export function bestWith(goal: Goal, score: number, best: Best | undefined): Best {
  return { score: better(goal, best?.score, score), isProved: best?.isProved ?? false };
}

/** Returns "33 steps, best 31", or "41 gold, best found 55" if the best is not proved. */
export function describeAgainst(goal: Goal, score: number, best: Best | undefined): string {
  const against = best ? `, best ${best.isProved ? '' : 'found '}${best.score}` : '';
  return describeScore(goal, score) + against;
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
