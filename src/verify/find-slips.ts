// Finds a program's slips of wording (see slips.ts) in the runs that it has already made.
//
// The first place where a run departs from the game suggests a few slips. The one that removes the most unmatched
// lines from all the runs together is taken, and then the search starts again. A sentence of the game in the wrong
// place is never a slip, since it shows that the program does something else.

import { diffArrays } from 'diff';
import stripAnsi from 'strip-ansi';
import type { Run } from '../programs/program';
import { splitLines } from '../core/text/lines';
import type { Recording } from '../recordings/recording';
import { isSentence, shapeOf } from './sentences';
import {
  banner,
  COLOUR,
  otherSentence,
  ignoredLines,
  missingClosing,
  prompt,
  rewording,
  type Slip,
  TRAILING_SPACE,
  withoutSlips,
} from './slips';

const MAX_SLIPS = 40;
/** How many lines after the first difference are looked at. */
const WINDOW = 40;
const MAX_LINE_LENGTH = 500;

export interface Sample {
  readonly recording: Recording;
  readonly run: Run;
}

/** The first stretch of lines in which a run departs from the game. */
interface Departure {
  readonly expected: readonly string[];
  readonly actual: readonly string[];
  /** Set if the lines are the first of a run that had no input, so that they cannot be a reply. */
  readonly atStart: boolean;
  /** Set if the expected lines are only a part of one reply. */
  readonly withinReply: boolean;
}

export function findSlips(allSamples: readonly Sample[]): Slip[] {
  const samples = allSamples.filter(({ run }) => !run.abnormalEnd);
  const gameLines = new Set(
    allSamples.flatMap(({ recording }) => recording.replies.flatMap(({ text }) => splitLines(text))),
  );
  // Colour codes and a banner would be mistaken for other slips, so they are undone first.
  const slips = samples.some(({ run }) => stripAnsi(run.printed) !== run.printed) ? [COLOUR] : [];
  const opening = commonOpening(slips, samples);
  if (opening.length > 0) slips.push(banner(opening));
  while (slips.length < MAX_SLIPS) {
    let best: Slip | undefined;
    let fewest = unmatchedLines(slips, samples);
    for (const slip of candidates(slips, samples, [...gameLines])) {
      const unmatched = unmatchedLines([...slips, slip], samples);
      if (unmatched < fewest) [best, fewest] = [slip, unmatched];
    }
    if (!best) break;
    slips.push(best);
  }
  // A prompt on a line of its own looks like a banner at first, and a later slip then explains both.
  const rest = slips.filter(({ key }) => key !== banner(opening).key);
  return unmatchedLines(rest, samples) > unmatchedLines(slips, samples) ? slips : rest;
}

/** Returns the lines that every game starts with, whatever its board and its first command. */
function commonOpening(slips: readonly Slip[], samples: readonly Sample[]): readonly string[] {
  const games = samples.filter(
    ({ recording }) => recording.start.kind !== 'arguments' && !recording.sequences,
  );
  const outputs = games.map(({ recording, run }) => withoutSlips(slips, recording, run.printed));
  if (new Set(outputs.map(({ replies }) => shapeOf(replies.flat().at(0) ?? ''))).size < 2) return [];
  const [{ actual: first, replies }] = outputs;
  const isShared = (line: string, index: number): boolean =>
    !replies.flat().includes(line) &&
    outputs.every(({ actual }) => index < actual.length && shapeOf(actual[index]) === shapeOf(line));
  const end = first.findIndex((line, index) => !isShared(line, index));
  return end === -1 ? first : first.slice(0, end);
}

/** Counts the lines that only one side has, in whatever order. So each slip gets its credit while others are unknown. */
export function unmatchedLines(slips: readonly Slip[], samples: readonly Sample[]): number {
  let unmatched = 0;
  for (const { recording, run } of samples) {
    const { replies, actual } = withoutSlips(slips, recording, run.printed);
    const surplus = new Map<string, number>();
    for (const line of actual) surplus.set(line, (surplus.get(line) ?? 0) + 1);
    for (const line of replies.flat()) surplus.set(line, (surplus.get(line) ?? 0) - 1);
    for (const amount of surplus.values()) unmatched += Math.abs(amount);
  }
  return unmatched;
}

/** Of two slips that explain as much, the earlier is taken. So the narrower ones come first. */
function candidates(
  slips: readonly Slip[],
  samples: readonly Sample[],
  gameLines: readonly string[],
): Slip[] {
  const sentences = samples.at(0)?.recording.game.exercise?.sentences;
  if (sentences) return distinct(samples.flatMap((sample) => otherSentences(slips, sample)));
  const shapes = new Set(gameLines.map(shapeOf));
  const tiles = new Set(gameLines.filter((line) => !isSentence(line)).join(''));
  const isRow = (line: string): boolean => line.trim() !== '' && [...line].every((tile) => tiles.has(tile));
  const isForeign = (line: string): boolean => !shapes.has(shapeOf(line)) && !isRow(line);
  const printed = new Set(
    samples.flatMap(({ recording, run }) => withoutSlips(slips, recording, run.printed).actual),
  );
  const idle = samples.find(
    ({ recording }) => recording.start.kind === 'text' && recording.commands.length === 0,
  );
  const departures = samples.flatMap((sample) => departureOf(slips, sample, idle?.run.crash) ?? []);
  return distinct([
    ...departures.flatMap((departure) => rewordings(departure, isForeign, gameLines)),
    ...departures.flatMap((departure) => addedOrLeftOut(departure, isForeign, gameLines, printed)),
    ...departures.flatMap(decorations),
    ...closings(slips, samples),
  ]);
}

function distinct(slips: readonly Slip[]): Slip[] {
  return [...new Map(slips.map((slip) => [slip.key, slip])).values()];
}

/** Where only sentences are judged and a run has none, any of its lines may stand for the one that is missing. */
function otherSentences(slips: readonly Slip[], { recording, run }: Sample): Slip[] {
  const { replies, actual } = withoutSlips(slips, recording, run.printed);
  const expected = replies.flat();
  if (expected.length !== 1 || actual.length > 0) return [];
  return splitLines(stripAnsi(run.printed))
    .slice(-WINDOW)
    .filter((line) => isSentence(line) && line.length <= MAX_LINE_LENGTH)
    .map((line) => otherSentence(expected[0], line));
}

/** `usualCrash` comes at the end of any input, so it does not explain a reply that is cut short. */
function departureOf(
  slips: readonly Slip[],
  { recording, run }: Sample,
  usualCrash: string | undefined,
): Departure | undefined {
  const { replies, actual } = withoutSlips(slips, recording, run.printed);
  const expected = replies.flat();
  let start = 0;
  while (start < expected.length && expected[start] === actual[start]) start++;
  const changes = diffArrays(expected.slice(start, start + WINDOW), actual.slice(start, start + WINDOW));
  const end = changes.findIndex(({ added, removed }) => !added && !removed);
  const first = end === -1 ? changes : changes.slice(0, end);
  const missing = first.flatMap(({ removed, value }) => (removed ? value : []));
  const extra = first.flatMap(({ added, value }) => (added ? value : []));
  if (extra.some((line) => line.length > MAX_LINE_LENGTH)) return undefined;

  const replyOfLine = replies.flatMap((lines) => lines.map(() => lines));
  const reply = replyOfLine.at(start) ?? [];
  const withinReply =
    (!run.crash || run.crash === usualCrash) &&
    reply === replyOfLine[start + missing.length - 1] &&
    missing.length < reply.length;
  return {
    expected: missing,
    actual: extra,
    atStart: start === 0 && recording.commands.length === 0,
    withinReply,
  };
}

function rewordings(
  { expected, actual }: Departure,
  isForeign: (line: string) => boolean,
  gameLines: readonly string[],
): Slip[] {
  const [sentence] = expected;
  if (expected.length === 0 || !isSentence(sentence)) return [];
  const others = gameLines.filter((line) => shapeOf(line) !== shapeOf(sentence));
  return actual
    .slice(0, 1 + Math.max(0, actual.length - expected.length))
    .filter(isForeign)
    .flatMap((line) => rewording(sentence, line) ?? [])
    .filter((slip) => others.every((line) => slip.rewrite?.(line) === line));
}

function addedOrLeftOut(
  { expected, actual, atStart, withinReply }: Departure,
  isForeign: (line: string) => boolean,
  gameLines: readonly string[],
  printed: ReadonlySet<string>,
): Slip[] {
  if (actual.length === 0) {
    // A line whose values change, or that the program prints at other times, tells of the game. Its absence is no slip.
    const isFixed = (line: string): boolean =>
      isSentence(line) &&
      !printed.has(line) &&
      gameLines.every((other) => other === line || shapeOf(other) !== shapeOf(line));
    return withinReply && expected.every(isFixed) ? [ignoredLines(expected)] : [];
  }
  if (actual.length <= expected.length) return [];
  const added = actual.filter(isForeign).map((line) => ignoredLines([line]));
  return atStart && expected.length === 0 ? [banner(actual), ...added] : added;
}

/** Suggests slips that put something before or after the game's own lines. */
function decorations({ expected, actual }: Departure): Slip[] {
  const [wanted] = expected;
  if (expected.length === 0) return [];
  return actual.flatMap((line) => {
    if (line.length <= wanted.length) return [];
    if (line.trimEnd() === wanted.trimEnd()) return [TRAILING_SPACE];
    return isSentence(wanted) && line.endsWith(wanted) ? [prompt(line.slice(0, -wanted.length))] : [];
  });
}

/** A closing line that is missing only now and then shows some other fault, such as a crash on the last command. */
function closings(slips: readonly Slip[], samples: readonly Sample[]): Slip[] {
  const always = missingClosing('always');
  const unfinished = samples.filter(({ recording }) => recording.replies.at(-1)?.text);
  const right = unfinished.filter((sample) => unmatchedLines([...slips, always], [sample]) === 0);
  if (!right.some(({ recording }) => recording.replies.slice(0, -1).some(({ text }) => text))) return [];
  const lacking = right.filter((sample) => unmatchedLines(slips, [sample]) > 0);
  return [lacking.length > right.length / 2 ? always : missingClosing('without input')];
}
