// The optional part of a game that searches for wins.
import type { Board, Choices, Play } from './play';
import type { Deadline, Task } from './task';
import { count } from './text/phrases';

export const DEFAULT_TIME_LIMIT_SECONDS = 10;

export interface Solver<B extends Board = Board, P extends Play = Play> {
  /** The first is the default, and is the one that hints use. */
  readonly goals: readonly Goal[];
  /** Searches from a position. The task may keep reading the play, so pass a clone if play goes on. */
  solve(play: P, goal: Goal, deadline: Deadline): Task<Solution>;
  /** Says in one line whether and how well a board can be won. The task's reports are early forms of that line. */
  verdict(board: B, deadline: Deadline, choices?: Choices): Task<Verdict>;
  /** Says whether the game is sure to be lost. It is asked after every turn, so it must share its work between calls. */
  isLost?(play: P): Task<boolean>;
  /** Returns a route as `maze solve` prints it, if that is not one command a line. */
  writeRoute?(commands: readonly string[]): string;
}

/** Something to solve for, and its names in the user interface. */
export interface Goal {
  /** The value of `--goal`. */
  readonly id: string;
  /** The total that the goal makes as large as it can. Without it, the goal is the fewest steps. */
  readonly total?: string;
  /** Completes "a route for ...", as in "the fewest steps". */
  readonly description: string;
  /** Names a route that is proved to be the best, as in "Shortest route". */
  readonly routeName: string;
  /** The choice in Export Picture. */
  readonly pictureLabel: string;
  /** The link above the board's text, and the panel's button. */
  readonly label: string;
  readonly icon: string;
  /** The palette command is `maze.<action>`, and has this title. */
  readonly action: string;
  readonly title: string;
}

export interface Solution {
  /** `optimal` and `unsolvable` are proved. `found` and `gave-up` are not. */
  readonly status: 'optimal' | 'found' | 'unsolvable' | 'gave-up';
  readonly commands: readonly string[];
  /** What the player holds at the end of the route, by the name that follows the number in a sentence. */
  readonly totals?: Readonly<Record<string, number>>;
  /** For a goal with a total, the most that is not ruled out. It equals that total when the status is `optimal`. */
  readonly bound?: number;
  /** Why there is no route. */
  readonly reason?: string;
}

export interface Verdict {
  /** A search that ran out of time gives `unknown`, and never `no`. */
  readonly winnable: 'yes' | 'no' | 'unknown';
  readonly text: string;
}

export function noSolution(status: 'unsolvable' | 'gave-up', reason: string): Solution {
  return { status, commands: [], reason };
}

export const OUT_OF_TIME = noSolution('gave-up', 'No route was found within the time limit.');
export const TIMED_OUT: Verdict = { winnable: 'unknown', text: 'Unknown · the search ran out of time' };

/** Returns the goal with this id, or the default goal if the solver has no such goal. */
export function goalWithId({ goals }: Solver, id: unknown): Goal {
  return goals.find((goal) => goal.id === id) ?? goals[0];
}

export function scoreFor({ total }: Goal, steps: number, totals: Solution['totals']): number {
  return total === undefined ? steps : (totals?.[total] ?? 0);
}

export function better({ total }: Goal, ...scores: (number | undefined)[]): number {
  const known = scores.filter((score) => score !== undefined);
  return total === undefined ? Math.min(...known) : Math.max(...known);
}

/** Returns "33 steps" or "41 gold". */
export function describeScore({ total }: Goal, score: number): string {
  return total === undefined ? count(score, 'step') : `${score} ${total}`;
}
