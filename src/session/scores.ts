// Measures a win by each of a solver's goals.
import { withChoices } from '../core/game';
import type { History } from '../core/history';
import type { Goal, Solution } from '../core/solver';
import { count } from '../core/text/phrases';

/** The steps of a win, or one of its totals, for each goal's id. */
export type Scores = Readonly<Partial<Record<string, number>>>;

export function scoreFor({ total }: Goal, steps: number, totals: Solution['totals']): number {
  return total === undefined ? steps : (totals?.[total] ?? 0);
}

export function scoresOf({ played, play }: History, goals: readonly Goal[]): Scores {
  const steps = played.reduce((sum, { turn }) => sum + (turn ? (turn.steps ?? 1) : 0), 0);
  return Object.fromEntries(goals.map((goal) => [goal.id, scoreFor(goal, steps, play.totals)]));
}

/** Returns what the player's own bests are kept under: the board's text, and any choices that are not the defaults. */
export function bestsKey({ game, options, play }: History, boardText: string): string {
  const { choices } = withChoices(game, options, play.choices);
  return choices ? `${JSON.stringify(choices)}\n${boardText}` : boardText;
}

export function better({ total }: Goal, ...scores: (number | undefined)[]): number {
  const known = scores.filter((score) => score !== undefined);
  return total === undefined ? Math.min(...known) : Math.max(...known);
}

/** Returns "33 steps" or "41 gold". */
export function describeScore({ total }: Goal, score: number): string {
  return total === undefined ? count(score, 'step') : `${score} ${total}`;
}
