// The contract of a layout: one way in which rows of text are cut into squares.
import type { Point, Size } from '../../core/grid/grid';
import type { Position } from '../../core/text/lines';
import type { Doubt } from '../notation';
import type { Drawing } from './drawing';

/** The mark of a wall, in a layout that knows its own walls. */
export const WALL = 'wall';

export interface Layout {
  readonly id: string;
  readonly drawing: Drawing;
  /** Set if the layout itself says where the walls are. They then have the mark `WALL`. */
  readonly knowsWalls?: boolean;
  /** Set if it draws cells with thin walls. */
  readonly hasCells?: boolean;
  /** Says how the rows were cut, unless that is plain. */
  readonly note?: string;
  readonly doubt?: Doubt;
  /** Returns the row and the column of a square, in these rows or in any that `write` gave. */
  locate(rows: readonly string[], square: Point): Position;
  /** @throws UserError if the layout has no room for one of the marks. */
  write(size: Size, markAt: MarkAt): string[];
}

/** How a row is cut into pieces, and put together again. */
export interface Cutter {
  readonly id: string;
  readonly note?: string;
  readonly doubt?: Doubt;
  /** What stands between two pieces that are written. */
  readonly glue: string;
  /** Set if every row must have the same number of pieces. */
  readonly isTable?: boolean;
  cut(row: string): string[];
  markOf(piece: string): string;
}

/** Gives `ABSENT` for a point off the maze. */
export type MarkAt = (x: number, y: number) => string;

export function times<T>(length: number, item: (index: number) => T): T[] {
  return Array.from({ length }, (_, index) => item(index));
}

/** Returns the greatest number that divides every column in which a pattern matches, and the last such column. */
export function pitchOf(rows: readonly string[], pattern: RegExp): { pitch: number; last: number } {
  let [pitch, last] = [0, 0];
  for (const row of rows) {
    for (const { index } of row.matchAll(pattern)) {
      pitch = greatestDivisor(pitch, index);
      last = Math.max(last, index);
    }
    if (pitch === 1) break;
  }
  return { pitch, last };
}

export function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

/** Returns the characters that a square covers along one axis: those of a post, or those between two posts. */
export function stretch(index: number, pitch: number): [start: number, end: number] {
  const post = (index >> 1) * pitch;
  return index % 2 === 0 ? [post, post + 1] : [post + 1, post + pitch];
}

export function middleOf(index: number, pitch: number): number {
  const [start, end] = stretch(index, pitch);
  return (start + end - 1) >> 1;
}

export function centred(mark: string, width: number): string {
  return mark.padStart(((width - 1) >> 1) + mark.length).padEnd(width);
}
