// The row and column numbers of a data frame, a sheet or a ruler.
import { list } from '../../core/text/phrases';
import type { Block } from './block';

const INDEX = /^(\s*["[]?)(\d{1,7}|[A-Z]{1,3})((?:"|,\])?(?:[,;\t]|:? *\|? +|:))/;
const MIN_COUNT = 3;

/** Returns a function that writes such a line for any number of columns, if the line counts the columns. */
export function countingIn(line: string): ((columns: number) => string) | undefined {
  const ruler = /^(\s*)(0123|1234)\d*\s*$/.exec(line);
  if (ruler) {
    const digits = (columns: number): string =>
      Array.from({ length: columns }, (_, x) => (x + Number(ruler[2][0])) % 10).join('');
    return line.trim() === digits(line.trim().length) ? (columns) => ruler[1] + digits(columns) : undefined;
  }
  const sheet = /^([\s,;]{0,20})A([\s,;]{1,9})B\2C\2D\b/.exec(line);
  if (sheet) {
    const letters = (columns: number): string =>
      sheet[1] + Array.from({ length: columns }, (_, x) => columnName(x)).join(sheet[2]);
    return line.trimEnd() === letters(line.match(/[A-Z]+/g)?.length ?? 0) ? letters : undefined;
  }
  const start =
    /^([\s,;"]{0,20}|\s{0,20}\[,|\w{1,9}[,;\t]"?)([A-Za-z_]{0,9})([01])([\s,;"]{1,9}|\] {1,9}\[,)\2[12]\b/.exec(
      line,
    );
  if (!start) return undefined;
  const [, lead, prefix, base, gap] = start;
  const names = line.slice(lead.length).match(/[^\s,;"[\]]+/g) ?? [];
  const nameOf = (x: number): string => prefix + String(x + Number(base));
  const isCounted = (name: string, x: number): boolean => name === nameOf(x) || name === nameOf(x).slice(-1);
  if (names.length < MIN_COUNT || !names.every(isCounted)) return undefined;
  const tail = /["\]]?$/.exec(line.trimEnd().slice(-1))?.[0] ?? '';
  return (columns) => lead + Array.from({ length: columns }, (_, x) => nameOf(x)).join(gap) + tail;
}

/** A sheet names its columns A to Z, then AA and so on. */
function columnName(x: number): string {
  return (x < 26 ? '' : columnName(Math.floor(x / 26) - 1)) + String.fromCharCode(65 + (x % 26));
}

export function withoutNumbering(block: Block): Block {
  const heading = block.rows.length > MIN_COUNT ? countingIn(block.rows[0]) : undefined;
  const top = heading ? 1 : 0;
  const rows = block.rows.slice(top);
  const first = INDEX.exec(rows[0]);
  const base = first?.[2] === 'A' ? 0 : Number(first?.[2]);
  const nameOf = (y: number): string => (first?.[2] === 'A' ? columnName(y) : String(base + y));
  const isIndexed =
    base <= 1 &&
    rows.length >= MIN_COUNT &&
    rows.every((row, y) => INDEX.exec(row)?.[2].replace(/^0+\B/, '') === nameOf(y));
  if (!heading && !isIndexed) return block;

  // In aligned text every row starts in one column, even if it starts with floor.
  const lengths = rows.map((row) => (isIndexed ? (INDEX.exec(row)?.[0].length ?? 0) : 0));
  const isAligned = !/[,;\t](?!\])/.test(first?.[3] ?? '');
  const least = lengths.reduce((a, b) => Math.min(a, b));
  const digitsEnd = (row: string): number => /^\s*["[]?\w+/.exec(row)?.[0].length ?? 0;
  const cuts = lengths.map((length, y) => (isAligned && digitsEnd(rows[y]) < least ? least : length));
  const lead = (y: number): string => {
    if (!first || !isIndexed) return '';
    const number = nameOf(y);
    if (!isAligned) return first[1] + number + first[3];
    const after = rows[0].slice(first[1].length + first[2].length, cuts[0]);
    return ((first[1].trim() + number).padStart(first[1].length + 1) + after.replace(/ +$/, ' ')).padEnd(
      cuts[0],
    );
  };
  const what = [isIndexed && 'row', heading && 'column'].filter((name) => typeof name === 'string');
  return {
    ...block,
    rows: rows.map((row, y) => row.slice(cuts[y])),
    starts: block.starts.slice(top).map((start, y) => start + cuts[y]),
    labels: [],
    notes: [...block.notes, `The ${list(what)} numbers are left out.`],
    wrap(others, columns, labelled) {
      const dressed = others.map((row, y) => lead(y) + row);
      const { text, starts } = block.wrap(
        heading ? [heading(columns), ...dressed] : dressed,
        columns,
        labelled,
      );
      return { text, starts: starts.slice(top).map((start, y) => start + lead(y).length) };
    },
  };
}
