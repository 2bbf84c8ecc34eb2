import { countTiles } from '../../core/grid/grid';
import type { Verdict } from '../../core/solver';
import { type Deadline, type Task, until } from '../../core/task';
import { count } from '../../core/text/phrases';
import { TIMED_OUT } from '../shared/verdicts';
import type { DungeonBoard } from './board';
import { endOf } from './rules';
import { findsWinBriefly } from './solve';
import { startState } from './state';
import { Tile } from './tiles';

const SEEDS = [1, 2, 3, 4, 5];
/** How many pauses the searches may take in all. The verdict follows typing, so it must be brief. */
const MAX_PAUSES = 3000;

/** Says "can be won" only once the solver has got past the bot with some seed. */
export function* dungeonVerdict(board: DungeonBoard, deadline: Deadline): Task<Verdict> {
  const { grid, win, saved } = board.dungeon;
  const regions = yield* board.regions();
  const best = regions.best();
  if (!regions.hasExit(best)) return { winnable: 'no', text: 'Cannot be won · no exit can be reached' };
  const gold = `needs ${win} gold, ${regions.gold(best)} in reach`;
  if (!regions.canBeWon(best)) return { winnable: 'no', text: `Cannot be won · ${gold}` };

  const brief = sooner(deadline, MAX_PAUSES);
  // A save goes on with its own dice, so every seed gives the same game.
  for (const seed of saved ? [saved.seed] : SEEDS) {
    yield 'Looking for a way past the bot…';
    const state = startState(board.dungeon, regions, { seed });
    const end = endOf(state, state.position);
    if (end === 'caught') return { winnable: 'no', text: 'Cannot be won · the bot has caught the player' };
    const wins = end === 'won' || (yield* until(brief, findsWinBriefly(state)));
    if (wins === undefined) return TIMED_OUT;
    if (wins)
      return {
        winnable: 'yes',
        text: `Can be won · ${gold} · ${count(countTiles(grid, Tile.Goal), 'exit')}`,
      };
  }
  return { winnable: 'unknown', text: 'Unknown · no way past the bot was found' };
}

/** Returns a deadline that also passes once a search has paused so many times. */
function sooner(deadline: Deadline, pauses: number): Deadline {
  return {
    get passed(): boolean {
      return pauses-- <= 0 || deadline.passed;
    },
  };
}
