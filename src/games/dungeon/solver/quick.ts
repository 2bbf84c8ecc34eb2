// The quick search: best first, toward the nearest gold and then an exit. It suits a map of any size, and proves nothing.
//
// Positions that differ only in the bot's dice or memory count as one, which makes each pass finite. A pass that
// fails is tried again with more visits allowed to each position, since waiting may help.
import TinyQueue from 'tinyqueue';
import { distancesFrom } from '../../../core/grid/distances';
import { DIRECTIONS } from '../../../core/grid/grid';
import { MAX_SQUARES } from '../../../core/limits';
import type { Task } from '../../../core/task';
import type { BotAction } from '../bot';
import { endOf, type Position, takeTurn, type World } from '../rules';
import type { DungeonState } from '../state';
import { BotStates } from './bot-states';
import { actionsFrom, coinsKey, type Finding, POSITIONS_PER_PAUSE, type Route } from './routes';
import type { Treasure } from './treasure';

const VISITS_PER_PASS = [1, 8, 64];
/** How many squares' worth of distances are kept at once. */
const CACHED_SQUARES = 16_000_000;

const BOT_ACTIONS: readonly BotAction[] = [...DIRECTIONS, 'pickup', 'quit'];

/** What is known about the positions that have the same coins. */
interface Stage {
  /** How often each position was reached, by the actors' squares and then by the bot's plan. */
  readonly visits: Map<number, Map<number, number>>;
}

interface OpenRoute extends Route {
  readonly stage: Stage;
  readonly priority: number;
}

/**
 * Finds some win that has at least `wanted` gold and begins as `start` does, among so many positions.
 * Here `none` means that a whole pass failed, so that the obstacle is the bot and not the size of the map.
 */
export function* quickSearch(
  state: DungeonState,
  treasure: Treasure,
  wanted: number,
  positions: number,
  start: Route = { position: state.position, turns: 0 },
): Task<Finding> {
  if (treasure.mostGold(start.position) < wanted) return 'none';
  const search = new QuickSearch(new BotStates(state).world, start, treasure, wanted, positions);
  for (const visits of VISITS_PER_PASS) {
    const finding = yield* search.pass(visits);
    if (typeof finding !== 'string') return finding;
    if (finding === 'too-many') return visits === VISITS_PER_PASS[0] ? 'too-many' : 'none';
  }
  return 'none';
}

class QuickSearch {
  private readonly stages: Map<string, Stage> = new Map();
  private readonly distanceCache: Map<Stage, Int32Array> = new Map();

  constructor(
    private readonly world: World,
    private readonly start: Route,
    private readonly treasure: Treasure,
    private readonly wanted: number,
    private positionsLeft: number,
  ) {}

  *pass(visits: number): Task<Finding> {
    const { world, start, treasure, wanted } = this;
    this.stages.clear();
    this.distanceCache.clear();
    const first = { ...start, stage: this.stageOf(start.position), priority: 0 };
    const queue = new TinyQueue<OpenRoute>([first], (a, b) => a.priority - b.priority);
    for (let from = queue.pop(); from; from = queue.pop()) {
      if (--this.positionsLeft < 0) return 'too-many';
      if (this.positionsLeft % POSITIONS_PER_PAUSE === 0) yield;
      const turns = from.turns + 1;
      for (const action of actionsFrom(world, from.position)) {
        if (action === 'pickup' && from.position.gold >= wanted) continue;
        const position = takeTurn(world, from.position, action);
        const end = endOf(world, position);
        if (end === 'won' && position.gold >= wanted) return { position, turns, action, previous: from };
        const hasSameCoins = position.taken === from.position.taken;
        if (end || (!hasSameCoins && treasure.mostGold(position) < wanted)) continue;
        const stage = hasSameCoins ? from.stage : this.stageOf(position);
        if (visit(stage, position) > visits) continue;
        const distances = this.distanceCache.get(stage) ?? (yield* this.distancesToTarget(stage, position));
        // Each coin outweighs any distance, and distance outweighs turns, so the search is greedy but does not wander.
        const priority =
          Math.max(0, wanted - position.gold) * 2 ** 28 + 3 * distances[position.player] + turns;
        queue.push({ position, turns, action, previous: from, stage, priority });
      }
    }
    return 'none';
  }

  private stageOf(position: Position): Stage {
    const key = coinsKey(position);
    const stage = this.stages.get(key) ?? { visits: new Map<number, Map<number, number>>() };
    this.stages.set(key, stage);
    return stage;
  }

  /** Measures the distance to the nearest useful coin, or to the nearest exit once no more are wanted. */
  private *distancesToTarget(stage: Stage, position: Position): Task<Int32Array> {
    const { world, treasure, wanted, distanceCache: cache } = this;
    const next = position.gold < wanted ? treasure.nextCoins(position, wanted) : undefined;
    const distances = yield* distancesFrom(next?.grid ?? world.grid, next?.coins ?? treasure.exits);
    const [oldest] = cache.keys();
    if (cache.size > Math.max(2, CACHED_SQUARES / distances.length)) cache.delete(oldest);
    cache.set(stage, distances);
    yield;
    return distances;
  }
}

/** Counts a visit to a position, and returns the count. */
function visit(stage: Stage, { player, bot }: Position): number {
  const squares = player * MAX_SQUARES + bot.square;
  const byPlan = stage.visits.get(squares) ?? new Map<number, number>();
  stage.visits.set(squares, byPlan);
  const plan = bot.plan.reduce<number>(
    (key, action) => key * BOT_ACTIONS.length + BOT_ACTIONS.indexOf(action),
    1,
  );
  const visits = (byPlan.get(plan) ?? 0) + 1;
  byPlan.set(plan, visits);
  return visits;
}
