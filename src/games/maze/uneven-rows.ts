// Warns of the rows that differ from the others in width. This has no effect on how a board is read.
import { removeLine, type Rows, trimmedLength } from '../../core/grid/rows';
import { MAX_PROBLEMS } from '../../core/limits';
import type { Edit } from '../../core/text/edits';
import type { Lines } from '../../core/text/lines';
import { count } from '../../core/text/phrases';
import type { Fix, Problems } from '../../core/text/problem';
import { padTitle, repairRow } from './row-repairs';

export function warnOfUnevenRows(rows: Rows, problems: Problems): void {
  const { lines, lineOf } = rows;
  if (lineOf.every((line) => lines.length(line) === rows.width)) return;
  const usual = usualWidth(rows);
  // The long rows may be the right ones after all, so padding the others is offered too.
  const widest = Math.max(usual, rows.width);
  const uneven = lineOf.filter((line) => lines.length(line) !== usual);

  for (const line of uneven.subarray(0, MAX_PROBLEMS)) {
    const length = lines.length(line);
    const fixes = (): Fix[] => [...fixRow(rows, line, usual, uneven.length === 1), padAllRows(rows, widest)];
    if (length === 0) {
      const message =
        'This empty line counts as a row of floor. Fill it with spaces, or remove it and correct the header.';
      problems.warn('empty-row', message, lines.span(line), fixes);
    } else {
      const message = `This row is ${length} wide but the usual width is ${usual}. Short rows are padded with floor. Make all rows one width.`;
      problems.warn('uneven-rows', message, lines.span(line), fixes);
    }
  }
}

/**
 * Returns the width that the rows were probably meant to have, which is the commonest one.
 * Trimming trailing spaces leaves many short rows, so a width below the board's needs more evidence:
 * over half of the rows must have it, and so must the top row or the bottom row.
 */
function usualWidth({ lines, lineOf, width, height }: Rows): number {
  const counts = new Map<number, number>();
  for (const line of lineOf) counts.set(lines.length(line), (counts.get(lines.length(line)) ?? 0) + 1);
  const edges = [lineOf[0], lineOf[height - 1]].map((line) => lines.length(line));
  let usual = width;
  let most = Math.max(1, counts.get(width) ?? 0);
  for (const [length, rowCount] of counts) {
    const isLikely = length > width || (length > 0 && rowCount > height / 2 && edges.includes(length));
    if (isLikely && rowCount > most) [usual, most] = [length, rowCount];
  }
  return usual;
}

/** One uneven row is likely a slip of the hand. Several are likely an editor's trimming, which padding undoes. */
function fixRow(rows: Rows, line: number, width: number, isOnlySlip: boolean): Fix[] {
  const { lines, lineOf, alphabet } = rows;
  if (alphabet.isForeign(lines.at(line))) return [{ ...removeLine(lines, line), isPreferred: false }];
  const repairs = repairRow(rows, lineOf.indexOf(line), width, isOnlySlip);
  if (!canFit(lines, line, width)) return repairs;
  const isShort = lines.length(line) < width;
  if (!isShort && isOnlySlip) return repairs;
  const title = isShort ? padTitle(width) : `Shorten this row to ${count(width, 'square')}`;
  if (isOnlySlip && repairs.some((fix) => fix.title === title)) return repairs;
  const atEnd = { title, edits: () => fit(lines, line, width) };
  return isOnlySlip ? [...repairs, atEnd] : [atEnd, ...repairs.filter((fix) => fix.title !== title)];
}

/** This changes only the spaces at the ends of rows. It never chooses among the repairs of a row. */
function padAllRows({ lines, lineOf }: Rows, width: number): Fix {
  return {
    title: `Pad all rows to ${count(width, 'square')}`,
    isPreferred: false,
    edits: () => Array.from(lineOf).flatMap((line) => fit(lines, line, width)),
  };
}

function canFit(lines: Lines, line: number, width: number): boolean {
  return trimmedLength(lines, line) <= width;
}

/** Returns the edits that give a row this width, by adding or removing spaces at its end. */
function fit(lines: Lines, line: number, width: number): Edit[] {
  const { start, end } = lines.span(line);
  if (end - start === width) return [];
  if (end - start < width) return [{ start: end, end, text: ' '.repeat(start + width - end) }];
  return [{ start: start + width, end, text: '' }];
}
