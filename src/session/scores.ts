// Measures a win by each of a solver's goals.
import { withChoices } from '../core/game';
import type { History } from '../core/history';
import { type Goal, scoreFor } from '../core/solver';

/** The steps of a win, or one of its totals, for each goal's id. */
export type Scores = Readonly<Partial<Record<string, number>>>;

export function scoresOf({ played, play }: History, goals: readonly Goal[]): Scores {
  const steps = played.reduce((sum, { turn }) => sum + (turn ? (turn.steps ?? 1) : 0), 0);
  return Object.fromEntries(goals.map((goal) => [goal.id, scoreFor(goal, steps, play.totals)]));
}

/** Returns what the player's own bests are kept under: the board's text, and any choices that are not the defaults. */
export function bestsKey({ game, options, play }: History, boardText: string): string {
  const { choices } = withChoices(game, options, play.choices);
  return choices ? `${JSON.stringify(choices)}\n${boardText}` : boardText;
}
