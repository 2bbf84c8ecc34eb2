// The fewest turns that would win if there were no bot. It is the estimate of the exact search: a bot only ever
// gets in the way or takes coins, so no real route is shorter.
//
// This is the travelling salesman's problem with a choice of coins, solved by dynamic programming over the sets of
// coins that are left (Held and Karp). Each set is worked out at its first need.
import { distancesFrom } from '../../../core/grid/distances';
import { SLICE, type Task } from '../../../core/task';
import { VARIANTS } from '../choices';
import type { Position, World } from '../rules';
import type { Treasure } from './treasure';

/** How many numbers the tables of distances may hold. */
const MAX_DISTANCES = 16_000_000;
/** A set of coins is a number with a bit for each, and a number has so many exact bits. */
const MAX_COINS = 53;
/** Stands for a coin that is gone. It is longer than any tour, and small enough to add to. */
const NO_TOUR = 2 ** 29;

/** Gives the fewest turns that win from a square. */
export type Estimate = (square: number) => number;

/** For each coin, the fewest turns that win for a player who stands on it and picks it up. */
type Row = readonly number[];

export class Tours {
  /** The rows by the number of coins still wanted, and then by the set of those that are left. */
  private readonly rows: Map<number, Row>[] = [];
  private readonly bits: readonly number[];
  private readonly between: readonly Row[];
  private size: number = 0;
  private work: number = 0;

  private constructor(
    private readonly coins: readonly number[],
    private readonly toCoin: readonly Int32Array[],
    private readonly toWin: Estimate,
    private readonly limit: number,
    /** A rough tour counts only the pickups and the way to an exit, as if the coins lay along it. */
    readonly isRough: boolean,
  ) {
    this.bits = coins.map((_, index) => 2 ** index);
    this.between = coins.map((from) => toCoin.map((distances) => distances[from]));
  }

  /** Prepares tours for up to `wanted` more coins. If their table would hold over `limit` numbers, they are only rough. */
  static *measure({ grid, choices }: World, treasure: Treasure, wanted: number, limit: number): Task<Tours> {
    const { length } = treasure.coins;
    const isRough =
      wanted > 0 &&
      (length > MAX_COINS ||
        length * grid.tiles.length > MAX_DISTANCES ||
        length * setsOfFewer(length, wanted) > limit);
    const coins = wanted > 0 && !isRough ? treasure.coins : [];
    const toExit = yield* distancesFrom(grid, treasure.exits);
    const toCoin: Int32Array[] = [];
    for (const coin of coins) {
      toCoin.push(yield* distancesFrom(grid, [coin]));
      yield;
    }
    const quit = VARIANTS[choices.variant].winsByQuit ? 1 : 0;
    return new Tours(coins, toCoin, (square) => toExit[square] + quit, limit, isRough);
  }

  /** A looter makes new sets of coins, so the table may outgrow its limit during a search. */
  get isFull(): boolean {
    return this.size > 2 * this.limit;
  }

  /** Returns the estimate for all positions with the same coins as this one. Enough coins must be left. */
  *estimateFor({ gold, taken }: Position, wanted: number): Task<Estimate> {
    if (gold >= wanted) return this.toWin;
    if (this.isRough) return (square) => wanted - gold + this.toWin(square);
    const { coins, bits, toCoin } = this;
    const isLeft = coins.map((coin) => !taken.includes(coin));
    const left = bits.reduce((set, bit, coin) => (isLeft[coin] ? set + bit : set), 0);
    const row = this.rows[wanted - gold]?.get(left) ?? (yield* this.addRow(left, isLeft, wanted - gold));
    return (square) => {
      let least = NO_TOUR;
      for (let coin = 0; coin < row.length; coin++) least = Math.min(least, toCoin[coin][square] + row[coin]);
      return least;
    };
  }

  /** `left` and `isLeft` are the same set. */
  private *addRow(left: number, isLeft: boolean[], wanted: number): Task<Row> {
    const { coins, bits, between } = this;
    const row = coins.map(() => NO_TOUR);
    for (let coin = 0; coin < coins.length; coin++) {
      if (!isLeft[coin]) continue;
      if (wanted === 1) {
        row[coin] = 1 + this.toWin(coins[coin]);
        continue;
      }
      const rest = left - bits[coin];
      isLeft[coin] = false;
      const after = this.rows[wanted - 1]?.get(rest) ?? (yield* this.addRow(rest, isLeft, wanted - 1));
      isLeft[coin] = true;
      row[coin] = 1 + leastSum(between[coin], after);
      this.work += coins.length;
      if (this.work > 4 * SLICE) {
        this.work = 0;
        yield;
      }
    }
    (this.rows[wanted] ??= new Map()).set(left, row);
    this.size += row.length;
    return row;
  }
}

function leastSum(first: Row, second: Row): number {
  let least = NO_TOUR;
  for (let index = 0; index < first.length; index++) least = Math.min(least, first[index] + second[index]);
  return least;
}

/** Counts the ways to pick fewer than `limit` of some things. */
function setsOfFewer(things: number, limit: number): number {
  let total = 0;
  for (let picked = 0, ways = 1; picked < limit; picked++) {
    total += ways;
    ways *= (things - picked) / (picked + 1);
  }
  return total;
}
