// Tells the lines that are rows of a maze from prose, size lines and rules.
import type { Span } from '../../core/text/edits';
import { ranked } from './block';
import { withoutLabels } from './margins';
import { countingIn } from './numbering';

export interface Line extends Span {
  /** Counted from 0. */
  readonly number: number;
  readonly text: string;
}

/** This much of a line, and this many lines, are enough to tell what a maze is drawn with. */
const SAMPLE_LENGTH = 120;
const SAMPLE_LINES = 24;
const SHORT_WORD = /(^| )(to|by|of|is)( |$)/;
const RULE = /^\s*([-=~*])\1+\s*$/;
const FENCE = /^\s*(```|~~~)\w*\s*$/;
/** A size that is followed by a key to the marks, as in `10x10* o12`. */
const SIZE_AND_KEY = /^\d+x\d+[^\dx].{0,5}$/;
export const FEW_NUMBERS = /^[\s([]{0,40}\d{1,9}([\s,;xX×()[\]]{1,9}\d{1,9}){0,7}[\s,;)\]]*$/;

export function isBlank({ text }: Line): boolean {
  return !/[^\s,;]/.test(text);
}

/** Cuts a line into marks, well enough to compare it with another. */
export function marksOf(text: string): string[] {
  const line = text.trim();
  if (/[,;\t]/.test(line)) return line.split(/[,;\t]/).map((mark) => mark.trim() || ' ');
  if (/^[^ ]( [^ ])+$/.test(line.slice(0, 999)) || /^[-+\d.e ]*\d [-+\d.e ]*$/.test(line.slice(0, 999)))
    return line.split(/ +/);
  return [...line.replaceAll('\ufe0f', '')];
}

/** Returns the runs of rows that follow each other, and the numbers of the lines of prose that hold much of a row. */
export function rowsAmong(lines: readonly Line[]): { runs: Line[][]; nearRows: Set<number> } {
  const filled = lines.filter((line) => !isBlank(line));
  const common = commonCharacters(filled);
  const nearRows = new Set<number>();
  const drawn = filled.filter((line, index) => {
    const beside = [filled[index - 1], filled[index + 1]].flatMap((other) => other?.text ?? []);
    if (!isProse(line.text, common, beside)) return !FENCE.test(line.text) && !SIZE_AND_KEY.test(line.text);
    const amount = amountOf(line.text, common);
    if (
      amount > 2 &&
      beside.some((other) => !hasWord(other) && amount >= 0.8 * other.replace(/[\s,;]/g, '').length)
    )
      nearRows.add(line.number);
    return false;
  });
  // Writing CRLF in text mode on Windows puts an empty line after every row.
  let step = Infinity;
  for (let index = 1; index < drawn.length; index++)
    step = Math.min(step, drawn[index].number - drawn[index - 1].number);
  const runsOf = (some: readonly Line[]): Line[][] => {
    const runs: Line[][] = [];
    some.forEach((line, index) => {
      if (index === 0 || line.number - some[index - 1].number > Math.min(step, 3)) runs.push([]);
      runs[runs.length - 1].push(line);
    });
    return runs;
  };
  const runs = runsOf(drawn).flatMap((run) => runsOf(withoutStrays(run)));
  const isHeader = (run: readonly Line[]): boolean =>
    run.every(
      ({ text }) => FEW_NUMBERS.test(text) && (text.match(/\d+/g)?.length ?? 0) < 3 && !/\d{3}/.test(text),
    );
  return { runs: runs.every(isHeader) ? runs : runs.filter((run) => !isHeader(run)), nearRows };
}

function samplesOf(lines: readonly Line[]): string[] {
  const step = Math.ceil(lines.length / SAMPLE_LINES);
  return lines
    .filter((_, index) => index % step === 0)
    .map(({ text }) => text.trim().slice(0, SAMPLE_LENGTH));
}

/** Returns the two commonest characters that could be squares. */
function commonCharacters(lines: readonly Line[]): string[] {
  const samples = samplesOf(lines);
  const wordless = samples.filter((sample) => !hasWord(sample));
  const text = (wordless.length > 1 ? wordless : samples).join('').replace(/[\s,;]/g, '');
  return ranked(text)
    .slice(0, 2)
    .map(([character]) => character);
}

function hasWord(text: string): boolean {
  const start = text.slice(0, 9999);
  return SHORT_WORD.test(start) || (start.match(/\p{L}{3,}/gu) ?? []).some((word) => new Set(word).size >= 3);
}

function amountOf(text: string, common: readonly string[]): number {
  return [...text.slice(0, 9999)].filter((character) => common.includes(character)).length;
}

/** A line is prose if it has a word, and is not mostly drawn with the common characters. */
function isProse(text: string, common: readonly string[], beside: readonly string[]): boolean {
  const isEdge = (edge: string = ''): boolean => common.includes(edge) && !/\p{L}/u.test(edge);
  if (beside.some(({ length }) => length === text.length) && isEdge(text[0]) && isEdge(text.at(-1)))
    return false;
  if (!hasWord(text) || countingIn(text)) return false;
  const rest = withoutLabels(text.slice(0, 9999));
  if (rest.trim() !== '' && !hasWord(rest)) return false;
  // A row of words, such as `True,False,True`, repeats them.
  const words = rest.match(/[^\s,;]+/g) ?? [];
  if (
    words.length > 3 &&
    new Set(words).size <= Math.min(4, words.length - 2) &&
    words.every((word) => /^\w+$/.test(word))
  )
    return false;
  const isFramed = isEdge(rest.trim()[0]) && isEdge(rest.trim().at(-1));
  return isFramed || amountOf(rest, common) < rest.replace(/[\s,;]/g, '').length / 2;
}

/** Leaves out size lines, and rules and short titles that are not drawn as the rows are. */
function withoutStrays(run: readonly Line[]): Line[] {
  const typical = typicalOf(run);
  const long = run.filter(({ text }) => text.length >= 0.7 * typical.length);
  const shape = shapeOf(typical);
  const samples = samplesOf(long);
  const hasDigits = /\d/.test(typical);
  const knownMarks = new Set([...marksOf(typical.slice(0, 999)), '0', '1']);
  // A character is known if two rows have it, so that a line cannot vouch for itself.
  const known = new Set(
    ranked(samples.flatMap((sample) => [...new Set(sample)]))
      .filter(([, rows]) => rows > 1 || samples.length < 3)
      .map(([character]) => character),
  );
  const isBorder = ({ text }: Line): boolean => {
    const marks = [...text.trim().slice(0, SAMPLE_LENGTH)];
    const [[mark, amount]] = ranked(marks);
    return (
      text.length >= 0.9 * typical.length &&
      !/[\s.0]/.test(mark) &&
      known.has(mark) &&
      amount >= 0.8 * marks.length
    );
  };
  const [above, below] = [run.slice(0, 4), run.slice(-4).reverse()].map((end) => end.findIndex(isBorder));
  const inside = new Set(samplesOf(run.slice(Math.max(0, above), run.length - Math.max(0, below))).join(''));
  // A line beyond the border is a remark or an underline if it is mostly made of marks that no row has.
  const isRemark = (text: string): boolean => {
    const marks = [...text.slice(0, 999).replace(/\s/g, '')];
    const unknown = marks.filter((mark) => !inside.has(mark) && !/[\u2500-\u259f]/.test(mark)).length;
    return unknown > 2 && unknown > marks.length / 2 && (text.length !== typical.length || RULE.test(text));
  };
  return run.filter(({ text }, index) => {
    const isOutside = index < above || run.length - 1 - index < below;
    if (isOutside && isRemark(text) && !countingIn(text)) return false;
    if (text.length === typical.length && text.length > 40) return true;
    if (index < run.length - 1 && countingIn(text)) return true;
    if (FEW_NUMBERS.test(text)) {
      // Walls of one digit, with spaces for floor, make rows that look like a few numbers.
      if (hasDigits && new Set((text + typical).replaceAll(' ', '')).size === 1) return true;
      const { size, isParted } = shapeOf(text);
      if (!hasDigits || isParted !== shape.isParted) return false;
      const familiar = marksOf(text).filter((mark) => knownMarks.has(mark)).length;
      // Four numbers below the rows that the size line counts are the ends, unless they are just like a row.
      const isPastSize =
        index === run.length - 1 && size === 4 && givesSize(run[0].text, index - 1, shape.size);
      if (isPastSize && (size !== shape.size || familiar < size)) return false;
      if (size === shape.size) return true;
      const isLong = size > 4 || (size > 2 && size >= shape.size - 2);
      return isLong && familiar > size / 2;
    }
    if (text.trimEnd().length === typical.trimEnd().length) return true;
    const characters = [...withoutLabels(text.slice(0, 999)).replace(/\s/g, '')];
    const share =
      characters.filter((character) => known.has(character) || /[\u2500-\u259f]/.test(character)).length /
      characters.length;
    // A short title such as `#2` stands at an end of the run, or between two mazes.
    const isTitle =
      text.trim().length < typical.length / 2 &&
      (index === 0 || index === run.length - 1 || (isBorder(run[index - 1]) && isBorder(run[index + 1])));
    return share > (isTitle ? 0.5 : 0);
  });
}

function givesSize(text: string, height: number, width: number): boolean {
  const numbers = FEW_NUMBERS.test(text) ? text.match(/\d+/g)?.join() : undefined;
  return numbers === `${height},${width}` || numbers === `${width},${height}`;
}

/** Returns the line whose length the middle character of the run has, so that short lines count for little. */
function typicalOf(run: readonly Line[]): string {
  const texts = run.map(({ text }) => text).sort((a, b) => a.length - b.length);
  let left = texts.reduce((total, { length }) => total + length, 0) / 2;
  return texts.find(({ length }) => (left -= length) < 0) ?? '';
}

/** A size line differs from a row of digits in how many words it has, or else in its length. */
function shapeOf(text: string): { size: number; isParted: boolean } {
  const words = text.slice(0, 999).match(/[^\s,;]+/g) ?? [];
  return words.length === 1
    ? { size: words[0].length, isParted: false }
    : { size: words.length, isParted: true };
}
