// One turn of the dungeon. The console and the solver both take their turns here.
import { type Direction, type Grid, isOpen, neighbour, NOWHERE } from '../../core/grid/grid';
import type { Bot } from './bot';
import type { RuleSet } from './rule-sets';
import { Tile } from './tiles';

export type End = 'won' | 'caught' | 'quit';

/** What the player does with a turn. A direction is a move. */
export type Action = Direction | 'pickup' | 'look' | 'wait' | 'quit';

/** What a turn reads, but does not change. */
export interface World {
  readonly grid: Grid;
  readonly win: number;
  readonly rules: RuleSet;
}

/** What a turn changes. */
export interface Position {
  readonly player: number;
  readonly gold: number;
  readonly bot: Bot;
  readonly quit: boolean;
}

export function endOf({ grid, win }: World, { player, gold, bot, quit }: Position): End | undefined {
  if (quit) return 'quit';
  if (player === bot.square) return 'caught';
  return grid.tiles[player] === Tile.Goal && gold >= win ? 'won' : undefined;
}

/**
 * Returns the position after the player's action, and then the bot's unless the game has ended.
 * If the player gains gold, the caller must see to it that the same coin is not picked up again.
 */
export function takeTurn(world: World, from: Position, action: Action): Position {
  const { grid, rules } = world;
  const ahead = typeof action === 'number' ? neighbour(grid, from.player, action) : NOWHERE;
  const player = isOpen(grid, ahead) ? ahead : from.player;
  const picksUp = action === 'pickup' && grid.tiles[player] === Tile.Coin;
  const next = { player, gold: from.gold + (picksUp ? 1 : 0), bot: from.bot, quit: action === 'quit' };
  if (!endOf(world, next)) next.bot = rules.botTurn(from.bot, grid, player);
  return next;
}
