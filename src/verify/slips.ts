// A slip is a way in which a program's text departs from the game's, whatever happens in the game: a banner, a
// prompt, or a sentence in other words. Once a slip is known, it is undone before output is compared.

import stripAnsi from 'strip-ansi';
import type { Run } from '../programs/program';
import { joinLines, splitLines } from '../core/text/lines';
import { quote } from '../core/text/printable';
import { type Difference, findSentences, sentencesOf } from '../recordings/compare';
import type { Recording } from '../recordings/recording';
import { differenceOf } from '../recordings/run-test';
import { escapePattern, fill, isNumber, isSentence, shapeOf, valuesOf } from './sentences';

/** No case expects nearly this much, so the rest of a program's output cannot matter. */
const MAX_CHARACTERS = 64 * 1024;

export interface Slip {
  /** Equal slips have equal keys. */
  readonly key: string;
  /** Set if the slip breaks the rule against a banner or a prompt, wherever it shows. */
  readonly breaksOpening?: boolean;
  /** Explains the slip, if the first line that differs would not. */
  readonly message?: string;
  /** Rewrites each expected and each actual line. Undefined leaves the line out. */
  readonly rewrite?: (line: string) => string | undefined;
  /** Mends the program's output as a whole. */
  mend?(lines: readonly string[], recording: Recording): readonly string[];
}

/** Returns each expected reply's lines and the program's lines, with the slips undone. */
export function withoutSlips(
  slips: readonly Slip[],
  recording: Recording,
  printed: string,
): { replies: (readonly string[])[]; actual: readonly string[] } {
  let replies: (readonly string[])[] = recording.replies.map(({ text }) => splitLines(text));
  let actual: readonly string[] = splitLines(printed.slice(0, MAX_CHARACTERS));
  for (const { rewrite } of slips) {
    if (!rewrite) continue;
    replies = replies.map((lines) => lines.flatMap((line) => rewrite(line) ?? []));
    actual = actual.flatMap((line) => rewrite(line) ?? []);
  }
  for (const slip of slips) actual = slip.mend?.(actual, recording) ?? actual;
  const sentences = sentencesOf(recording);
  return { replies, actual: sentences ? findSentences(joinLines(actual), sentences) : actual };
}

/** Returns a recording and a run as they would be without the slips. */
export function asIfWithout(
  slips: readonly Slip[],
  recording: Recording,
  run: Run,
): { recording: Recording; run: Run } {
  if (slips.length === 0) return { recording, run };
  const { replies, actual } = withoutSlips(slips, recording, run.printed);
  return {
    recording: {
      ...recording,
      replies: recording.replies.map((reply, step) => ({ ...reply, text: joinLines(replies[step]) })),
    },
    run: { ...run, printed: joinLines(actual) },
  };
}

/** Returns the first difference that the slips do not explain. */
export function differenceBeyond(
  slips: readonly Slip[],
  recording: Recording,
  run: Run,
): Difference | undefined {
  const mended = asIfWithout(slips, recording, run);
  return differenceOf(mended.recording, mended.run);
}

export const COLOUR: Slip = {
  key: 'colour',
  breaksOpening: true,
  message:
    'The program prints colour codes, or other codes for a terminal, which the exercise does not have.',
  rewrite(line) {
    const plain = stripAnsi(line);
    return plain === '' && line !== '' ? undefined : plain;
  },
};

/** The program prints a line like `actual` where only a sentence is judged. */
export function otherSentence(sentence: string, actual: string): Slip {
  const shape = shapeOf(actual);
  return {
    key: `sentence ${sentence} ${shape}`,
    message: `The program prints ${quote(actual)}, which does not hold ${quote(sentence)}.`,
    rewrite: (line) => (shapeOf(line) === shape ? sentence : line),
  };
}

export function banner(lines: readonly string[]): Slip {
  const shapes = lines.map(shapeOf);
  return {
    key: `banner ${shapes.join('\n')}`,
    breaksOpening: true,
    mend: (actual) =>
      shapes.every((shape, index) => index < actual.length && shapeOf(actual[index]) === shape)
        ? actual.slice(shapes.length)
        : actual,
  };
}

/** `printed` may hold the prompt several times, since some commands have no reply. Its numbers may change. */
export function prompt(printed: string): Slip {
  // A number at the very end could not be told from one that starts a reply.
  const shape = printed.replace(/\d+(?=\D)/g, '0');
  const once = shape.slice(0, (shape + shape).indexOf(shape, 1));
  const pattern = escapePattern(once).replace(/0(?=\D)/g, '\\d+');
  const repeated = new RegExp(`^(?:${pattern})+`);
  return {
    key: `prompt ${once}`,
    breaksOpening: true,
    message: `The program prints ${quote(new RegExp(pattern).exec(printed)?.[0] ?? once)} before it reads a command.`,
    rewrite(line) {
      const rest = line.replace(repeated, '');
      return rest === '' && line !== '' ? undefined : rest;
    },
  };
}

export const TRAILING_SPACE: Slip = { key: 'trailing space', rewrite: (line) => line.trimEnd() };

/** The program adds lines like these, or leaves them out. */
export function ignoredLines(lines: readonly string[]): Slip {
  const shapes = lines.map(shapeOf);
  return {
    key: `ignored ${shapes.join('\n')}`,
    rewrite: (line) => (shapes.includes(shapeOf(line)) ? undefined : line),
  };
}

/** The program says nothing when its input ends: always, or only if it had no input at all. */
export function missingClosing(when: 'always' | 'without input'): Slip {
  return {
    key: `closing ${when}`,
    mend(actual, { commands, replies }) {
      const closing = splitLines(replies[replies.length - 1].text);
      const isMissing = actual.at(-1) !== closing.at(-1) && (when === 'always' || commands.length === 0);
      return isMissing ? [...actual, ...closing] : actual;
    },
  };
}

/**
 * The program says `actual` where the game says `expected`. It may leave out what the game quotes, but not its numbers.
 * Returns undefined if `actual` cannot be the same sentence in other words.
 */
export function rewording(expected: string, actual: string): Slip | undefined {
  const values = valuesOf(expected);
  const quoted = values.filter((value) => value.trim() !== '' && !isNumber(value));
  // The odd parts are the places in the program's sentence that may hold a value.
  const parts = actual.split(new RegExp(`(${[...quoted.map(escapePattern), '\\d+'].join('|')})`));
  const found = parts.filter((_, index) => index % 2 === 1);
  const places = placesOf(values, found);
  if (values.some((value, index) => isNumber(value) && places[index] === -1)) return undefined;
  const fixed = parts.filter((_, index) => index % 2 === 0).join('');
  if (found.every(isNumber) ? fixed.trim() === '' : !isSentence(fixed)) return undefined;

  const group = (value: string): string => (isNumber(value) ? '(-?\\d+)' : '(.*)');
  const pattern = new RegExp(
    `^${parts.map((part, index) => (index % 2 === 1 ? group(part) : escapePattern(part))).join('')}$`,
  );
  const shape = shapeOf(expected);
  return {
    key: `rewording ${shape} ${pattern.source} ${places.join()}`,
    rewrite(line) {
      if (shapeOf(line) === shape)
        return fill(
          shape,
          valuesOf(line).map((value, index) => (places[index] === -1 ? undefined : value)),
        );
      const groups = pattern.exec(line)?.slice(1);
      return groups
        ? fill(
            shape,
            places.map((place) => groups[place]),
          )
        : line;
    },
  };
}

/** Returns where each value stands among those found, or -1. As many numbers are matched in order, right or wrong. */
function placesOf(values: readonly string[], found: readonly string[]): number[] {
  const inOrder = values.filter(isNumber).length === found.filter(isNumber).length;
  const free: (string | undefined)[] = [...found];
  return values.map((value) => {
    const place =
      inOrder && isNumber(value) ? free.findIndex((other) => isNumber(other ?? '')) : free.indexOf(value);
    if (place !== -1) free[place] = undefined;
    return place;
  });
}
