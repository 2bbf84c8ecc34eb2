// One turn of the dungeon. The console and the solver both take their turns here.
import { type Direction, type Grid, isOpen, neighbour, NOWHERE } from '../../core/grid/grid';
import type { Bot } from './bot';
import { type DungeonChoices, VARIANTS } from './choices';
import type { RuleSet } from './rule-sets';
import { hasCoin, Tile } from './tiles';

/** A game is `outrun` when the bot has left with enough gold. */
export type End = 'won' | 'caught' | 'quit' | 'outrun';

/** What the player does with a turn. A direction is a move. */
export type Action = Direction | 'pickup' | 'look' | 'wait' | 'quit';

/** What a turn reads, but does not change. */
export interface World {
  readonly grid: Grid;
  readonly win: number;
  readonly rules: RuleSet;
  readonly choices: DungeonChoices;
}

/** All that a turn changes. A position itself never changes, so a search may keep as many as it likes on one world. */
export interface Position {
  readonly player: number;
  readonly gold: number;
  readonly bot: Bot;
  readonly quit: boolean;
  /** The coins that either actor has picked up, and that the world's grid still has. The array is shared until one is added. */
  readonly taken: readonly number[];
}

export function endOf({ grid, win, choices }: World, { player, gold, bot, quit }: Position): End | undefined {
  const mayLeave = grid.tiles[player] === Tile.Goal && gold >= win;
  const { winsByQuit } = VARIANTS[choices.variant];
  if (quit) return winsByQuit && mayLeave ? 'won' : 'quit';
  if (player === bot.square) return 'caught';
  if (bot.loot?.hasEscaped) return 'outrun';
  return mayLeave && !winsByQuit ? 'won' : undefined;
}

/** Returns the position after the player's action, and then the bot's unless the game has ended. */
export function takeTurn(world: World, from: Position, action: Action): Position {
  const { grid, win, rules, choices } = world;
  const ahead = typeof action === 'number' ? neighbour(grid, from.player, action) : NOWHERE;
  const player = isOpen(grid, ahead) ? ahead : from.player;
  const picksUp = action === 'pickup' && hasCoin(grid, from.taken, player);
  const taken = picksUp ? [...from.taken, player] : from.taken;
  const next = { player, gold: from.gold + (picksUp ? 1 : 0), bot: from.bot, quit: action === 'quit', taken };
  if (endOf(world, next)) return next;
  next.bot = rules.botTurns[choices.bot](from.bot, { grid, win, player, taken });
  if (lootOf(next) > lootOf(from)) next.taken = [...taken, next.bot.square];
  return next;
}

/** Returns the gold that the bot holds. */
export function lootOf({ bot }: Position): number {
  return bot.loot?.gold ?? 0;
}
