import { IntList } from '../../engine/collections';
import { type Grid, NOWHERE, Tile } from '../../engine/grid';
import type { Dungeon } from './dungeon';

/** The connected parts of a map, numbered from 1, and what each holds. */
export class Regions {
  /** The region of each square. A wall's is 0. */
  readonly of: Int32Array;
  private readonly sizes: IntList = new IntList();
  private readonly golds: IntList = new IntList();
  private readonly exits: IntList = new IntList();
  /** The squares of plain floor that the bot does not hold. */
  private readonly starts: IntList = new IntList();

  constructor(private readonly dungeon: Dungeon) {
    const { grid } = dungeon;
    this.of = new Int32Array(grid.tiles.length);
    for (const tally of [this.sizes, this.golds, this.exits, this.starts]) tally.push(0);
    const stack = new IntList();
    for (let square = 0; square < grid.tiles.length; square++) {
      if (grid.tiles[square] !== Tile.Wall && this.of[square] === 0) this.flood(grid, square, stack);
    }
  }

  size(region: number): number {
    return this.sizes.items[region];
  }

  hasExit(region: number): boolean {
    return this.exits.items[region] > 0;
  }

  /** The gold that a player there could come to hold. */
  gold(region: number): number {
    return this.golds.items[region] + (this.dungeon.saved?.gold ?? 0);
  }

  canBeWon(region: number): boolean {
    return this.hasExit(region) && this.gold(region) >= this.dungeon.win;
  }

  /** Whether the map lets the player start there at all. */
  mayStart(region: number): boolean {
    const { player } = this.dungeon;
    return player === NOWHERE ? this.starts.items[region] > 0 : this.of[player] === region;
  }

  /** Of the regions where the player may start, the one with an exit and the most gold. */
  best(): number {
    const rank = (region: number): number =>
      !this.mayStart(region) ? -2 : this.hasExit(region) ? this.gold(region) : -1;
    let best = 0;
    for (let region = 1; region < this.sizes.length; region++) if (rank(region) > rank(best)) best = region;
    return best;
  }

  private flood({ width, tiles }: Grid, first: number, stack: IntList): void {
    const { of } = this;
    const region = this.sizes.length;
    let size = 0;
    let gold = 0;
    let exits = 0;
    let starts = 0;
    const reach = (square: number): void => {
      if (tiles[square] === Tile.Wall || of[square] !== 0) return;
      of[square] = region;
      stack.push(square);
    };
    for (reach(first); stack.length > 0; size++) {
      const square = stack.pop();
      if (tiles[square] === Tile.Coin) gold++;
      else if (tiles[square] === Tile.Goal) exits++;
      else if (square !== this.dungeon.bot) starts++;
      const x = square % width;
      if (square >= width) reach(square - width);
      if (square + width < tiles.length) reach(square + width);
      if (x > 0) reach(square - 1);
      if (x < width - 1) reach(square + 1);
    }
    this.sizes.push(size);
    this.golds.push(gold);
    this.exits.push(exits);
    this.starts.push(starts);
  }
}
