import { NOWHERE } from '../../core/grid/grid';
import { IntList } from '../../core/int-list';
import { SLICE, type Task } from '../../core/task';
import { type Variant, VARIANTS } from './choices';
import type { Dungeon } from './dungeon';
import { Tile } from './tiles';

/** The connected parts of a map, numbered from 1, and what each holds. */
export class Regions {
  /** The region of each square. A wall's is 0. */
  readonly of: Int32Array;
  private readonly sizes: IntList = new IntList();
  private readonly golds: IntList = new IntList();
  private readonly exits: IntList = new IntList();
  private readonly tallies: IntList[] = [this.sizes, this.golds, this.exits];

  private constructor(private readonly dungeon: Dungeon) {
    this.of = new Int32Array(dungeon.grid.tiles.length);
    for (const tally of this.tallies) tally.push(0);
  }

  static *survey(dungeon: Dungeon): Task<Regions> {
    const regions = new Regions(dungeon);
    const { tiles } = dungeon.grid;
    const stack = new IntList();
    for (let square = 0; square < tiles.length; square++) {
      if (square % SLICE === SLICE - 1) yield;
      if (tiles[square] === Tile.Wall || regions.of[square] !== 0) continue;
      for (const tally of regions.tallies) tally.push(0);
      stack.push(square);
      while (regions.flood(stack)) yield;
    }
    return regions;
  }

  size(region: number): number {
    return this.sizes.items[region];
  }

  hasExit(region: number): boolean {
    return this.exits.items[region] > 0;
  }

  /** Returns the most gold that a player in a region could hold. */
  gold(region: number): number {
    return this.golds.items[region] + (this.dungeon.saved?.gold ?? 0);
  }

  canBeWon(region: number): boolean {
    return this.hasExit(region) && this.gold(region) >= this.dungeon.win;
  }

  /** Says whether the map lets the player start in a region. */
  mayStart(region: number, { mayStartOnExit }: Variant = VARIANTS.classic): boolean {
    const { player, bot } = this.dungeon;
    if (player !== NOWHERE) return this.of[player] === region;
    const starts =
      this.size(region) - this.golds.items[region] - (mayStartOnExit ? 0 : this.exits.items[region]);
    return starts > (bot !== NOWHERE && this.of[bot] === region ? 1 : 0);
  }

  /** Returns the region with an exit and the most gold, among those where the player may start. */
  best(variant?: Variant): number {
    const rank = (region: number): number =>
      !this.mayStart(region, variant) ? -2 : this.hasExit(region) ? this.gold(region) : -1;
    let best = 0;
    for (let region = 1; region < this.sizes.length; region++) if (rank(region) > rank(best)) best = region;
    return best;
  }

  /**
   * Does one slice of filling the newest region, and says whether there is more.
   * It fills a run of a row at a time, and stacks one square for each run that touches it.
   */
  private flood(stack: IntList): boolean {
    const { width, tiles } = this.dungeon.grid;
    const { of } = this;
    const region = this.sizes.length - 1;
    let size = 0;
    let gold = 0;
    let exits = 0;
    while (stack.length > 0 && size < SLICE) {
      let square = stack.pop();
      if (of[square] !== 0) continue;
      const rowStart = square - (square % width);
      while (square > rowStart && tiles[square - 1] !== Tile.Wall) square--;
      let openAbove = false;
      let openBelow = false;
      for (; square < rowStart + width && tiles[square] !== Tile.Wall; square++, size++) {
        of[square] = region;
        if (tiles[square] === Tile.Coin) gold++;
        else if (tiles[square] === Tile.Goal) exits++;
        const above = square >= width && tiles[square - width] !== Tile.Wall;
        const below = square + width < tiles.length && tiles[square + width] !== Tile.Wall;
        if (above && !openAbove && of[square - width] === 0) stack.push(square - width);
        if (below && !openBelow && of[square + width] === 0) stack.push(square + width);
        openAbove = above;
        openBelow = below;
      }
    }
    this.sizes.items[region] += size;
    this.golds.items[region] += gold;
    this.exits.items[region] += exits;
    return stack.length > 0;
  }
}
