import { distancesFrom } from '../../core/grid/distances';
import { once, type Task } from '../../core/task';
import type { Maze } from './maze';

/** The walking distances in one position. Each table is worked out at its first need, and then shared. */
export interface Distances {
  /** They stop at the destination, which cannot be walked through. */
  readonly fromPlayer: () => Task<Int32Array>;
  readonly toDestination: () => Task<Int32Array>;
}

export function distancesIn({ grid, player, destination }: Maze): Distances {
  return {
    fromPlayer: once(() => distancesFrom(grid, [player], destination)),
    toDestination: once(() => distancesFrom(grid, [destination])),
  };
}
