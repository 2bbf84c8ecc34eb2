import type { Rows } from '../../core/grid/rows';
import type { Board } from '../../core/play';
import type { Distances } from './distances';
import type { Header } from './header';
import type { Maze } from './maze';

/** A maze, and where its parts stand in the text. */
export interface MazeBoard extends Board {
  readonly maze: Maze;
  readonly header: Header;
  readonly rows: Rows;
  readonly distances: Distances;
}
