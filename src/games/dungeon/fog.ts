import { DIMMED, NOWHERE, Tile } from '../../core/grid/grid';
import type { Sight } from '../../core/view';
import type { DungeonState } from './rules';
import { inView } from './view';

/** Flags for a square: the player has been near it, and LOOK has shown it. */
export const NEAR = 1;
export const LOOKED = 2;

export function visibleTile(state: DungeonState, square: number, sight: Sight): number {
  const tile = state.grid.tiles[square];
  if (sight === 'everything') return tile;
  if (!(state.seen[square] & (sight === 'nearby' ? NEAR : LOOKED))) return Tile.Hidden;
  const lit = (sight === 'nearby' || state.justLooked) && inView(state.grid, state.player, square);
  return lit ? tile : tile | DIMMED;
}

/** Where the player sees the bot, or `NOWHERE`. LOOK shows it where it stood before its own turn. */
export function visibleBot(state: DungeonState, sight: Sight): number {
  const { grid, player, bot, justLooked } = state;
  if (sight === 'everything' || bot.square === player) return bot.square;
  const square = sight === 'nearby' ? bot.square : justLooked?.bot;
  return square !== undefined && inView(grid, player, square) ? square : NOWHERE;
}
