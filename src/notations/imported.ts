import type { Game } from '../core/game';
import type { Point } from '../core/grid/grid';

/** The squares where a maze starts and ends, from 0 at the top left of the imported board. */
export interface ChosenEnds {
  readonly from?: Point;
  readonly to?: Point;
}

/** What the user has settled. It outranks whatever the file says. */
export interface ImportOptions extends ChosenEnds {
  readonly wall?: string;
}

/** Another program's board, as a game's own text. */
export interface Imported {
  readonly game: Game;
  readonly text: string;
  /** Says what was taken for what, in whole sentences. */
  readonly summary: string;
  /** The ends that neither the file nor the user gave. The text has a stand-in for each, so that it can be shown. */
  readonly missing: readonly (keyof ChosenEnds)[];
  /** The text of a moves file, if the source also held moves. */
  readonly moves?: string;
}
