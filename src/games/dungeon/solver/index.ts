// Finds commands that win one seed's game. The bot is determined by the seed and the player's moves, so this is a
// search for one player, and every turn of it is taken by the game's own rules.
//
// 1. `treasure.ts` counts the gold that could be brought out if there were no bot.
// 2. `quick.ts` finds some win, which is the answer if time runs out.
// 3. `exact.ts` finds a shorter one or proves that there is none. `tours.ts` is its estimate.
// 4. `planner.ts` runs the two in turn. For the most gold, it asks them for more and more.
import { type Goal, noSolution, OUT_OF_TIME, type Solution } from '../../../core/solver';
import { type Deadline, type Task, until } from '../../../core/task';
import { MOST_GOLD } from '../../shared/goals';
import type { DungeonPlay } from '../play';
import type { Regions } from '../regions';
import { endOf, lootOf } from '../rules';
import type { DungeonState } from '../state';
import { whyUnwinnable } from '../warnings';
import { type Failure, Planner } from './planner';
import { commandsOf, type Route } from './routes';
import { Treasure } from './treasure';

const FAILURES: Readonly<Record<Failure, Solution>> = {
  impossible: noSolution('unsolvable', 'Every route loses to the bot in this game.'),
  blocked: noSolution('gave-up', 'No way past the bot was found for this seed. Another seed may have one.'),
  'too-many': noSolution('gave-up', 'No route was found before the search reached its limit of positions.'),
};

export function* solveDungeon(play: DungeonPlay, goal: Goal, deadline: Deadline): Task<Solution> {
  const { board, state } = play;
  const { position, win } = state;
  const end = endOf(state, position);
  const wantsGold = goal.id === MOST_GOLD.id;
  if (end === 'won') return solutionOf({ position, turns: 0 }, true, wantsGold ? position.gold : undefined);
  if (end) return noSolution('unsolvable', 'The game is over.');
  const regions = yield* board.regions();
  const region = regions.of[position.player];
  const most = goldInRegion(play, regions);
  if (!regions.hasExit(region) || most < win)
    return noSolution('unsolvable', whyUnwinnable(regions, region, win, most));

  const treasure = Treasure.around(state, regions);
  const planner = new Planner(state, wantsGold ? yield* treasure.withRooms() : treasure);
  const failure = yield* until(deadline, wantsGold ? planner.findRichest() : planner.findShortest());
  const { best, bound, isShortest } = planner;
  if (!best) return failure ? FAILURES[failure] : OUT_OF_TIME;
  return wantsGold ? solutionOf(best, best.position.gold === bound, bound) : solutionOf(best, isShortest);
}

function solutionOf(route: Route, isProved: boolean, bound?: number): Solution {
  const totals = { gold: route.position.gold };
  return { status: isProved ? 'optimal' : 'found', commands: commandsOf(route), totals, bound };
}

/** Makes a brief search for a win. The game must not have ended, and its map must allow a win. */
export function* tryToWin(state: DungeonState, regions: Regions): Task<Failure | 'won'> {
  return (yield* new Planner(state, Treasure.around(state, regions)).tryToWin()) ?? 'won';
}

/** Leaves the bot's next moves out of account, so it says "lost" only if what is left of the map allows no win. */
export function* isLost(play: DungeonPlay): Task<boolean> {
  const { board, state, ending } = play;
  if (ending) return !ending.won;
  const regions = yield* board.regions();
  return !regions.hasExit(regions.of[state.position.player]) || goldInRegion(play, regions) < state.win;
}

/** Returns the gold that the player holds, and all that is still in reach. It costs the same on a map of any size. */
function goldInRegion({ board, state: { position } }: DungeonPlay, regions: Regions): number {
  const region = regions.of[position.player];
  const looted = lootOf(position) - (board.dungeon.saved?.loot?.gold ?? 0);
  return regions.gold(region) - (regions.of[position.bot.square] === region ? looted : 0);
}
