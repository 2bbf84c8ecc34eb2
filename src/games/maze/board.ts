import { distancesFrom } from '../../core/grid/distances';
import type { Rows } from '../../core/grid/rows';
import type { Board } from '../../core/play';
import { once, type Task } from '../../core/task';
import type { Header } from './header';
import type { Maze } from './maze';

/** A maze, and where its parts stand in the text. */
export interface MazeBoard extends Board {
  readonly maze: Maze;
  readonly header: Header;
  readonly rows: Rows;
  readonly distances: Distances;
}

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
