import { describeScore, type Goal } from '../core/solver';
import type { Deadline, Task } from '../core/task';
import { list } from '../core/text/phrases';
import { quote } from '../core/text/printable';
import { type Aim, type Best, describeAgainst, findBest, findMistake, scoreOf } from './best';
import type { Referee } from './referee';

/** A move after which a win or a best score was out of reach. Moves count from 1, and `text` says what was lost. */
export interface Mistake {
  readonly move: number;
  readonly text: string;
}

/** Compares a finished run with the best possible, and names the moves that fell short. It fills in as `search` goes on. */
export class Comparison {
  private readonly goals: readonly Goal[];
  private readonly bests: Map<Goal, Best> = new Map();
  /** The aims that were given up, by the move that did so. */
  private readonly givenUp: Map<number, Aim[]> = new Map();

  constructor(private readonly run: Referee) {
    this.goals = run.start.game.solver?.goals ?? [];
  }

  /** Returns a line such as "33 steps, best 31; 41 gold, best 55". */
  get summary(): string {
    const { run, bests } = this;
    // A total that nobody can score on this board is not worth a mention.
    const goals = this.goals.filter((goal) => !goal.total || scoreOf(run, goal) || bests.get(goal)?.score);
    return goals.map((goal) => describeAgainst(goal, scoreOf(run, goal), bests.get(goal))).join('; ');
  }

  get mistakes(): Mistake[] {
    const mistakes = Array.from(this.givenUp, ([move, aims]) => ({ move, text: this.describe(move, aims) }));
    return mistakes.sort((a, b) => a.move - b.move);
  }

  /** Each search gets a deadline of its own. `onChange` is called when there is more to say. */
  *search(newDeadline: () => Deadline, onChange: () => void): Task<void> {
    for (const goal of this.goals) {
      const best = yield* findBest(this.run, goal, newDeadline());
      if (best) this.bests.set(goal, best);
      onChange();
    }
    for (const aim of this.aims()) {
      const move = yield* findMistake(this.run, aim, newDeadline());
      if (move === undefined) continue;
      this.givenUp.set(move, [...(this.givenUp.get(move) ?? []), aim]);
      onChange();
    }
  }

  /** Lists what is known to have been in reach at the start: a win, and then each best that is proved. */
  private aims(): Aim[] {
    const found = [...this.bests];
    const proved = found.filter(([goal, { isProved, score }]) => isProved && (!goal.total || score > 0));
    return [
      ...found.slice(0, 1).map(([goal]) => ({ goal })),
      ...proved.map(([goal, { score }]) => ({ goal, score })),
    ];
  }

  private describe(move: number, aims: readonly Aim[]): string {
    const scores = aims.flatMap(({ goal, score }) => (score === undefined ? [] : describeScore(goal, score)));
    // A move that gave up the win gave up every best with it.
    const lost = scores.length < aims.length ? 'a win' : `a win with ${list(scores, 'or')}`;
    return `After move ${move}, ${quote(this.run.moves[move - 1])}, ${lost} was out of reach.`;
  }
}
