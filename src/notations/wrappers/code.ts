// Rows that are literals in a program, in JSON or in what NumPy prints: a string or an array for each row.
import type { Size } from '../../core/grid/grid';
import type { Span } from '../../core/text/edits';
import type { Lines } from '../../core/text/lines';
import { UserError } from '../../core/user-error';
import type { Doubt } from '../notation';
import { type Block, blockOf, ranked } from './block';

const STRING = /"[^"\r\n]*"|'[^'\r\n]*'/g;
/** Brackets that hold no others. */
const ARRAY = /[[{(][^[\]{}()]*[\]})]/g;
const VALUE = /"[^"\r\n]*"|'[^'\r\n]*'|[^\s,;]+/g;
const COMMENT = /\/\*.*?\*\/|(\/\/|#|%|--).*/g;
const COMMENTED_OUT = /[\r\n][ \t]*(\/\/|#)[ \t]*(\w+ *= *)?[[{("' ]+$/;
const SIDES = [/\b(?:width|cols|columns)"?\s*[:=]\s*(\d+)/i, /\b(?:height|rows)"?\s*[:=]\s*(\d+)/i];
/** This much of a row is enough to tell what it is made of. */
const SAMPLE = 400;
const MAX_GLUE = 400;

/** @throws UserError if NumPy has left out the middle of the array. */
export function literalBlocks(lines: Lines): Block[] {
  const { text } = lines;
  const strings = ['"', "'"].some((quote) => text.includes(quote)) ? stringRuns(text) : [];
  const arrays = ['[', '{', '('].some((bracket) => text.includes(bracket)) ? arrayRuns(text) : [];
  const isFree = (run: readonly Span[]): boolean =>
    !strings.some(
      (other) => other[0].start < run[run.length - 1].end && run[0].start < other[other.length - 1].end,
    );
  const runs = [...strings, ...arrays.filter(isFree)].sort((a, b) => a[0].start - b[0].start);
  return runs.map((run, index) => {
    const free = { start: runs[index - 1]?.at(-1)?.end ?? 0, end: runs[index + 1]?.[0].start ?? text.length };
    const stray = strayRow(text, run, free) ?? strayBracket(text, run, runs[index + 1]);
    const cause =
      'This looks like a row of the maze, but its brackets or quotes are not like those of the others.';
    const doubt: Doubt | undefined =
      stray === undefined ? undefined : { about: 'shape', cause, place: lines.locate(stray) };
    return { ...blockOf(lines, run), isCode: true, doubt };
  });
}

/** Between two mazes as many brackets close as open. Returns where the next run starts if it follows at once, and they do not. */
function strayBracket(
  text: string,
  run: readonly Span[],
  next: readonly Span[] | undefined,
): number | undefined {
  if (!next) return undefined;
  const glue = text.slice(run[run.length - 1].end, next[0].start);
  const amount = (brackets: RegExp): number => glue.match(brackets)?.length ?? 0;
  return !/\w/.test(glue) && amount(/[[{(]/g) !== amount(/[\]})]/g) ? next[0].start : undefined;
}

/** Returns where a stretch begins, just before or after a run, that is nearly as long as a row and has only the rows' characters. */
function strayRow(text: string, run: readonly Span[], free: Span): number | undefined {
  const [first, last] = [run[0], run[run.length - 1]];
  const length = first.end - first.start;
  const known = new Set(samplesOf(text, run).join(''));
  for (const [start, end] of [
    [Math.max(free.start, first.start - length - MAX_GLUE / 4), first.start],
    [last.end, Math.min(free.end, last.end + length + MAX_GLUE / 4)],
  ]) {
    for (let at = start, from = start; at < end; at++) {
      if (!known.has(text[at]) || (from === at && /[\s,]/.test(text[at]))) from = at + 1;
      else if (at - from >= Math.max(4, 0.75 * length) && /[^\s,]/.test(text[at])) return from;
    }
  }
  return undefined;
}

function stringRuns(text: string): Span[][] {
  const rows: Span[] = [];
  for (const { 0: string, index } of text.matchAll(STRING)) {
    const isKey = string[0] === '"' && text[index + string.length] === ':';
    if (string.length < 5 || isKey) continue;
    let start = index + 1;
    for (const piece of string.slice(1, -1).split(/(\\r\\n|\\n)/)) {
      if (piece.length > 2 && !piece.startsWith('\\r')) rows.push({ start, end: start + piece.length });
      start += piece.length;
    }
  }
  return runsAmong(text, withoutComments(text, rows)).filter((run) => {
    const samples = samplesOf(text, run);
    const isValue = (row: string): boolean =>
      /^(-?\d\.\d+|\(\d+, ?\d+\))$/.test(row) ||
      (/^[\p{L} ]+$/u.test(row) && new Set(row).size > Math.max(2, row.length / 2));
    const [[, alike]] = ranked(run.map(({ start, end }) => end - start));
    // Two strings with a name between them are two settings.
    if (run.length === 2 && /\p{L}"?\s*:/u.test(text.slice(run[0].end, run[1].start))) return false;
    return (
      alike >= Math.max(2, run.length / 2) &&
      samples.filter(isValue).length <= samples.length / 2 &&
      isDrawn([...samples.join('')])
    );
  });
}

function arrayRuns(text: string): Span[][] {
  const rows: Span[] = [];
  for (const { 0: array, index } of text.matchAll(ARRAY)) {
    const inside = array.slice(1, -1);
    const sample = inside.slice(0, SAMPLE);
    if ((sample.match(VALUE)?.length ?? 0) < 2 || /[=:]/.test(sample.replace(STRING, '').slice(0, -2)))
      continue;
    if (/\d,?\s+\.\.\.,?\s+-?\d/.test(sample))
      throw new UserError(
        "Part of this array was printed as '...'. Save all of it, as NumPy's savetxt does.",
      );
    const start = index + 1 + inside.length - inside.trimStart().length;
    rows.push({ start, end: start + inside.trim().length });
  }
  const live = withoutComments(text, rows);
  const nested = runsAmong(text, live);
  const taken = new Set(nested.flat());
  const single = live.filter((row) => !taken.has(row));
  const [width, height] = single.length > 0 ? SIDES.map((side) => Number(side.exec(text)?.[1])) : [];
  const flat = single.map((row) => foldedAt(text, row, { width, height }) ?? piecesOf(text, row));
  return [...nested, ...flat].filter((run) => {
    const values = samplesOf(text, run).map((row) => row.match(VALUE) ?? []);
    const isCall = /\w\s*\(\s*$/.test(text.slice(Math.max(0, run[0].start - 9), run[0].start));
    return (
      run.length > 1 &&
      values.filter((row) => row.length > 2).length > values.length / 2 &&
      (!isCall || values.flat().every((value) => /^[-\d'"]/.test(value))) &&
      isDrawn(values.flat())
    );
  });
}

/** Leaves out the rows that are commented out, unless all are. */
function withoutComments(text: string, rows: readonly Span[]): readonly Span[] {
  const live = rows.filter(({ start }) => !COMMENTED_OUT.test(text.slice(Math.max(0, start - 80), start)));
  return live.length > 1 ? live : rows;
}

/** Cuts one array into rows, if it has a value for each square of the size that the file names. */
function foldedAt(text: string, array: Span, { width, height }: Size): Span[] | undefined {
  if (!(width > 1 && height > 1 && width * height < array.end - array.start)) return undefined;
  const rows: Span[] = [];
  let [values, start] = [0, 0];
  for (const { 0: value, index } of text.slice(array.start, array.end).matchAll(VALUE)) {
    if (values % width === 0) start = array.start + index;
    if (++values % width === 0) rows.push({ start, end: array.start + index + value.length });
  }
  return values === width * height ? rows : undefined;
}

/** One array may hold the whole maze, with a line or a semicolon for each row. */
function piecesOf(text: string, array: Span): Span[] {
  const inside = text.slice(array.start, array.end);
  const pieces = Array.from(inside.matchAll(/[^\s;][^\r\n;]*/g), ({ 0: piece, index }) => {
    const start = array.start + index;
    return { start, end: start + piece.trimEnd().length - Number(piece.trimEnd().endsWith(',')) };
  });
  return pieces.length > 2 ? pieces : [array];
}

/** Rows belong together if the same code stands between them. A row between two runs goes to the longer one. */
function runsAmong(text: string, rows: readonly Span[]): Span[][] {
  const glues = rows.slice(1).map(({ start }, y) => {
    if (start - rows[y].end > MAX_GLUE) return undefined;
    const code = text.slice(rows[y].end, start).replace(COMMENT, '');
    return code.replace(/\\[rn]|[\s,+\d"'\\]/g, '');
  });
  const runs: Span[] = [];
  glues.forEach((glue, y) => {
    if (glue === undefined) return;
    if (y > 0 && glue === glues[y - 1])
      runs[runs.length - 1] = { start: runs[runs.length - 1].start, end: y + 2 };
    else runs.push({ start: y, end: y + 2 });
  });
  const length = ({ start, end }: Span): number => end - start;
  const losesTo = (run: Span, other: Span | undefined): boolean =>
    other !== undefined && other.start < run.end && run.start < other.end && length(other) > length(run);
  return runs
    .filter((run, index) => !losesTo(run, runs[index - 1]) && !losesTo(run, runs[index + 1]))
    .map(({ start, end }) => rows.slice(start, end));
}

function samplesOf(text: string, run: readonly Span[]): string[] {
  return run.slice(0, 20).map(({ start, end }) => text.slice(start, Math.min(end, start + SAMPLE)));
}

/** A maze is mostly made of a few marks, or of lines. */
function isDrawn(marks: readonly string[]): boolean {
  const common = ranked(marks.map((mark) => (/^[\u2500-\u257f]$/.test(mark) ? '─' : mark))).slice(0, 4);
  return common.reduce((total, [, count]) => total + count, 0) >= 0.75 * marks.length;
}
