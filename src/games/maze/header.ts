import type { Edit, Span, Token } from '../../core/text/edits';
import type { Lines } from '../../core/text/lines';
import { wholeNumber } from '../../core/text/numbers';
import { quote } from '../../core/text/printable';
import { type Fix, type Problems, replaceWith } from '../../core/text/problem';

export const HEADER_FIELDS = ['lives', 'steps', 'gold', 'rows'] as const;
export type HeaderField = (typeof HEADER_FIELDS)[number];

export interface HeaderNumber extends Span {
  /** Undefined if it has an error. */
  readonly value: number | undefined;
}

export type Header = { readonly line: number } & Readonly<Record<HeaderField, HeaderNumber>>;

const NUMERIC = /^[-+\u2212]?\.?\d[\d.]*(e[-+]?\d+)?$/i;
const EXAMPLE = "Start with four whole numbers: lives, steps, gold and rows, such as '3 20 0 4'.";

/** Returns a line's first five words at most, which is enough to tell that there are too many. */
function wordsOn(lines: Lines, line: number): Token[] {
  const words: Token[] = [];
  for (const match of lines.at(line).matchAll(/[^\s,;]+/g)) {
    const start = lines.start(line) + match.index;
    if (words.push({ text: match[0], start, end: start + match[0].length }) === 5) break;
  }
  return words;
}

function isHeader(words: readonly Token[]): boolean {
  return words.length === 4 && words.every((word) => NUMERIC.test(word.text));
}

/** Finds the line that holds four numbers. One line, a title, may stand before it. */
export function findHeaderLine(lines: Lines): number | undefined {
  const first = lines.skipBlank(0);
  return [first, lines.skipBlank(first + 1)].find((line) => isHeader(wordsOn(lines, line)));
}

export function readHeader(lines: Lines, problems: Problems): Header | undefined {
  const first = lines.skipBlank(0);
  const line = findHeaderLine(lines) ?? first;
  const words = wordsOn(lines, line);
  if (words.length !== 4 || !words.some((word) => NUMERIC.test(word.text))) {
    const cause = first === lines.count ? 'The file is empty.' : 'This line is not a header.';
    problems.error('bad-header', `${cause} ${EXAMPLE}`, lines.span(line), ...addHeader(lines, line));
    return undefined;
  }
  if (line !== first) {
    const remove = replaceWith('Remove the title', { start: lines.start(first), end: lines.start(line) }, '');
    problems.warn(
      'title-line',
      'This line above the header is ignored. Remove it, since other programs will not expect it.',
      lines.span(first),
      remove,
    );
  }
  const [lives, steps, gold, rows] = words.map((word, index) =>
    readNumber(word, HEADER_FIELDS[index], problems),
  );
  return { line, lives, steps, gold, rows };
}

/** Offers a header if the line is a row. Its steps are enough to walk every passage both ways. */
function addHeader(lines: Lines, line: number): Fix[] {
  if (!/[#&@]/.test(lines.at(line))) return [];
  const start = lines.start(line);
  const last = lines.lastFilled;
  const edits = (): Edit[] => {
    let width = 0;
    for (let row = line; row <= last; row++) width = Math.max(width, lines.length(row));
    const rows = last + 1 - line;
    return [{ start, end: start, text: `3 ${2 * width * rows} 0 ${rows}${lines.lineBreak}` }];
  };
  return [{ title: 'Add a header', edits }];
}

function readNumber({ text, start, end }: Token, field: HeaderField, problems: Problems): HeaderNumber {
  const value = wholeNumber(text);
  if (value === undefined) {
    const rule = /^\+?\d+$/.test(text) ? `at most ${Number.MAX_SAFE_INTEGER}` : 'a whole number from 0';
    problems.error('bad-number', `The ${field} must be ${rule}, not ${quote(text)}.`, { start, end });
  }
  return { value, start, end };
}
