// The rows of one maze, peeled out of whatever the file wraps them in.
import type { Direction } from '../../core/grid/grid';
import type { Span } from '../../core/text/edits';
import type { Lines, Position } from '../../core/text/lines';
import type { Doubt, EndName } from '../notation';

export interface Block {
  /** The whole file. */
  readonly lines: Lines;
  readonly rows: readonly string[];
  /** Where each row starts in the file. */
  readonly starts: readonly number[];
  /** The part of the file that `wrap` replaces. */
  readonly span: Span;
  /** Set if the rows are values in a program or in JSON. */
  readonly isCode?: boolean;
  readonly labels: readonly Label[];
  /** Sentences on what was peeled off. */
  readonly notes: readonly string[];
  readonly doubt?: Doubt;
  /** Wraps other rows as these were. `columns` is the width in squares. `labelled` says where in the rows each label belongs. */
  wrap(rows: readonly string[], columns: number, labelled: Labelled): Wrapped;
}

/** A word or an arrow outside the border that points at an end. */
export interface Label {
  readonly end: EndName;
  readonly side: Direction;
  readonly text: string;
  /** The rows that it stands beside, or the columns that it stands above or below. */
  readonly reach: Span;
}

export type Labelled = Partial<Record<EndName, Position>>;

interface Wrapped {
  readonly text: string;
  readonly starts: readonly number[];
}

/** Makes a block of some spans of a file. What stands between the first rows will stand between all rows that are written. */
export function blockOf(lines: Lines, spans: readonly Span[]): Block {
  const { text } = lines;
  const between = (y: number): string => text.slice(spans[y].end, spans[y + 1].start);
  return {
    lines,
    rows: spans.map(({ start, end }) => text.slice(start, end)),
    starts: spans.map(({ start }) => start),
    span: { start: spans[0].start, end: spans[spans.length - 1].end },
    labels: [],
    notes: [],
    wrap(rows) {
      const [first, second] = [between(0), between(Math.min(1, spans.length - 2))];
      // An index or a comment that counts the rows goes on counting.
      const counts = first !== second && first.replace(/\d+/g, '') === second.replace(/\d+/g, '');
      const glue = (y: number): string => {
        if (counts) return first.replace(/\d+/g, (number) => String(Number(number) + y));
        return second.length < first.length ? second : first;
      };
      let joined = '';
      const starts = rows.map((row, y) => {
        if (y > 0) joined += glue(y - 1);
        joined += row;
        return joined.length - row.length;
      });
      return { text: joined, starts };
    },
  };
}

/** Returns where a row and column of a block stand in the file. A column may lie past a row that has lost its trailing spaces. */
export function placeIn(
  { lines, rows, starts }: Pick<Block, 'lines' | 'rows' | 'starts'>,
  { line, column }: Position,
): Position {
  const inside = Math.min(column, rows[line].length);
  const place = lines.locate(starts[line] + inside);
  return { line: place.line, column: place.column + column - inside };
}

export function shapeDoubt(block: Block, row: number, cause: string, column: number = 0): Doubt {
  return { about: 'shape', cause, place: placeIn(block, { line: row, column }) };
}

/** Returns the items from the commonest to the rarest, each with its count. */
export function ranked<T>(items: Iterable<T>): [item: T, count: number][] {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}
