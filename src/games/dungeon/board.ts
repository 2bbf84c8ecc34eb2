import type { Rows } from '../../core/grid/rows';
import type { Board } from '../../core/play';
import type { Task } from '../../core/task';
import type { Dungeon } from './dungeon';
import type { Header } from './header';
import type { Regions } from './regions';

/** A dungeon, and where its parts stand in the text. Each search runs at its first need, and is then shared. */
export interface DungeonBoard extends Board {
  readonly dungeon: Dungeon;
  readonly header: Header;
  readonly rows: Rows;
  readonly regions: () => Task<Regions>;
  readonly distancesFromPlayer: () => Task<Int32Array>;
}
