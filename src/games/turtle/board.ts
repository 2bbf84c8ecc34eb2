import type { Point } from '../../core/grid/grid';
import type { Board } from '../../core/play';
import type { Task } from '../../core/task';
import type { Span } from '../../core/text/edits';
import type { Minefield } from './field';
import type { Json, Node } from './json';

/** A point of the minefield, and where it stands in the text. */
export type PointSource = Point & Span;

/** Where the parts of the settings stand in the text. */
export interface SettingsSource {
  readonly json: Json;
  readonly board: Node;
  readonly width: Node;
  readonly height: Node;
  readonly mineList: Node | undefined;
  readonly mines: readonly PointSource[];
  readonly start: PointSource;
  readonly exit: PointSource;
  readonly direction: Node | undefined;
}

export interface TurtleBoard extends Board {
  readonly field: Minefield;
  readonly source: SettingsSource;
  /** The search runs at its first need, and is then shared. */
  readonly exitIsCutOff: () => Task<boolean>;
}
