// Finds commands that win one seed's game. The bot is determined by the seed and the player's
// moves, so this is a search for one player: best first, toward the nearest gold and then an exit.
//
// Positions that differ only in the bot's dice count as one, which makes each pass finite. A pass
// that fails is tried again with more visits allowed to each position, since waiting may help.

import TinyQueue from 'tinyqueue';
import { type Goal, noSolution, type Solution } from '../../core/game';
import { distancesFrom } from '../../core/grid/distances';
import { copyGrid, DIRECTIONS, type Grid, isOpen, neighbour, Tile } from '../../core/grid/grid';
import { type Deadline, type Task, until } from '../../core/task';
import { type Bot, botTurn } from './bot';
import { MOVES } from './dungeon';
import type { Regions } from './regions';
import { whyUnwinnable } from './review';
import type { DungeonState } from './rules';

const VISITS_PER_PASS = [1, 8, 64, 512];
const MAX_POSITIONS = 400_000;
/** How many squares' worth of distances are kept at once. */
const CACHED_SQUARES = 16_000_000;

const BLOCKED = noSolution(
  'gave-up',
  'No way past the bot was found for this seed. Another seed may have one.',
);

/** The gold picked up so far. Positions with the same gold share one. */
interface Purse {
  readonly taken: readonly number[];
  /** How often each position was reached with this gold. */
  readonly visits: Map<number, Map<number, number>>;
}

interface Position {
  readonly player: number;
  readonly bot: Bot;
  readonly purse: Purse;
  readonly turns: number;
  readonly priority: number;
  readonly command?: string;
  readonly previous?: Position;
}

export function* solveDungeon(
  state: DungeonState,
  regions: Regions,
  goal: Goal,
  deadline: Deadline,
): Task<Solution> {
  const { gold, player, bot, win, end } = state;
  if (end)
    return end === 'won'
      ? { status: 'optimal', commands: [], gold }
      : noSolution('unsolvable', 'The game is over.');
  const region = regions.of[player];
  if (!regions.canBeWon(region)) return noSolution('unsolvable', whyUnwinnable(regions, region, win));

  const grid = copyGrid(state.grid);
  const needed = Math.max(0, win - gold);
  const all = regions.gold(region) - gold;
  const search = (wanted: number): Task<Solution | undefined> =>
    until(deadline, new Search(grid, gold, needed, wanted).run(player, bot));
  const enough = (yield* search(needed)) ?? BLOCKED;
  if (goal === 'shortest' || enough.status !== 'found') return enough;
  const richest = all > needed ? yield* search(all) : enough;
  return richest?.status === 'found' ? { ...richest, status: 'optimal' } : enough;
}

class Search {
  private readonly coins: number[] = [];
  private readonly exits: number[] = [];
  private readonly purses: Map<string, Purse> = new Map();
  private readonly guides: Map<Purse, Int32Array> = new Map();
  private positions: number = 0;

  /** `needed` more gold opens the exits. The search does not leave with less than `wanted` more. */
  constructor(
    private readonly grid: Grid,
    private readonly gold: number,
    private readonly needed: number,
    private readonly wanted: number,
  ) {
    for (const [tile, squares] of [
      [Tile.Coin, this.coins],
      [Tile.Goal, this.exits],
    ] as const) {
      for (let at = grid.tiles.indexOf(tile); at !== -1; at = grid.tiles.indexOf(tile, at + 1))
        squares.push(at);
    }
  }

  *run(player: number, bot: Bot): Task<Solution> {
    for (const visits of VISITS_PER_PASS) {
      this.purses.clear();
      this.guides.clear();
      const won = yield* this.pass({ player, bot, purse: this.purseOf([]), turns: 0, priority: 0 }, visits);
      if (!won) continue;
      const commands: string[] = [];
      for (let position: Position | undefined = won; position?.command; position = position.previous)
        commands.push(position.command);
      return { status: 'found', commands: commands.reverse(), gold: this.gold + won.purse.taken.length };
    }
    return BLOCKED;
  }

  private *pass(start: Position, visits: number): Task<Position | undefined> {
    const { grid } = this;
    const queue = new TinyQueue<Position>([start], (a, b) => a.priority - b.priority);
    for (let from = queue.pop(); from && this.positions++ < MAX_POSITIONS; from = queue.pop()) {
      if (this.positions % 128 === 0) yield;
      for (const { command, player, purse } of this.options(from)) {
        if (player === from.bot.square) continue;
        const next = {
          player,
          bot: from.bot,
          purse,
          turns: from.turns + 1,
          priority: 0,
          command,
          previous: from,
        };
        if (grid.tiles[player] === Tile.Goal && purse.taken.length >= this.needed) {
          if (purse.taken.length >= this.wanted) return next;
          continue;
        }
        next.bot = botTurn(from.bot, grid, player);
        if (next.bot.square === player || visit(next) > visits) continue;
        const guide = this.guides.get(purse) ?? (yield* this.guide(purse));
        // Each gold outweighs any distance, and distance outweighs turns: greedy, but not wandering.
        next.priority =
          Math.max(0, this.wanted - purse.taken.length) * 2 ** 28 + 3 * guide[player] + next.turns;
        queue.push(next);
      }
    }
    return undefined;
  }

  private options({ player, purse }: Position): { command: string; player: number; purse: Purse }[] {
    const moves = DIRECTIONS.map((direction) => ({
      command: MOVES[direction],
      player: neighbour(this.grid, player, direction),
      purse,
    }));
    const onGold =
      this.grid.tiles[player] === Tile.Coin &&
      purse.taken.length < this.wanted &&
      !purse.taken.includes(player);
    const stay = onGold
      ? { command: 'PICKUP', player, purse: this.purseOf([...purse.taken, player]) }
      : { command: 'LOOK', player, purse };
    return [...moves.filter((move) => isOpen(this.grid, move.player)), stay];
  }

  private purseOf(taken: number[]): Purse {
    const key = taken.sort((a, b) => a - b).join();
    const purse = this.purses.get(key) ?? { taken, visits: new Map<number, Map<number, number>>() };
    this.purses.set(key, purse);
    return purse;
  }

  /** The distance to what the player wants next. */
  private *guide(purse: Purse): Task<Int32Array> {
    const taken = new Set(purse.taken);
    const guide = yield* distancesFrom(
      this.grid,
      taken.size >= this.wanted ? this.exits : this.coins.filter((coin) => !taken.has(coin)),
    );
    const [oldest] = this.guides.keys();
    if (this.guides.size > Math.max(2, CACHED_SQUARES / guide.length)) this.guides.delete(oldest);
    this.guides.set(purse, guide);
    yield;
    return guide;
  }
}

/** Counts a visit to a position, and returns the count. */
function visit({ player, bot, purse }: Position): number {
  const byPlan = purse.visits.get(player * 2 ** 25 + bot.square) ?? new Map<number, number>();
  purse.visits.set(player * 2 ** 25 + bot.square, byPlan);
  const plan = bot.plan.reduce<number>((key, direction) => key * 4 + direction, 1);
  const visits = (byPlan.get(plan) ?? 0) + 1;
  byPlan.set(plan, visits);
  return visits;
}
