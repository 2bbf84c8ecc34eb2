import type { Point } from '../core/grid/grid';
import type { Step } from '../core/history';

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

  constructor(
    readonly steps: readonly Step[],
    /** How many turns the game had when the route began. */
    private readonly firstTurn: number,
    /** Set if the steps are known to win, so that hints may follow them. */
    readonly wins: boolean,
    readonly drawing?: Drawing,
  ) {}

  /** Says whether the game has been undone to before the route's start. */
  startsAfter(turns: number): boolean {
    return turns < this.firstTurn;
  }

  stepsLeft(turns: number): number {
    return this.startsAfter(turns) ? 0 : this.steps.length - this.nextIndex[turns - this.firstTurn];
  }

  next(turns: number): Step | undefined {
    return this.steps[this.steps.length - this.stepsLeft(turns)];
  }

  /** Moves past the next step if it is this command, and says whether it was. `turns` is the count before the command. */
  advance(turns: number, command: string, tookTurn: boolean): boolean {
    if (this.next(turns)?.command.toLowerCase() !== command.toLowerCase()) return false;
    const since = turns - this.firstTurn;
    this.nextIndex[tookTurn ? since + 1 : since] = this.nextIndex[since] + 1;
    return true;
  }
}
