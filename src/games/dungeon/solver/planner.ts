// Decides which search runs when, and keeps the best win so far, so that it can be stopped at any pause.
import type { Task } from '../../../core/task';
import type { DungeonState } from '../state';
import { exactSearch, type Limits } from './exact';
import { quickSearch } from './quick';
import { type Finding, lastPickupOf, type Route } from './routes';
import type { Treasure } from './treasure';

/** These limits keep a search's memory to a few hundred megabytes. */
const THOROUGH: Limits = { positions: 1_000_000, tours: 6_000_000 };
/** The limits for a search that is not worth a wait. They allow a tour of 16 coins. */
const BRIEF: Limits = { positions: 30_000, tours: 1_100_000 };
/** Against a looter, a large table of tours would be made again for each coin that it takes. */
const FOR_GOLD: Limits = { positions: THOROUGH.positions, tours: BRIEF.tours };
const QUICK_POSITIONS = { brief: 2000, thorough: 400_000 };

/** `impossible` is proved. With `blocked`, the quick search ran out of ways past the bot. */
export type Failure = 'impossible' | 'blocked' | 'too-many';

export class Planner {
  best: Route | undefined;
  /** Set once no win with as much gold as `best` can be shorter. */
  isShortest: boolean = false;
  /** The most gold that is not ruled out. */
  bound: number;

  constructor(
    private readonly state: DungeonState,
    private readonly treasure: Treasure,
  ) {
    this.bound = treasure.mostGold(state.position);
  }

  /** Returns why there is no win, if it finds none. */
  *findShortest(): Task<Failure | undefined> {
    const failure = yield* this.findWin(this.state.win, THOROUGH);
    if (!failure) yield* this.shorten(this.state.win, THOROUGH);
    return failure;
  }

  /** The best win grows a coin at a time: by going on from its last pickup if that works, and else by a new search. */
  *findRichest(): Task<Failure | undefined> {
    const failure = yield* this.findWin(this.state.win, THOROUGH);
    if (failure) return failure;
    while (this.best && this.gold < this.bound) {
      yield `${this.gold} gold so far`;
      if (this.keep(yield* this.searchBriefly(this.gold + 1, lastPickupOf(this.best)), false)) continue;
      const setback = yield* this.findWin(this.gold + 1, FOR_GOLD);
      if (setback === 'impossible') this.bound = this.gold;
      if (setback) break;
    }
    yield* this.lowerBound();
    yield* this.shorten(this.gold, BRIEF);
    return undefined;
  }

  /** Looks for any win, by default with little effort. The quick search goes first, since it nearly always gives one. */
  *tryToWin(wanted: number = this.state.win, limits: Limits = BRIEF): Task<Failure | undefined> {
    const quick = yield* this.searchBriefly(wanted);
    if (this.keep(quick, false)) return undefined;
    const exact = yield* exactSearch(this.state, this.treasure, wanted, limits);
    if (exact === 'none') return 'impossible';
    return this.keep(exact, true) ? undefined : failureOf(quick);
  }

  private get gold(): number {
    return this.best?.position.gold ?? 0;
  }

  private *findWin(wanted: number, limits: Limits): Task<Failure | undefined> {
    const failure = yield* this.tryToWin(wanted, limits);
    if (!failure || failure === 'impossible') return failure;
    const quick = yield* quickSearch(this.state, this.treasure, wanted, QUICK_POSITIONS.thorough);
    return this.keep(quick, false) ? undefined : failureOf(quick);
  }

  /** Rules out the largest amounts, while that is quick. */
  private *lowerBound(): Task<void> {
    for (; this.bound > this.gold + 1; this.bound--) {
      const finding = yield* exactSearch(this.state, this.treasure, this.bound, BRIEF);
      this.keep(finding, true);
      if (finding !== 'none') return;
    }
  }

  private *shorten(wanted: number, limits: Limits): Task<void> {
    if (this.isShortest) return;
    const shorter = yield* exactSearch(this.state, this.treasure, wanted, limits, this.best?.turns);
    if (shorter === 'none') this.isShortest = true;
    else this.keep(shorter, true);
  }

  private searchBriefly(wanted: number, start?: Route): Task<Finding> {
    // Routes are longer on a larger map.
    const positions = Math.min(
      QUICK_POSITIONS.thorough,
      QUICK_POSITIONS.brief + this.state.grid.tiles.length,
    );
    return quickSearch(this.state, this.treasure, wanted, positions, start);
  }

  /** Keeps a finding if it is a win, and says whether it was. */
  private keep(finding: Finding, isShortest: boolean): boolean {
    if (typeof finding === 'string') return false;
    this.best = finding;
    this.isShortest = isShortest;
    return true;
  }
}

function failureOf(quick: Finding): Failure {
  return quick === 'none' ? 'blocked' : 'too-many';
}
