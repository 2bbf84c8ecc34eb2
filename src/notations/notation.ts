// The contract of a notation: one of the ways in which other people write a maze.
import type { Grid, Point } from '../core/grid/grid';
import type { Span } from '../core/text/edits';
import type { Position } from '../core/text/lines';
import type { Maze } from '../games/maze/maze';

/** A file's text, or its bytes if it is not text. */
export type Source = string | Uint8Array;

export type EndName = 'from' | 'to';
export const END_NAMES: readonly EndName[] = ['from', 'to'];

/** The squares where a maze starts and ends, from 0 at the top left of the imported board. */
export type ChosenEnds = Readonly<Partial<Record<EndName, Point>>>;

/** What the user has settled. It outranks whatever the file says. */
export interface ImportOptions extends ChosenEnds {
  /** The marks that are walls. No other mark is one. */
  readonly walls?: readonly string[];
  /** Picks one of the file's mazes, from 1. The ways to read a maze whose shape is in doubt are numbered too. */
  readonly number?: number;
}

export interface Notation {
  readonly id: string;
  /** Set if no file is in this notation by chance, so that later notations need not be asked about one that is. */
  readonly isExclusive?: boolean;
  /**
   * Returns a reading of every maze that it finds, and several of one maze where it cannot choose.
   * It returns none for a file in another notation. It need not look for gaps, or apply the chosen ends or the number.
   * @throws UserError if the file is in this notation but cannot be read, as when it is past a limit.
   */
  read(source: Source, options: ImportOptions): Reading[];
}

export interface Reading {
  /** The notation, or the form of it, such as `posts`. */
  readonly id: string;
  /** The part of the source that holds the maze. Readings whose spans overlap are readings of one maze. */
  readonly span: Span;
  /** Walls, floor and piles of gold, as tiles of the maze game. */
  readonly grid: Grid;
  /** A notation that has counted the squares already gives this, which spares a pass over a large grid. */
  readonly tally?: Tally;
  /** The ends that the file itself gives. */
  readonly ends: Ends;
  /** Set if gaps in the border must not stand in for missing ends. */
  readonly ignoresGaps?: boolean;
  /** What the file's own rows and columns count. Cell (x, y) is square (2x + 1, 2y + 1), with walls and posts between. */
  readonly unit: 'squares' | 'cells';
  /** Set if the file counts its rows from the bottom. */
  readonly isBottomUp?: boolean;
  /** Whole sentences that say what was taken for what, and what was left out. */
  readonly notes: readonly string[];
  /** What this reading gives no sure meaning. It is taken only if there is nothing. */
  readonly unexplained: readonly Doubt[];
  /** The walls or ends that pick this reading. Given these, the notation has no more doubt about either. */
  readonly settledBy?: ImportOptions;
  /** The sets of marks that a user might want for walls, this reading's own first. Unset if the notation fixes its walls. */
  readonly wallChoices?: readonly (readonly string[])[];
  /** Returns where a square stands in the file. In a picture, the line and the column count pixels. */
  placeOf(square: number): Position;
  /**
   * Writes the file again with another maze in this one's place. Gold is floor in a notation that has none.
   * @throws UserError if the notation cannot hold that maze.
   */
  write(maze: PlainMaze): Written;
}

/** How many squares are open, and how many of those have gold. */
export interface Tally {
  readonly open: number;
  readonly piles: number;
}

export interface End {
  readonly square: number;
  /** How the file gives it: a mark on the square, a label outside the border, numbers beside the maze, or a gap in the border. */
  readonly given: 'mark' | 'label' | 'header' | 'gap';
  /** Names what showed it, such as "'S'" or "the gap". */
  readonly sign: string;
}

export type Ends = Readonly<Partial<Record<EndName, End>>>;

export interface Doubt {
  /**
   * The option `number` settles a doubt about the shape, `from` and `to` one about the ends, and `walls` the others.
   * A doubt about the notation means that the file may be no maze at all.
   */
  readonly about: 'notation' | 'shape' | 'walls' | 'ends';
  /** Whole sentences, which name no flag and no command. */
  readonly cause: string;
  readonly place: Position;
}

/** As much of a maze as other notations hold. */
export type PlainMaze = Pick<Maze, 'grid' | 'player' | 'destination'>;

export interface Written {
  readonly source: Source;
  /** Sentences on what the sample did not show and had to be assumed. Its own program may not agree with these. */
  readonly assumptions: readonly string[];
  /** Returns where a square of the new maze stands in the new file. */
  placeOf(square: number): Position;
}

export function squareOfEnd({ player, destination }: PlainMaze, end: EndName): number {
  return end === 'from' ? player : destination;
}

export function nameEnd(end: EndName): string {
  return end === 'from' ? 'start' : 'goal';
}
