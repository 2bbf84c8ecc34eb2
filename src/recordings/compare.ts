import { fileNamedBy } from '../programs/file-names';
import type { Output } from '../programs/program';
import { joinLines, splitLines } from '../core/text/lines';
import type { Recording, Reply } from './recording';

/** The first place where a run departs from a recording. */
export interface Difference {
  /** An index into the replies: 0 is the start, and the last is the end of the input. */
  readonly step: number;
  readonly part: 'text' | 'saved';
  /** The first line that differs, counted from 0 in that part. */
  readonly line: number;
  /** The lines of that part. Undefined for a file that is not written. */
  readonly expected: readonly string[] | undefined;
  readonly actual: readonly string[] | undefined;
}

/** Compares two equally long lists of replies, and reads no further than it must. Line endings and a missing final line break never count. */
export function firstDifference(expected: readonly Reply[], actual: Iterable<Reply>): Difference | undefined {
  let step = 0;
  for (const reply of actual) {
    for (const part of ['text', 'saved'] as const) {
      const [wanted, got] = [expected[step][part], reply[part]].map((text) =>
        text === undefined ? undefined : splitLines(text),
      );
      if (!wanted && !got) continue;
      const line = wanted && got ? firstUnequal(wanted, got) : 0;
      if (line !== undefined) return { step, part, line, expected: wanted, actual: got };
    }
    step++;
  }
  return undefined;
}

function firstUnequal(a: readonly string[], b: readonly string[]): number | undefined {
  for (let line = 0; line < Math.max(a.length, b.length); line++) if (a[line] !== b[line]) return line;
  return undefined;
}

/**
 * Returns the exercise's sentences if only those are to be judged. A list of moves whose result holds none of
 * them is in a teacher's own words, so its whole text is judged.
 */
export function sentencesOf({ game, sequences, replies }: Recording): readonly string[] | undefined {
  const sentences = game.exercise?.sentences;
  const isReworded = ({ text }: Reply): boolean =>
    text !== '' && !sentences?.some((sentence) => text.includes(sentence));
  return sequences && replies.slice(1, -1).some(isReworded) ? undefined : sentences;
}

/** Compares what an outside program printed and wrote with a recording. */
export function compareOutput(recording: Recording, output: Output): Difference | undefined {
  const sentences = sentencesOf(recording);
  const linesOf = (text: string): string[] => (sentences ? findSentences(text, sentences) : splitLines(text));
  const expected = recording.replies.map(({ text }) => linesOf(text));
  // A run without a move makes an empty moves file, which has no result.
  if (sentences && recording.game.movesFormat?.writeLine(recording.commands) === '') expected.fill([]);
  const actual = splitByStep(expected, linesOf(output.printed));

  // Only the last save to each file can be seen afterwards.
  const names = ['', ...recording.commands, ''].map(fileNamedBy);
  const lastSave = new Map<string | undefined, number>();
  for (const [step, name] of names.entries()) {
    const unexpected = !lastSave.has(name) && name !== recording.readOnly;
    if (unexpected || recording.replies[step].saved !== undefined) lastSave.set(name, step);
  }
  const fileAt = (step: number): string | undefined =>
    !sentences && lastSave.get(names[step]) === step ? names[step] : undefined;
  return firstDifference(
    expected.map((lines, step) => ({
      text: joinLines(lines),
      saved: fileAt(step) && recording.replies[step].saved,
    })),
    actual.map((lines, step) => ({ text: joinLines(lines), saved: output.files.get(fileAt(step) ?? '') })),
  );
}

/** Returns each place at which one of the sentences stands in a text, in order, as that sentence. */
export function findSentences(text: string, sentences: readonly string[]): string[] {
  const found: { at: number; sentence: string }[] = [];
  for (const sentence of sentences) {
    for (let at = text.indexOf(sentence); at !== -1; at = text.indexOf(sentence, at + 1))
      found.push({ at, sentence });
  }
  return found.sort((a, b) => a.at - b.at).map(({ sentence }) => sentence);
}

/**
 * Decides which step printed each of a program's lines. The answer is exact up to the first difference.
 * If the program prints too much, and a step's expected lines come later, the extra lines go to the step before.
 * If it prints too little, the first step that differs ends where the next step's first line comes.
 */
function splitByStep(expected: readonly (readonly string[])[], lines: readonly string[]): string[][] {
  const surplus = lines.length - expected.reduce((sum, step) => sum + step.length, 0);
  const findLine = lineFinder(expected, lines);
  const shares: string[][] = [];
  let at = 0;
  let lacking = -surplus;
  for (const [step, wanted] of expected.entries()) {
    if (step > 0 && (wanted.length > 0 || step === expected.length - 1) && lines[at] !== wanted[0]) {
      const found = wanted.length === 0 ? lines.length : findLine(wanted[0], at);
      if (found > at && found - at <= surplus) {
        shares[step - 1] = shares[step - 1].concat(lines.slice(at, found));
        at = found;
      }
    }
    let end = step === expected.length - 1 ? lines.length : at + wanted.length;
    const unequal = lacking > 0 ? firstUnequal(wanted, lines.slice(at, at + wanted.length)) : undefined;
    if (unequal !== undefined) {
      const next = expected.slice(step + 1).find((later) => later.length > 0)?.[0];
      const found = next === undefined ? -1 : lines.indexOf(next, Math.max(at + unequal, end - lacking));
      if (found !== -1 && found < end) end = found;
      lacking = 0;
    }
    shares.push(lines.slice(at, end));
    at = end;
  }
  return shares;
}

/**
 * Returns a function that finds the first line of a step, as `lines.indexOf` would, without a search.
 * Its `from` must never go back.
 */
function lineFinder(
  expected: readonly (readonly string[])[],
  lines: readonly string[],
): (text: string, from: number) => number {
  const places = new Map<string, number[]>(expected.map(([first]) => [first, []]));
  for (let at = lines.length - 1; at >= 0; at--) places.get(lines[at])?.push(at);
  return (text, from) => {
    const remaining = places.get(text) ?? [];
    while ((remaining.at(-1) ?? from) < from) remaining.pop();
    return remaining.at(-1) ?? -1;
  };
}
