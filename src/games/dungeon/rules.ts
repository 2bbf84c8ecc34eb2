import type { Turn } from '../../core/game';
import { copyGrid, type Direction, type Grid, isOpen, neighbour, NOWHERE, Tile } from '../../core/grid/grid';
import { Random } from '../../core/random';
import type { Effect } from '../../core/view';
import { type Bot, botTurn } from './bot';
import type { Dungeon } from './dungeon';
import { LOOKED, NEAR } from './fog';
import type { Regions } from './regions';
import { spawn } from './spawn';
import { squaresInView } from './view';

export type End = 'won' | 'caught' | 'quit';

/** What the player does with a turn. A direction is a move. */
export type Action = Direction | 'pickup' | 'look' | 'wait' | 'quit';

/** A dungeon that is being played. It owns its grid. */
export class DungeonState {
  readonly grid: Grid;
  readonly win: number;
  readonly seed: number;
  readonly seen: Uint8Array;
  player: number;
  gold: number;
  bot: Bot;
  /** Set if the last turn was a LOOK. */
  justLooked: { readonly bot: number } | undefined;
  private quit: boolean = false;

  /** A save goes on with its own seed. */
  constructor(dungeon: Dungeon, regions: Regions, seed: number) {
    const { saved } = dungeon;
    const random = saved ? new Random(saved.random) : Random.fromSeed(seed);
    const { player, bot } = spawn(dungeon, regions, random);
    this.grid = copyGrid(dungeon.grid);
    this.win = dungeon.win;
    this.seed = saved?.seed ?? seed;
    this.seen = saved?.seen.slice() ?? new Uint8Array(this.grid.tiles.length);
    this.player = player;
    this.gold = saved?.gold ?? 0;
    this.bot = { square: bot, plan: saved?.plan ?? [], random: random.state };
    this.reveal(NEAR);
  }

  get end(): End | undefined {
    if (this.quit) return 'quit';
    if (this.player === this.bot.square) return 'caught';
    return this.grid.tiles[this.player] === Tile.Goal && this.gold >= this.win ? 'won' : undefined;
  }

  /** The player's turn, then the bot's unless the game has ended. */
  take(action: Action): Turn {
    const { player, gold, bot, justLooked, quit, grid } = this;
    const underfoot = grid.tiles[player];
    const effect = this.act(action);
    this.justLooked = action === 'look' ? { bot: bot.square } : undefined;
    const flag = action === 'look' ? LOOKED : NEAR;
    const revealed = this.reveal(flag);
    if (!this.end) this.bot = botTurn(bot, grid, this.player);

    const undo = (): void => {
      Object.assign(this, { player, gold, bot, justLooked, quit });
      grid.tiles[player] = underfoot;
      for (const square of revealed) this.seen[square] &= ~flag;
    };
    const changed = this.visibleFrom(player).concat(
      this.player === player ? [] : this.visibleFrom(this.player),
    );
    return { changed, effect, undo };
  }

  /** The present position as a map that goes on from here. It shares this state's memory. */
  position(name: string): Dungeon {
    const { win, grid, player, bot, seed, gold, seen } = this;
    return {
      name,
      win,
      grid,
      player,
      bot: bot.square,
      saved: { seed, gold, plan: bot.plan, random: bot.random, seen },
    };
  }

  private act(action: Action): Effect | undefined {
    if (typeof action === 'number') {
      const to = neighbour(this.grid, this.player, action);
      if (!isOpen(this.grid, to)) return { kind: 'bump', direction: action };
      this.player = to;
    } else if (action === 'pickup' && this.grid.tiles[this.player] === Tile.Coin) {
      this.grid.tiles[this.player] = Tile.Floor;
      this.gold++;
      return { kind: 'pickup', amount: 1 };
    } else if (action === 'quit') {
      this.quit = true;
    }
    return undefined;
  }

  private visibleFrom(centre: number): number[] {
    return squaresInView(this.grid, centre).filter((square) => square !== NOWHERE);
  }

  /** Flags the squares around the player, and returns those that lacked the flag. */
  private reveal(flag: number): number[] {
    const fresh = this.visibleFrom(this.player).filter((square) => !(this.seen[square] & flag));
    for (const square of fresh) this.seen[square] |= flag;
    return fresh;
  }
}
