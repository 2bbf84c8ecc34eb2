// Tries a program on a few cases first. If it prints nothing of the game's, that is reported once, and no rule is judged.

import type { Run } from '../programs/program';
import { excerpt } from '../core/text/excerpt';
import { splitLines } from '../core/text/lines';
import { quote } from '../core/text/printable';
import { buildVerification, couldNotStart, notChecked, type Verification } from '../core/verification';
import { differenceOf } from '../recordings/run-test';
import { toFault } from './faults';
import type { CaseRunner } from './runner';
import { isSentence } from './sentences';
import type { Suite } from './suite';

const NAMED_PROBES = 4;
const LINES_SHOWN = 10;

/** Returns the whole verification for a program that cannot be judged, and else undefined. */
export async function probe(
  { exercise, named, packs }: Suite,
  runner: CaseRunner,
  asked: readonly string[],
): Promise<Verification | undefined> {
  const cases = [...packs.slice(0, 1), ...named.slice(0, NAMED_PROBES)];
  const sentences =
    exercise.sentences ??
    named
      .flatMap(({ recording }) => recording.replies.flatMap(({ text }) => splitLines(text)))
      .filter(isSentence);
  const showsGame = (runs: readonly Run[]): boolean =>
    runs.some(({ printed }) => sentences.some((sentence) => printed.includes(sentence)));
  await runner.run(cases);
  // A program that loops at the end of its input would have to be stopped in nearly every case.
  const withoutInput = cases.find(
    ({ testCase }) => testCase.commands.length === 0 && testCase.start.kind === 'text',
  );
  const stopped = withoutInput && (runner.runOf(withoutInput) ?? runner.runOf(cases[0]))?.abnormalEnd;
  if (stopped && stopped.kind !== 'could-not-start')
    await runner.tryOpenInput(
      cases,
      `It does not stop at the end of its input. ${stopped.message}`,
      (runs) => showsGame(runs) && runs.every(({ abnormalEnd }) => !abnormalEnd),
    );

  const runs = cases.flatMap((item) => runner.runOf(item) ?? []);
  const item = named[0];
  const run = runner.runOf(item) ?? runs[0];

  if (
    run.abnormalEnd?.kind === 'could-not-start' ||
    runs.every(({ printed, crash }) => printed === '' && crash)
  ) {
    const advice = exercise.ifNothingMatches && runs[0].threw ? `\n${exercise.ifNothingMatches}` : '';
    const message = run.abnormalEnd?.message ?? `The program prints nothing. ${runs[0].crash}${advice}`;
    return couldNotStart(message, runner.starts, asked);
  }

  const difference = differenceOf(item.recording, run);
  if (!difference || showsGame(runs)) return undefined;

  const rule = item.rulesUsed[difference.step].at(-1) ?? item.rule;
  const message = [
    ...describeMismatch(run),
    ...(exercise.ifNothingMatches ? [exercise.ifNothingMatches] : []),
  ].join(' ');
  const unchecked = notChecked('program', "Nothing that the program prints is the game's.");
  const briefEvidence = run.printed
    ? [{ title: 'It printed', lines: excerpt(run.printed, LINES_SHOWN) }]
    : [];
  return buildVerification(
    {
      rules: exercise.rules,
      resultOf: (id) => (id === rule ? { status: 'differs' } : unchecked),
      faults: [{ ...toFault({ item, run, difference, rule, message }), briefEvidence }],
      runs: runner.starts,
      notes: [],
    },
    asked,
  );
}

function describeMismatch({ printed, abnormalEnd, crash }: Run): string[] {
  const [firstLine] = excerpt(printed.trimStart(), 1);
  const output = firstLine
    ? `Nothing that it prints matches the game. It starts with ${quote(firstLine)}.`
    : 'It printed nothing at all.';
  if (abnormalEnd?.kind === 'hang')
    return [abnormalEnd.message, output, 'It hangs, or it needs a longer time limit to start.'];
  if (abnormalEnd) return [abnormalEnd.message, output];
  return ['The program ran, but does not seem to play this game.', output, crash ?? 'Check its command.'];
}
