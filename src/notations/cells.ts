// Cuts rows into squares: one character each, or parted as a spreadsheet saves them.
import { IntList } from '../core/int-list';
import type { Block } from './block';
import { BLANK, Drawing } from './drawing';

const SEPARATORS = [',', ';', '\t'];
/** What stands round a value in a CSV file, or in an array of a program. */
const WRAPPING = /["'[\]{}]/g;

type Splitter = (row: string) => Iterable<string>;

export function readCells(block: Block): Drawing {
  const split = splitterFor(block);
  const marked = new IntList();
  let [width, hasBlankFloor] = [0, false];
  for (let y = 0; y < block.height; y++) {
    let [x, marks, end] = [0, 0, 0];
    for (const mark of split(block.row(y))) {
      x++;
      if (mark !== BLANK) [marks, end] = [marks + 1, x];
    }
    if (marks > 0) marked.push(y);
    width = Math.max(width, end);
    hasBlankFloor ||= marks < end;
  }
  // A row without marks is floor only if the other rows draw their floor with blanks too.
  const height = hasBlankFloor ? block.height : marked.length;
  const rows = marked.view();
  const drawing = new Drawing({ width, height });
  for (let y = 0; y < height; y++) {
    let x = 0;
    for (const mark of split(block.row(hasBlankFloor ? y : rows[y])))
      if (x < width) drawing.set(x++, y, mark);
  }
  return drawing;
}

function splitterFor(block: Block): Splitter {
  const allRows = (test: (row: string) => boolean): boolean => {
    for (let y = 0; y < block.height; y++) if (!test(block.row(y).trimEnd())) return false;
    return true;
  };
  const mostRows = (separator: string): boolean => {
    let rows = 0;
    for (let y = 0; y < block.height; y++) if (block.row(y).trimEnd().includes(separator)) rows++;
    return rows > block.height / 2;
  };
  const separator = SEPARATORS.find(mostRows);
  if (separator) return (row) => partedBy(separator, row);
  if (allRows(isSpacedOut)) return everyOther;
  // Numbers that are aligned in columns, such as ' 0 -1  0'.
  if (allRows((row) => /\d +-?\d/.test(row) && !/[^-\d ]/.test(row))) return words;
  return characters;
}

function* partedBy(separator: string, row: string): Generator<string> {
  for (let start = 0, end; start <= row.length; start = end + 1) {
    end = row.indexOf(separator, start);
    if (end === -1) end = row.length;
    yield row.slice(start, end).replace(WRAPPING, '').trim() || BLANK;
  }
}

function isSpacedOut(row: string): boolean {
  for (let at = 1; at < row.length; at += 2) if (row[at] !== ' ') return false;
  return true;
}

function* everyOther(row: string): Generator<string> {
  for (let at = 0; at < row.length; at += 2) yield row[at];
}

function* words(row: string): Generator<string> {
  for (const [word] of row.matchAll(/\S+/g)) yield word;
}

function* characters(row: string): Generator<string> {
  for (const character of row) yield character.trim() || BLANK;
}
