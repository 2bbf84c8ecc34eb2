// The panel's answers to Hint and Show Solution.
import type { Point } from '../core/grid/grid';
import type { History } from '../core/history';
import { playerOf } from '../core/route';
import type { Goal, Solution } from '../core/solver';
import { count } from '../core/text/phrases';

export const GAME_OVER = 'The game is over. Undo a move, or restart.';

/** A line under the board, and perhaps a square to point at. */
export interface Answer {
  readonly text: string;
  readonly at?: Point;
}

export function hintFor({ game, console }: History, next: string, stepsLeft: number): Answer {
  const label = game.controls.find(({ command }) => command === next)?.label ?? next;
  const trial = console.fork();
  trial.enter(next);
  return { text: `Hint: ${label}. ${count(stepsLeft, 'step')} to go.`, at: playerOf(trial.play) };
}

export function whyNoRoute({ status, reason = '' }: Solution): Answer {
  return { text: status === 'unsolvable' ? `There is no way to win from here. ${reason}` : reason };
}

/** Returns a title such as "Shortest route: 10 steps, 3 gold". That of a route without a proof has its bound. */
export function describeSolution({ status, commands, totals = {}, bound }: Solution, goal: Goal): string {
  const held = Object.entries(totals).flatMap(([name, amount]) => (amount > 0 ? `${amount} ${name}` : []));
  const amounts = [count(commands.length, 'step'), ...held].join(', ');
  if (status === 'optimal') return `${goal.routeName}: ${amounts}`;
  return `A winning route: ${amounts}${bound === undefined ? '' : ` (the best is at most ${bound})`}`;
}
