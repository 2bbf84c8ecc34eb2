import type { Token } from '../../core/text/edits';
import type { Lines } from '../../core/text/lines';
import { wholeNumber } from '../../core/text/numbers';
import { quote } from '../../core/text/printable';
import type { Problems } from '../../core/text/problem';
import { withPlainSpaces } from '../../core/text/spaces';

/** A header line, and the value on it, which may be empty. */
export interface HeaderLine {
  readonly line: number;
  readonly keyword: boolean;
  readonly value: Token;
}

export interface Header {
  readonly name?: HeaderLine;
  readonly win?: HeaderLine;
  /** The first line after the header that is not blank. */
  readonly next: number;
}

const NAME_KEYWORD = /^\s*name(?:\s*:|(?=\s)|$)/i;
const WIN_KEYWORD = /^\s*win(?:\s*:|(?=[\s\d])|$)/i;
const BARE_NUMBER = /^\s*[-+]?\d[\d.,]*\s*$/;
export const SAVE_LINE = /^\s*save\s*:/i;

export function hasKeyword(line: string): boolean {
  return NAME_KEYWORD.test(line) || WIN_KEYWORD.test(line);
}

function isRow(line: string): boolean {
  return !/[^#.GEPB \u00a0]/i.test(line) && /[#.]/.test(line);
}

export function isMostlyTiles(line: string): boolean {
  let tiles = 0;
  const sample = line.trim().slice(0, 4096);
  for (const character of sample) if (character === '#' || character === '.') tiles++;
  return tiles * 2 > sample.length;
}

/** Says whether a line is words, and not a row with a typo in it. */
function isProse(line: string): boolean {
  return /[^GEPB\s\W]{2}/i.test(line) && !line.includes('#') && !isMostlyTiles(line) && !SAVE_LINE.test(line);
}

export function readHeader(lines: Lines, problems: Problems): Header {
  const found: number[] = [];
  let next = lines.skipBlank(0);
  for (; next < lines.count && found.length < 2; next = lines.skipBlank(next + 1)) {
    const text = lines.at(next);
    // A second line that is neither keyword nor title is a row with a fault in it.
    const faultyRow = found.length === 1 && !hasKeyword(text) && isMostlyTiles(text);
    if (isRow(text) || faultyRow || (found.length === 1 && SAVE_LINE.test(text))) break;
    found.push(next);
  }

  for (; found.length === 2 && isProse(lines.at(next)) && !problems.full; next = lines.skipBlank(next + 1))
    reportExtra(lines, next, problems);
  const matching = (pattern: RegExp): number[] => found.filter((line) => pattern.test(lines.at(line)));
  const win = matching(WIN_KEYWORD).at(0) ?? matching(BARE_NUMBER).at(-1);
  const name =
    matching(NAME_KEYWORD).at(0) ?? found.find((line) => line !== win && !WIN_KEYWORD.test(lines.at(line)));
  for (const line of found) if (line !== win && line !== name) reportExtra(lines, line, problems);
  const fitsRows = (line: number): boolean =>
    line + 1 === next && lines.length(line) === lines.length(next) && !/[^GEPB]/i.test(lines.at(line));
  if (
    name !== undefined &&
    !hasKeyword(lines.at(name)) &&
    (isMostlyTiles(lines.at(name)) || fitsRows(name))
  ) {
    problems.warn(
      'name-like-row',
      "This line is taken as the map's name, since a first row needs a '#' or '.' and nothing but tiles. Correct the row, or put 'name' before it.",
      lines.span(name),
    );
  }
  return { name: headerLine(lines, name, NAME_KEYWORD), win: headerLine(lines, win, WIN_KEYWORD), next };
}

function reportExtra(lines: Lines, line: number, problems: Problems): void {
  problems.error(
    'bad-header',
    `${quote(lines.at(line))} does not belong in the header, which is one 'name <text>' line and one 'win <gold needed>' line.`,
    lines.span(line),
  );
}

function headerLine(lines: Lines, line: number | undefined, keyword: RegExp): HeaderLine | undefined {
  if (line === undefined) return undefined;
  const skipped = keyword.exec(lines.at(line))?.[0].length ?? 0;
  const rest = lines.at(line).slice(skipped).trimStart();
  const start = lines.end(line) - rest.length;
  const text = rest.trimEnd();
  return {
    line,
    keyword: skipped > 0,
    value: { start, end: start + text.length, text: withPlainSpaces(text, /\u00a0/) },
  };
}

/** Returns the gold needed, or undefined if the header gives none or has an error there. */
export function readWin({ win }: Header, problems: Problems): number | undefined {
  if (!win?.value.text) return undefined;
  const value = wholeNumber(win.value.text);
  if (value === undefined)
    problems.error(
      'bad-number',
      `The gold needed must be a whole number from 0, not ${quote(win.value.text)}.`,
      win.value,
    );
  return value;
}
