// Warns of the rows that differ from the others in width. This has no effect on how a board is read.
import { type Rows, trimmedLength } from '../../core/grid/rows';
import { MAX_PROBLEMS } from '../../core/limits';
import type { Edit } from '../../core/text/edits';
import type { Lines } from '../../core/text/lines';
import { count } from '../../core/text/phrases';
import type { Fix, Problems } from '../../core/text/problem';

export function warnOfUnevenRows(rows: Rows, problems: Problems): void {
  const { lines, lineOf } = rows;
  if (lineOf.every((line) => lines.length(line) === rows.width)) return;
  const usual = usualWidth(rows);
  // The long rows may be the right ones after all, so padding the others is offered too.
  const widths = usual < rows.width ? [usual, rows.width] : [usual];
  const forAllRows = widths.flatMap((width) => fixAllRows(rows, width) ?? []);
  const uneven = lineOf.filter((line) => lines.length(line) !== usual);

  for (const line of uneven.subarray(0, MAX_PROBLEMS)) {
    const length = lines.length(line);
    const fixes = [fixRow(lines, line, usual) ?? [], forAllRows].flat();
    if (length === 0) {
      const message =
        'This empty line counts as a row of floor. Fill it with spaces, or remove it and correct the header.';
      problems.warn('empty-row', message, lines.span(line), ...fixes);
    } else {
      const message = `This row is ${length} wide but the usual width is ${usual}. Short rows are padded with floor. Make all rows one width.`;
      problems.warn('uneven-rows', message, lines.span(line), ...fixes);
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

function fixRow(lines: Lines, line: number, width: number): Fix | undefined {
  if (!canFit(lines, line, width)) return undefined;
  const verb = lines.length(line) < width ? 'Pad' : 'Shorten';
  return { title: `${verb} this row to ${count(width, 'square')}`, edits: () => fit(lines, line, width) };
}

function fixAllRows({ lines, lineOf, width: boardWidth }: Rows, width: number): Fix | undefined {
  if (!lineOf.every((line) => canFit(lines, line, width))) return undefined;
  const squares = count(width, 'square');
  return {
    title: width < boardWidth ? `Make all rows ${squares} wide` : `Pad all rows to ${squares}`,
    edits: () => Array.from(lineOf).flatMap((line) => fit(lines, line, width)),
  };
}

function canFit(lines: Lines, line: number, width: number): boolean {
  return lines.length(line) <= width || fit(lines, line, width).length > 0;
}

/**
 * Returns the edits that give a row this width. A long row loses its trailing spaces, and then part of
 * its longest run of floor or wall. There are no edits if that would not be enough.
 */
function fit(lines: Lines, line: number, width: number): Edit[] {
  const { start, end } = lines.span(line);
  if (end - start === width) return [];
  if (end - start < width) return [{ start: end, end, text: ' '.repeat(start + width - end) }];
  const filled = trimmedLength(lines, line);
  if (filled <= width) return [{ start: start + width, end, text: '' }];

  let longest = { start, length: 0 };
  for (const { 0: run, index } of lines.text.slice(start, start + filled).matchAll(/ +|##+/g))
    if (run.length > longest.length) longest = { start: start + index, length: run.length };
  const excess = filled - width;
  if (longest.length < excess) return [];
  const cuts = [{ start: longest.start, end: longest.start + excess, text: '' }];
  return start + filled < end ? [...cuts, { start: start + filled, end, text: '' }] : cuts;
}
