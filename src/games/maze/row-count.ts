// Decides which lines of a maze are its rows, and what to blame if the header's count disagrees.
import { removeLine, trimmedLength } from '../../core/grid/rows';
import { IntList } from '../../core/int-list';
import type { Lines } from '../../core/text/lines';
import { count } from '../../core/text/phrases';
import { type Fix, type Problems, replaceWith } from '../../core/text/problem';
import type { Header } from './header';
import { ALPHABET } from './maze';

const MAX_SUSPECTS = 4;

/** Returns the line of each row. The header's count only settles what blank lines mean. */
export function pickRowLines(lines: Lines, header: Header, problems: Problems): Int32Array {
  const first = header.line + 1;
  const last = lines.lastFilled;
  const written = new IntList();
  let filled = 0;
  for (let line = first; line < lines.count; line++) {
    // A line of spaces is a row, but a trailing line with a tab in it is just blank.
    if (lines.length(line) > 0 && (line <= last || trimmedLength(lines, line) === 0)) written.push(line);
    if (line === last) filled = written.length;
  }
  const claimed = header.rows.value ?? filled;
  if (filled <= claimed && claimed <= written.length) return written.view().subarray(0, claimed);
  if (filled > 0 && last - first < claimed && claimed <= lines.count - first) {
    return Int32Array.from({ length: claimed }, (_, y) => first + y);
  }
  if (filled === 0) return new Int32Array();
  const lineOf = written.view().subarray(0, claimed < filled ? filled : written.length);
  problems.error(
    'row-count',
    `The header says ${count(claimed, 'row')}, but the board has ${lineOf.length}. Correct the number or the rows.`,
    header.rows,
    () => countFixes(lines, header, lineOf),
  );
  return lineOf;
}

/**
 * Warns if the count takes in empty lines at the end of the file, and returns how many rows come before those.
 * They may be rows of floor that an editor has trimmed, though not below a wall that closes the board.
 */
export function warnOfEmptyEnd(
  lineOf: Int32Array,
  width: number,
  header: Header,
  problems: Problems,
): number {
  const { lines } = problems;
  const drawn = lineOf.findLastIndex((line) => lines.length(line) > 0) + 1;
  if (drawn === lineOf.length || drawn === 0) return lineOf.length;
  const isClosed = !/[^#]/.test(lines.at(lineOf[drawn - 1]));
  problems.warn(
    'row-count',
    `The header says ${count(lineOf.length, 'row')}, but the board has ${drawn}. The empty lines after it count as floor. Correct the number, or fill them with spaces.`,
    header.rows,
    { ...setCount(header, drawn), isPreferred: isClosed },
    {
      title: 'Fill the empty lines with floor',
      edits: () =>
        Array.from(lineOf.subarray(drawn), (line) => ({ ...lines.span(line), text: ' '.repeat(width) })),
    },
  );
  return drawn;
}

function setCount({ rows }: Header, value: number): Fix {
  return replaceWith(`Set the row count to ${value}`, rows, String(value));
}

/** With one row too many, the count may be right, and a line may be a stray one or a copy of the one above. */
function countFixes(lines: Lines, header: Header, lineOf: Int32Array): Fix[] {
  const recount = setCount(header, lineOf.length);
  if (header.rows.value !== lineOf.length - 1) return [recount];
  const rows = Array.from(lineOf, (line) => lines.at(line));
  const usual = rows.map((row) => row.length).sort((a, b) => a - b)[rows.length >> 1];
  const suspects: { y: number; isNoRow: boolean }[] = [];
  for (const [y, row] of rows.entries()) {
    const isCopy = row === rows[y - 1];
    const hasActor = /[&@]/.test(row);
    const isOdd = !hasActor && (row.length !== usual || row.trim() === '' || ALPHABET.isForeign(row));
    if (isCopy && row === rows[y - 2]) continue;
    if (isCopy || isOdd) suspects.push({ y, isNoRow: hasActor || ALPHABET.isForeign(row) });
  }
  const certain = suspects.filter(({ isNoRow }) => isNoRow);
  const remove = ({ y }: { y: number }): Fix => removeLine(lines, lineOf[y]);
  if (certain.length === 1) return [{ ...remove(certain[0]), isPreferred: true }, recount];
  // A line of another width is likelier to be the stray one than a row that repeats, as rows of a room do.
  const odd = suspects.filter(({ y }) => rows[y].length !== usual);
  const first = odd.length === 1 ? odd : suspects.length === 1 ? suspects : [];
  const others = suspects.filter((suspect) => !first.includes(suspect)).slice(0, MAX_SUSPECTS);
  return [...first.map(remove), recount, ...others.map(remove)];
}
