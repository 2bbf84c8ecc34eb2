// The exact search: A* over the player's square, the coins that are gone and all of the bot's state, dice included.
// Its estimate is the best tour without a bot, so it goes straight to the win unless the bot interferes.
import TinyQueue from 'tinyqueue';
import type { Task } from '../../../core/task';
import { endOf, type Position, takeTurn } from '../rules';
import type { DungeonState } from '../state';
import { BotStates } from './bot-states';
import { actionsFrom, coinsKey, type Finding, POSITIONS_PER_PAUSE, type Route } from './routes';
import { type Estimate, Tours } from './tours';
import type { Treasure } from './treasure';

/** With a rough estimate, a search that is not over soon is hopeless. It may still show that a looter gets there first. */
const ROUGH_POSITIONS = 50_000;

/** What is known about the positions that have the same coins. */
interface Stage {
  readonly estimate: Estimate;
  /** The fewest turns that reached a position, by the player's square and the bot's state. */
  readonly turns: Map<number, number>;
}

interface OpenRoute extends Route {
  readonly stage: Stage;
  /** No win by this route takes fewer turns. */
  readonly least: number;
}

export interface Limits {
  /** How many positions the search may keep. */
  readonly positions: number;
  /** How many numbers the table of tours may hold. */
  readonly tours: number;
}

/** Finds the shortest win with at least `wanted` gold, and fewer turns than `tooLong`. Here `none` is a proof. */
export function* exactSearch(
  state: DungeonState,
  treasure: Treasure,
  wanted: number,
  limits: Limits,
  tooLong: number = Infinity,
): Task<Finding> {
  const start = state.position;
  const tours = yield* Tours.measure(state, treasure, wanted - start.gold, limits.tours);
  const mostKept = tours.isRough ? Math.min(limits.positions, ROUGH_POSITIONS) : limits.positions;
  const bots = new BotStates(state);
  const { world } = bots;
  const keyOf = ({ player, bot }: Position): number => bots.idOf(bot) * world.grid.tiles.length + player;

  const stages = new Map<string, Stage>();
  const stageOf = function* (position: Position): Task<Stage | undefined> {
    if (treasure.mostGold(position) < wanted) return undefined;
    const key = coinsKey(position);
    const stage = stages.get(key) ?? {
      estimate: yield* tours.estimateFor(position, wanted),
      turns: new Map<number, number>(),
    };
    stages.set(key, stage);
    return stage;
  };

  const first = yield* stageOf(start);
  if (!first) return 'none';
  // Among equals the route that has come furthest goes first, so that only one of many equal tours is followed.
  const queue = new TinyQueue<OpenRoute>(
    [{ position: start, turns: 0, stage: first, least: first.estimate(start.player) }],
    (a, b) => a.least - b.least || b.turns - a.turns,
  );
  let kept = 0;
  let expanded = 0;
  for (let from = queue.pop(); from && from.least < tooLong; from = queue.pop()) {
    if (from.turns > (from.stage.turns.get(keyOf(from.position)) ?? 0)) continue;
    if (kept > mostKept || tours.isFull) return 'too-many';
    if (++expanded % POSITIONS_PER_PAUSE === 0) yield;
    const turns = from.turns + 1;
    for (const action of actionsFrom(world, from.position)) {
      const position = takeTurn(world, from.position, action);
      const end = endOf(world, position);
      if (end === 'won' && position.gold >= wanted) return { position, turns, action, previous: from };
      if (end) continue;
      const stage = position.taken === from.position.taken ? from.stage : yield* stageOf(position);
      if (!stage) continue;
      const key = keyOf(position);
      const least = turns + stage.estimate(position.player);
      if (least >= tooLong || turns >= (stage.turns.get(key) ?? Infinity)) continue;
      stage.turns.set(key, turns);
      kept++;
      queue.push({ position, turns, action, previous: from, stage, least });
    }
  }
  return 'none';
}
