// Matches a program's lines against expected text in which some parts may be anything.

import type { Part } from '../core/exercise';
import { splitLines } from '../core/text/lines';
import type { Reply } from '../recordings/recording';
import { escapePattern } from './sentences';

/** What may stand in place of an excused value: a number, one character, or nothing. */
const ANY_VALUE = '(?:-?\\d{1,12}|.)?';
/** The most lines that may stand in place of one excused line. */
const MAX_IN_PLACE = 20;

type Place = keyof Reply;

/** A text as the game shows it, and the parts of it that are excused. */
interface Expected {
  readonly text: string;
  readonly parts: readonly Part[];
}

/**
 * Returns the lines of each expected text. For as long as the program's lines fit, they take the place of
 * the expected ones. So the first difference that is left is in something that is not excused.
 */
export function excuseLines(
  place: Place,
  expected: readonly Expected[],
  actual: readonly string[],
): string[][] {
  const lines = expected.flatMap(({ text, parts }, index) =>
    splitLines(text).map((line) => ({ index, line, parts: partsIn(place, parts) })),
  );
  // Each path lists where the expected lines so far end in the program's. One is kept for each last end.
  let paths = [[0]];
  for (const { line, parts } of lines) {
    const longer = new Map<number, number[]>();
    for (const path of paths)
      for (const end of endsOf(line, parts, actual, path[path.length - 1])) longer.set(end, [...path, end]);
    if (longer.size === 0) break;
    paths = [...longer.values()];
  }
  const fitted = paths[0].length - 1;
  const surplus = (path: number[]): number =>
    Math.abs(actual.length - path[fitted] - (lines.length - fitted));
  const [ends] = paths.toSorted((a, b) => surplus(a) - surplus(b));
  const texts = expected.map((): string[] => []);
  for (const [at, { index, line }] of lines.entries())
    texts[index].push(...(at < fitted ? actual.slice(ends[at], ends[at + 1]) : [line]));
  return texts;
}

/** Says whether some of a part, or else some of the reply's text, lies outside the excused parts. */
export function isJudged(reply: Reply, part: Part | undefined, excused: readonly Part[]): boolean {
  const places: Place[] = part ? ['text', 'saved'] : ['text'];
  return places.some((place) =>
    splitLines(reply[place] ?? '').some((line) => {
      const free = coveredBy(partsIn(place, excused), line);
      const own = part ? [...coveredBy(partsIn(place, [part]), line)] : [...line].keys();
      return [...own].some((at) => !free.has(at));
    }),
  );
}

function partsIn(place: Place, parts: readonly Part[]): Part[] {
  return parts.filter(({ only = place }) => only === place);
}

function coveredBy(parts: readonly Part[], line: string): Set<number> {
  const matches = parts.flatMap(({ pattern }) => [...line.matchAll(pattern)]);
  return new Set(matches.flatMap(({ 0: text, index }) => Array.from(text, (_, at) => index + at)));
}

/** Returns each place in the program's lines at which an expected line may end, if it starts at `from`. */
function endsOf(line: string, parts: readonly Part[], actual: readonly string[], from: number): number[] {
  const whole = parts.find((part) => part.isLine && coveredBy([part], line).size > 0);
  if (whole) {
    const inPlace = actual.slice(from, from + MAX_IN_PLACE);
    const barred = inPlace.findIndex((other) => whole.never?.test(other));
    return Array.from({ length: 1 + (barred === -1 ? inPlace.length : barred) }, (_, count) => from + count);
  }
  const free = coveredBy(parts, line);
  const pattern = Array.from(line, (letter, at) => (free.has(at) ? ANY_VALUE : escapePattern(letter)));
  return from < actual.length && new RegExp(`^${pattern.join('')}$`).test(actual[from]) ? [from + 1] : [];
}
