// How much gold a player could bring out if there were no bot.
//
// Where stepping on an exit wins, the exits cut the map into rooms. A player who is short of gold walks through them
// freely, but the coin that makes it enough shuts the player in its room. So the most gold is all of one room's, and
// as many coins from elsewhere as leave the player one short.
import { copyGrid, type Grid, NOWHERE, squaresWith } from '../../../core/grid/grid';
import type { Task } from '../../../core/task';
import { VARIANTS } from '../choices';
import { Regions } from '../regions';
import type { Position, World } from '../rules';
import type { DungeonState } from '../state';
import { Tile } from '../tiles';

const OUTSIDE = -1;

/** The coins and exits in the player's region. */
export class Treasure {
  private readonly coinsByRoom: Map<number, number> = new Map();

  private constructor(
    private readonly world: World,
    readonly coins: readonly number[],
    readonly exits: readonly number[],
    /** The ground on which a player with enough gold can go on collecting. */
    private readonly ground: Grid,
    /** Gives a square's room, or `OUTSIDE` for a square in another region. */
    private readonly roomOf: (square: number) => number,
  ) {
    for (const room of coins.map(roomOf)) this.coinsByRoom.set(room, (this.coinsByRoom.get(room) ?? 0) + 1);
  }

  /** Takes the whole region for one room. That is right for a player who wants only the gold that is needed. */
  static around(state: DungeonState, { of }: Regions): Treasure {
    const region = of[state.position.player];
    const inRegion = (tile: number): number[] =>
      squaresWith(state.grid, tile).filter((square) => of[square] === region);
    const roomOf = (square: number): number => (of[square] === region ? region : OUTSIDE);
    return new Treasure(state, inRegion(Tile.Coin), inRegion(Tile.Goal), state.grid, roomOf);
  }

  /** Returns the same treasure for a player who wants more gold than is needed. */
  *withRooms(): Task<Treasure> {
    const { world, coins, exits } = this;
    if (VARIANTS[world.choices.variant].winsByQuit) return this;
    const grid = copyGrid(world.grid);
    for (const exit of exits) grid.tiles[exit] = Tile.Wall;
    const { of } = yield* Regions.survey({ name: undefined, win: 0, grid, player: NOWHERE, bot: NOWHERE });
    const roomOf = (square: number): number => (this.roomOf(square) === OUTSIDE ? OUTSIDE : of[square]);
    return new Treasure(world, coins, exits, grid, roomOf);
  }

  /** Returns the most gold that the player could win with. Below `win`, it is all the gold that there is. */
  mostGold({ player, gold, taken }: Position): number {
    return this.mostWith(gold, this.roomOf(player), this.leftByRoom(taken));
  }

  /** Returns the coins that the player could pick up next and still win with `wanted` gold, and the ground to reach them on. */
  nextCoins({ player, gold, taken }: Position, wanted: number): { grid: Grid; coins: number[] } {
    const isShutIn = gold >= this.world.win;
    const left = this.leftByRoom(taken);
    const goodRooms = new Set(
      [...left].flatMap(([room, coins]) => {
        if (coins === 0 || (isShutIn && room !== this.roomOf(player))) return [];
        return this.mostWith(gold + 1, room, new Map(left).set(room, coins - 1)) >= wanted ? [room] : [];
      }),
    );
    const gone = new Set(taken);
    return {
      grid: isShutIn ? this.ground : this.world.grid,
      coins: this.coins.filter((coin) => !gone.has(coin) && goodRooms.has(this.roomOf(coin))),
    };
  }

  private mostWith(gold: number, room: number, left: ReadonlyMap<number, number>): number {
    const missing = this.world.win - gold;
    if (missing <= 0) return gold + (left.get(room) ?? 0);
    let [all, richest] = [0, 0];
    for (const coins of left.values()) [all, richest] = [all + coins, Math.max(richest, coins)];
    return gold + richest + Math.min(missing - 1, all - richest);
  }

  private leftByRoom(taken: readonly number[]): Map<number, number> {
    const left = new Map(this.coinsByRoom);
    for (const room of taken.map(this.roomOf))
      if (room !== OUTSIDE) left.set(room, (left.get(room) ?? 0) - 1);
    return left;
  }
}
