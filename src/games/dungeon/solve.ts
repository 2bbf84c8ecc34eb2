// Finds commands that win one seed's game. The bot is determined by the seed and the player's
// moves, so this is a search for one player: best first, toward the nearest gold and then an exit.
//
// Positions that differ only in the bot's random numbers or memory count as one, which makes each pass finite. A pass
// that fails is tried again with more visits allowed to each position, since waiting may help.

import TinyQueue from 'tinyqueue';
import { distancesFrom, UNREACHED } from '../../core/grid/distances';
import { DIRECTIONS, isOpen, neighbour, squaresWith } from '../../core/grid/grid';
import { MAX_SQUARES } from '../../core/limits';
import { type Goal, noSolution, OUT_OF_TIME, type Solution } from '../../core/solver';
import { type Deadline, type Task, until } from '../../core/task';
import { MOST_GOLD } from '../shared/goals';
import type { BotAction } from './bot';
import { VARIANTS } from './choices';
import { MOVES } from './dungeon';
import type { DungeonPlay } from './play';
import type { Regions } from './regions';
import { whyUnwinnable } from './review';
import { type Action, endOf, lootOf, type Position, takeTurn, type World } from './rules';
import type { DungeonState } from './state';
import { hasCoin, Tile } from './tiles';

const VISITS_PER_PASS = [1, 8, 64, 512];
const BRIEF_PASSES = VISITS_PER_PASS.slice(0, 2);
const MAX_POSITIONS = 400_000;
/** How many squares' worth of distances are kept at once. */
const CACHED_SQUARES = 16_000_000;

const BOT_ACTIONS: readonly BotAction[] = [...DIRECTIONS, 'pickup', 'quit'];

const BLOCKED = noSolution(
  'gave-up',
  'No way past the bot was found for this seed. Another seed may have one.',
);

/** Nodes in which the same coins are gone, and the player holds as many of them, share one such object. */
interface CollectedGold {
  /** How often each position was reached with these coins, by the actors' squares and then by the bot's plan. */
  readonly visits: Map<number, Map<number, number>>;
}

/** A position in the search, and the way to it. */
interface SearchNode {
  readonly position: Position;
  readonly collected: CollectedGold;
  readonly turns: number;
  priority: number;
  readonly command?: string;
  readonly previous?: SearchNode;
}

export function* solveDungeon(play: DungeonPlay, goal: Goal, deadline: Deadline): Task<Solution> {
  const { board, state } = play;
  const { position, win } = state;
  const { gold } = position;
  const end = endOf(state, position);
  if (end === 'won') return { status: 'optimal', commands: [], totals: { gold } };
  if (end) return noSolution('unsolvable', 'The game is over.');
  const regions = yield* board.regions();
  const region = regions.of[position.player];
  const most = mostGold(play, regions);
  if (!regions.hasExit(region) || most < win)
    return noSolution('unsolvable', whyUnwinnable(regions, region, win, most));

  const search = (wanted: number): Task<Solution | undefined> =>
    until(deadline, new BestFirstSearch(state, wanted).run(position, VISITS_PER_PASS));
  let held = Math.max(win, gold);
  let best = (yield* search(held)) ?? OUT_OF_TIME;
  if (goal.id !== MOST_GOLD.id || best.status !== 'found') return best;
  while (held < most) {
    // A looter may get some coins whatever the player does, so against one the aim rises a coin at a time.
    held = state.choices.bot === 'looter' ? held + 1 : most;
    const richer = yield* search(held);
    if (richer?.status !== 'found') return best;
    best = richer;
  }
  return { ...best, status: 'optimal' };
}

/** Says whether a brief search gets past the bot. The game must not have ended, and its map must allow a win. */
export function* findsWinBriefly(state: DungeonState): Task<boolean> {
  const search = new BestFirstSearch(state, Math.max(state.win, state.position.gold));
  return (yield* search.run(state.position, BRIEF_PASSES)).status === 'found';
}

/** Leaves the bot's next moves out of account, so it says "lost" only if what is left of the map allows no win. */
export function* isLost(play: DungeonPlay): Task<boolean> {
  const { board, state, ending } = play;
  if (ending) return !ending.won;
  const regions = yield* board.regions();
  return !regions.hasExit(regions.of[state.position.player]) || mostGold(play, regions) < state.win;
}

/** Returns the gold that the player holds, and all that is still in reach. */
function mostGold({ board, state: { position } }: DungeonPlay, regions: Regions): number {
  const region = regions.of[position.player];
  const looted = lootOf(position) - (board.dungeon.saved?.loot?.gold ?? 0);
  return regions.gold(region) - (regions.of[position.bot.square] === region ? looted : 0);
}

class BestFirstSearch {
  private readonly coins: number[];
  private readonly exits: number[];
  private readonly collections: Map<string, CollectedGold> = new Map();
  private readonly distanceCache: Map<CollectedGold, Int32Array> = new Map();
  private positions: number = 0;

  /** The search does not take an exit before the player holds `wanted` gold. */
  constructor(
    private readonly world: World,
    private readonly wanted: number,
  ) {
    this.coins = squaresWith(world.grid, Tile.Coin);
    this.exits = squaresWith(world.grid, Tile.Goal);
  }

  *run(position: Position, passes: readonly number[]): Task<Solution> {
    for (const visits of passes) {
      this.collections.clear();
      this.distanceCache.clear();
      const won = yield* this.pass(
        { position, collected: this.collectionOf(position), turns: 0, priority: 0 },
        visits,
      );
      if (!won) continue;
      const commands: string[] = [];
      for (let node: SearchNode | undefined = won; node?.command; node = node.previous)
        commands.push(node.command);
      return { status: 'found', commands: commands.reverse(), totals: { gold: won.position.gold } };
    }
    return BLOCKED;
  }

  private *pass(start: SearchNode, visits: number): Task<SearchNode | undefined> {
    const queue = new TinyQueue<SearchNode>([start], (a, b) => a.priority - b.priority);
    for (let from = queue.pop(); from && this.positions++ < MAX_POSITIONS; from = queue.pop()) {
      if (this.positions % 128 === 0) yield;
      for (const { action, command } of this.actionsFrom(from.position)) {
        const position = takeTurn(this.world, from.position, action);
        const collected =
          position.taken === from.position.taken ? from.collected : this.collectionOf(position);
        const next = { position, collected, turns: from.turns + 1, priority: 0, command, previous: from };
        const end = endOf(this.world, position);
        const missing = this.wanted - position.gold;
        if (end === 'won' && missing === 0) return next;
        const coinsLeft = this.coins.length - position.taken.length;
        if (end !== undefined || missing > coinsLeft || visit(next) > visits) continue;
        const distances = this.distanceCache.get(collected) ?? (yield* this.distancesToTarget(next));
        // A looter has taken the last coin in the player's reach.
        if (distances[position.player] === UNREACHED) continue;
        // Each coin outweighs any distance, and distance outweighs turns, so the search is greedy but does not wander.
        next.priority = missing * 2 ** 28 + 3 * distances[position.player] + next.turns;
        queue.push(next);
      }
    }
    return undefined;
  }

  /** Lists the moves that meet no wall, and one way to stay: picking up a wanted coin, or else looking. A QUIT that wins needs no others. */
  private actionsFrom({ player, gold, taken }: Position): { action: Action; command: string }[] {
    const { grid, choices } = this.world;
    const hasEnough = gold >= this.wanted;
    if (hasEnough && grid.tiles[player] === Tile.Goal && VARIANTS[choices.variant].winsByQuit)
      return [{ action: 'quit', command: 'QUIT' }];
    const moves = DIRECTIONS.filter((direction) => isOpen(grid, neighbour(grid, player, direction))).map(
      (action) => ({ action, command: MOVES[action] }),
    );
    if (!hasEnough && hasCoin(grid, taken, player))
      return [...moves, { action: 'pickup', command: 'PICKUP' }];
    return [...moves, { action: 'look', command: 'LOOK' }];
  }

  private collectionOf({ gold, taken }: Position): CollectedGold {
    const key = `${gold}:${taken.toSorted((a, b) => a - b).join()}`;
    const collected = this.collections.get(key) ?? { visits: new Map<number, Map<number, number>>() };
    this.collections.set(key, collected);
    return collected;
  }

  /** Measures the distance to the nearest coin that is left, or to the nearest exit once no more are wanted. */
  private *distancesToTarget({ position, collected }: SearchNode): Task<Int32Array> {
    const cache = this.distanceCache;
    const taken = new Set(position.taken);
    const targets =
      position.gold >= this.wanted ? this.exits : this.coins.filter((square) => !taken.has(square));
    const distances = yield* distancesFrom(this.world.grid, targets);
    const [oldest] = cache.keys();
    if (cache.size > Math.max(2, CACHED_SQUARES / distances.length)) cache.delete(oldest);
    cache.set(collected, distances);
    yield;
    return distances;
  }
}

/** Counts a visit to a position, and returns the count. */
function visit({ position: { player, bot }, collected }: SearchNode): number {
  const squares = player * MAX_SQUARES + bot.square;
  const byPlan = collected.visits.get(squares) ?? new Map<number, number>();
  collected.visits.set(squares, byPlan);
  const plan = bot.plan.reduce<number>(
    (key, action) => key * BOT_ACTIONS.length + BOT_ACTIONS.indexOf(action),
    1,
  );
  const visits = (byPlan.get(plan) ?? 0) + 1;
  byPlan.set(plan, visits);
  return visits;
}
