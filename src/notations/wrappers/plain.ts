// Rows that are lines of text, among titles, size lines, notes and blank lines.
import type { Span } from '../../core/text/edits';
import type { Lines } from '../../core/text/lines';
import { UserError } from '../../core/user-error';
import type { Doubt } from '../notation';
import { type Block, blockOf, ranked } from './block';
import { isBlank, type Line, marksOf, rowsAmong } from './rows';

const MAX_LINES = 200_000;
const LINE_MARK = /^[-+_=\u2500-\u257f]$/;

/** Rows that belong to one maze. */
interface Part {
  readonly rows: Line[];
  doubt?: Doubt;
}

/** @throws UserError if the text has more lines than the limit. */
export function plainBlocks(lines: Lines, region: Span): Block[] {
  const [first, last] = [lines.locate(region.start).line, lines.locate(region.end).line];
  if (last - first >= MAX_LINES)
    throw new UserError('This text is past the limit of 200,000 lines for a drawn maze.');
  const all: Line[] = [];
  for (let number = first; number <= last && number < lines.count; number++) {
    const start = Math.max(region.start, lines.start(number));
    const end = Math.max(start, Math.min(region.end, lines.end(number)));
    all.push({ number, start, end, text: lines.text.slice(start, end) });
  }
  const { runs, nearRows } = rowsAmong(all);
  const parts: Part[] = [];
  const wholes: Part[] = [];
  for (const rows of runs) {
    const above = parts.at(-1);
    const lastAbove = above?.rows[above.rows.length - 1].number ?? first;
    const between = all.slice(lastAbove + 1 - first, rows[0].number - first);
    const relation = above ? relationOf(above.rows, between, rows) : 'apart';
    if (!above || relation === 'apart') {
      parts.push({ rows });
    } else if (relation === 'unclear') {
      const doubt = doubtAt(between[0], 'This blank line may part two mazes, or lie inside one.');
      wholes.push({ rows: [...above.rows, ...rows], doubt });
      above.doubt = doubt;
      parts.push({ rows, doubt });
    } else {
      const stray = between.find((line) => !isBlank(line));
      if (stray)
        above.doubt ??= doubtAt(stray, 'This line stands among the rows of the maze, but is not one.');
      for (const row of [...between.filter((line) => isFloorRow(line, above.rows, rows)), ...rows])
        above.rows.push(row);
    }
  }
  return [...wholes, ...parts]
    .filter(({ rows }) => rows.length > 1)
    .map(({ rows, doubt }) => {
      const [top, bottom] = [rows[0].number, rows[rows.length - 1].number];
      const near = [top - 1, bottom + 1].find((number) => nearRows.has(number));
      const cause = 'This line may hold a row of the maze, but it has other text too.';
      return {
        ...blockOf(lines, rows),
        notes:
          bottom - top >= rows.length && !doubt ? ['The blank lines between its rows are left out.'] : [],
        doubt: doubt ?? (near === undefined ? undefined : doubtAt(all[near - first], cause)),
      };
    })
    .sort((a, b) => a.span.start - b.span.start);
}

function doubtAt({ number }: Line, cause: string): Doubt {
  return { about: 'shape', cause, place: { line: number, column: 0 } };
}

/** Two runs of rows are two mazes if the first has its bottom wall and the second its top wall. */
function relationOf(
  above: readonly Line[],
  between: readonly Line[],
  below: readonly Line[],
): 'apart' | 'joined' | 'unclear' {
  const [top, upper, lower, bottom] = [
    above[0],
    above[above.length - 1],
    below[0],
    below[below.length - 1],
  ].map(({ text }) => marksOf(text));
  const widths = [above, below].map((rows) =>
    Math.max(...[...rows.slice(0, 9), ...rows.slice(-9)].map(({ text }) => text.trimEnd().length)),
  );
  const known = new Set([...top, ...upper]);
  const isAlike = [...lower, ...bottom].filter((mark) => known.has(mark)).length >= lower.length / 3;
  const isAsWide = Math.abs(widths[0] - widths[1]) <= 2 || upper.length === lower.length;
  if (!isAlike || !isAsWide) return 'apart';

  const [[wall] = ['']] = ranked(top.filter((mark) => mark !== ' '));
  const isWall = (marks: readonly string[]): boolean => {
    const walls = marks.filter((mark) => mark === wall || LINE_MARK.test(mark)).length;
    return walls >= Math.max(0.6 * marks.length, Math.min(marks.length - 2, 0.8 * marks.length));
  };
  const isSeam = isWall(upper) && isWall(lower);
  const isSpace = between.every(isBlank);
  if (above.length < 3 || below.length < 3) {
    const isWhole = (above.length > 2 && isWall(top)) || (below.length > 2 && isWall(bottom));
    return isSeam && isWhole && !(isSpace && widths[0] === widths[1]) ? 'apart' : 'joined';
  }
  if (isSeam || widths[0] !== widths[1]) return 'apart';
  if (between.every((line) => isFloorRow(line, above, below))) return 'joined';
  const isFramed = isWall(top) && isWall(bottom);
  if (isFramed && !isWall(upper) && !isWall(lower)) return 'joined';
  // A blank line, a title and a top wall begin another maze.
  if (!isSpace) return isFramed && !(isBlank(between[0]) && isWall(lower)) ? 'joined' : 'apart';
  if (above.length !== below.length) return isFramed ? 'joined' : 'unclear';
  return isWall(top) && !isWall(lower) ? 'unclear' : 'apart';
}

/** A blank line is a row of floor if it has the full width, and the other rows draw their floor with blanks too. */
function isFloorRow(line: Line, above: readonly Line[], below: readonly Line[]): boolean {
  if (!isBlank(line)) return false;
  const rows = [...above.slice(-9), ...below.slice(0, 9)].map(({ text }) => text);
  if (/[,;\t]/.test(line.text)) return rows.some((row) => /(^|[,;\t]) *[,;\t] *[^\s,;]/.test(row));
  return line.text.length >= below[0].text.length - 1 && rows.some((row) => row.trim().includes('  '));
}
