import * as listed from './list';
import type { Game } from '../core/game';

/** The game that `DEFAULT` and Play Default Board mean. */
export const DEFAULT_GAME: Game = listed.maze;

/** Every game: the default first, and the others in the order of their names. */
export const GAMES: readonly Game[] = [...new Set<Game>([DEFAULT_GAME, ...Object.values(listed)])];

export function gameWithId(id: unknown): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
