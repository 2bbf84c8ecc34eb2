import type { Point } from '../core/grid/grid';
import type { Step } from '../core/history';
import type { Goal } from '../core/solver';

/** How a route appears in the panel. A route that only serves hints has none of this. */
export interface Drawing {
  readonly title: string;
  readonly corners: readonly Point[];
}

/**
 * Steps that lead on from a position: a solution, a line of moves or a recorded game.
 * The place in the route is worked out from the number of turns played, so undo needs no bookkeeping.
 */
export class Route {
  /** The index of the next step, for each number of turns since the route began. */
  private readonly nextIndex: number[] = [0];
  /** How many turns the game had when the player went another way, unless they are back on the route. */
  private leftAt: number = Infinity;

  constructor(
    readonly steps: readonly Step[],
    /** How many turns the game had when the route began. */
    readonly firstTurn: number,
    /** What the steps were solved for. Steps from a file have no goal. */
    readonly goal?: Goal,
    readonly drawing?: Drawing,
  ) {}

  wasLeft(turns: number): boolean {
    return turns > this.leftAt;
  }

  /** Counts the steps still to play. There are none before the route's start, or off the route. */
  stepsLeft(turns: number): number {
    if (turns < this.firstTurn || this.wasLeft(turns)) return 0;
    return this.steps.length - this.nextIndex[turns - this.firstTurn];
  }

  next(turns: number): Step | undefined {
    return this.steps[this.steps.length - this.stepsLeft(turns)];
  }

  /** Takes note of a command, which either is the next step or leaves the route. `turns` is the count before it. */
  follow(turns: number, command: string, tookTurn: boolean): void {
    if (turns < this.firstTurn || this.wasLeft(turns)) return;
    const isNext = this.next(turns)?.command.trim().toLowerCase() === command.trim().toLowerCase();
    this.leftAt = isNext ? Infinity : turns;
    const since = turns - this.firstTurn;
    if (isNext) this.nextIndex[tookTurn ? since + 1 : since] = this.nextIndex[since] + 1;
  }
}
