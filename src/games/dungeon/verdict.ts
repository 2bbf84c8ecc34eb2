import { countTiles } from '../../core/grid/grid';
import type { Choices } from '../../core/play';
import { TIMED_OUT, type Verdict } from '../../core/solver';
import { afterPauses, type Deadline, type Task, until } from '../../core/task';
import { count } from '../../core/text/phrases';
import type { DungeonBoard } from './board';
import { DEFAULT_CHOICES, type DungeonChoices, dungeonChoices, VARIANTS } from './choices';
import { endOf } from './rules';
import { tryToWin } from './solver';
import { startState } from './state';
import { Tile } from './tiles';

const SEEDS = [1, 2, 3, 4, 5];
/** How many pauses the searches may take in all. The verdict follows typing, so it must be brief. */
const MAX_PAUSES = 3000;

/** Judges a map with these choices, or a save with its own. The line ends with those that are not the defaults. */
export function* dungeonVerdict(board: DungeonBoard, deadline: Deadline, given?: Choices): Task<Verdict> {
  const choices = board.dungeon.saved?.choices ?? dungeonChoices(given);
  const { winnable, text } = yield* judge(board, deadline, choices);
  const parts = [text];
  if (choices.variant !== DEFAULT_CHOICES.variant) parts.push(choices.variant);
  if (choices.bot !== DEFAULT_CHOICES.bot)
    parts.push(choices.bot === 'none' ? 'no bot' : `${choices.bot} bot`);
  return { winnable, text: parts.join(' · ') };
}

/** If there is a bot, it says "can be won" only once the solver has got past it with some seed. */
function* judge(board: DungeonBoard, deadline: Deadline, choices: DungeonChoices): Task<Verdict> {
  const { grid, win, saved } = board.dungeon;
  const regions = yield* board.regions();
  const best = regions.best(VARIANTS[choices.variant]);
  if (!regions.hasExit(best)) return { winnable: 'no', text: 'Cannot be won · no exit can be reached' };
  const gold = `needs ${win} gold, ${regions.gold(best)} in reach`;
  if (!regions.canBeWon(best)) return { winnable: 'no', text: `Cannot be won · ${gold}` };
  const canBeWon: Verdict = {
    winnable: 'yes',
    text: `Can be won · ${gold} · ${count(countTiles(grid, Tile.Goal), 'exit')}`,
  };
  if (choices.bot === 'none') return canBeWon;

  const brief = afterPauses(MAX_PAUSES, deadline);
  let isBlocked = true;
  // A save goes on with its own dice, so every seed gives the same game.
  for (const seed of saved ? [saved.seed] : SEEDS) {
    yield 'Looking for a way past the bot…';
    const state = startState(board, { seed, choices });
    const end = endOf(state, state.position);
    if (end === 'caught') return { winnable: 'no', text: 'Cannot be won · the bot has caught the player' };
    const result = end === 'won' ? end : yield* until(brief, tryToWin(state, regions));
    if (result === undefined) return TIMED_OUT;
    if (result === 'won') return canBeWon;
    if (result === 'impossible' && saved)
      return { winnable: 'no', text: 'Cannot be won · every route loses to the bot' };
    if (result === 'too-many') isBlocked = false;
  }
  return isBlocked ? { winnable: 'unknown', text: 'Unknown · no way past the bot was found' } : TIMED_OUT;
}
