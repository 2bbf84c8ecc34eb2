// Finds the lines that draw the maze, among titles, size lines, fences and notes.
import { Lines } from '../core/text/lines';

/** Some lines that follow each other, without the indent that they share. */
export interface Block {
  readonly height: number;
  row(y: number): string;
  /** Which lines these are, from 0. It is set only if the text has anything besides them. */
  readonly place?: { readonly first: number; readonly last: number };
}

/** This much of a text is enough to tell which characters it is drawn with. */
const SAMPLE_LENGTH = 1 << 16;
const FENCE = /^\s*(```|~~~)\w*\s*$/;
/** A size that is followed by a key to the marks, as in `10x10* o12`. */
const SIZE_AND_KEY = /^\d+x\d+[^\dx]/;
const FEW_NUMBERS = /^\s*\d{1,9}([\s,;xX×]{1,9}\d{1,9}){0,5}[\s,;]*$/;

export function findBlock(text: string): Block {
  // An empty line after every row comes from writing CRLF in text mode on Windows.
  const isDoubleSpaced = !/[^\r\n](\r\n|\r|\n)[^\r\n]/.test(text);
  const lines = new Lines(isDoubleSpaced ? text.replace(/[\r\n]+/g, '\n') : text);
  const common = commonCharacters(text);
  let { first, end } = longestRun(
    lines,
    (line) => line !== '' && !FENCE.test(line) && !isProse(line, common),
  );
  const middle = lines.at((first + end) >> 1);
  const isOutside = (line: string): boolean =>
    FEW_NUMBERS.test(line) ? !/\d/.test(middle) || shapeOf(line) !== shapeOf(middle) : !/[^\s,;]/.test(line);
  if (first < end && SIZE_AND_KEY.test(lines.at(first)) && !/\dx|x\d/.test(middle)) first++;
  while (first < end && isOutside(lines.at(first))) first++;
  while (first < end && isOutside(lines.at(end - 1))) end--;

  let indent = Infinity;
  for (let line = first; line < end; line++)
    if (!lines.isBlank(line)) indent = Math.min(indent, lines.at(line).search(/\S/));
  const isPart = lines.skipBlank(0) < first || lines.lastFilled >= end;
  const spacing = isDoubleSpaced ? 2 : 1;
  return {
    height: end - first,
    row: (y) => lines.at(first + y).slice(indent),
    place: isPart ? { first: first * spacing, last: (end - 1) * spacing } : undefined,
  };
}

/** Returns the two commonest characters that could be squares. */
function commonCharacters(text: string): string[] {
  const counts = new Map<string, number>();
  for (const character of text.slice(0, SAMPLE_LENGTH).replace(/[\s,;]/g, ''))
    counts.set(character, (counts.get(character) ?? 0) + 1);
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, 2)
    .map(([character]) => character);
}

/** A line is prose if it has a word, and is not mostly drawn with the common characters. */
function isProse(line: string, common: readonly string[]): boolean {
  const sample = line.slice(0, SAMPLE_LENGTH);
  const words = sample.match(/\p{L}{3,}/gu) ?? [];
  if (!words.some((word) => new Set(word).size >= 3)) return false;
  const characters = [...sample.replace(/\s/g, '')];
  const isFramed = [characters[0], characters.at(-1)].every(
    (edge = '') => common.includes(edge) && !/\p{L}/u.test(edge),
  );
  return (
    !isFramed && characters.filter((character) => common.includes(character)).length < characters.length / 2
  );
}

/** Of several runs of one length, the first is taken. */
function longestRun(lines: Lines, belongs: (line: string) => boolean): { first: number; end: number } {
  let longest = { first: 0, end: 0 };
  for (let line = 0, first = 0; line <= lines.count; line++) {
    if (line < lines.count && belongs(lines.at(line))) continue;
    if (line - first > longest.end - longest.first) longest = { first, end: line };
    first = line + 1;
  }
  return longest;
}

/** A size line differs from a row of digits in how many words it has, or else in its length. */
function shapeOf(line: string): string {
  const words = line.slice(0, SAMPLE_LENGTH).match(/[^\s,;]+/g) ?? [];
  return words.length === 1 ? `${words[0].length} characters` : `${words.length} words`;
}
