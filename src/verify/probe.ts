// Tries a program on a few cases first. If it does not get into the game, that is reported once, and no rule is judged.

import stripAnsi from 'strip-ansi';
import type { Run } from '../programs/program';
import { excerpt } from '../core/text/excerpt';
import { splitLines } from '../core/text/lines';
import { quote } from '../core/text/printable';
import { buildVerification, couldNotStart, notChecked, type Verification } from '../core/verification';
import { differenceOf } from '../recordings/run-test';
import { toFault } from './faults';
import type { CaseRunner } from './runner';
import { isSentence } from './sentences';
import type { Suite, SuiteCase } from './suite';

const NAMED_PROBES = 4;
const LINES_SHOWN = 10;
/** A crash at a line of the program's own source, or on a signal that only its own code brings about. */
const OWN_CRASH = /, line \d+\)$|with SIG(SEGV|ABRT|BUS|FPE|ILL)/;
const IGNORES_FILES = 'The program gives the same result whatever its files hold.';

/** Returns the whole verification for a program that cannot be judged, and else undefined. */
export async function probe(
  suite: Suite,
  runner: CaseRunner,
  asked: readonly string[],
): Promise<Verification | undefined> {
  const { exercise, named, packs } = suite;
  const cases = [...packs.slice(0, 1), ...named.slice(0, NAMED_PROBES)];
  const sentences =
    exercise.sentences ??
    named
      .flatMap(({ recording }) => recording.replies.flatMap(({ text }) => splitLines(text)))
      .filter(isSentence);
  const sentencesIn = ({ printed }: Run): string[] => {
    const text = stripAnsi(printed);
    return sentences.filter((sentence) => text.includes(sentence));
  };
  const showsGame = (runs: readonly Run[]): boolean => runs.some((run) => sentencesIn(run).length > 0);
  const runsOf = (items: readonly SuiteCase[]): Run[] => items.flatMap((item) => runner.runOf(item) ?? []);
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

  const item = named[0];
  const run = runner.runOf(item) ?? runsOf(cases)[0];
  if (run.abnormalEnd?.kind === 'could-not-start')
    return couldNotStart(run.abnormalEnd.message, runner.starts, asked, 'machine');

  if (exercise.ifNothingMatches !== undefined) {
    // The exercise leaves the files free, so the program is judged only once it is seen to understand ours.
    const reacts = (items: readonly SuiteCase[]): boolean =>
      new Set(runsOf(items).map((other) => sentencesIn(other).join())).size > 1;
    if (run.printed !== '' && !run.abnormalEnd && !reacts(cases)) await runner.run(named);
    if (reacts(named)) return undefined;
    const problem = showsGame([run]) ? IGNORES_FILES : describeMismatch(run);
    return couldNotStart(`${problem}\n${exercise.ifNothingMatches}`, runner.starts, asked, 'verifier');
  }

  const difference = differenceOf(item.recording, run);
  if (!difference || showsGame(runsOf(cases))) return undefined;
  if (run.abnormalEnd) return couldNotStart(describeMismatch(run), runner.starts, asked, 'program');
  if (runsOf(cases).every(({ printed, crash }) => printed === '' && crash)) {
    // A wrong command or a broken runtime also fails like this, but not in the program's own code.
    const cause = OWN_CRASH.test(run.crash ?? '') ? 'program' : 'verifier';
    return couldNotStart(`The program prints nothing. ${run.crash}`, runner.starts, asked, cause);
  }

  const rule = item.rulesUsed[difference.step].at(-1) ?? item.rule;
  const unchecked = notChecked('program', "Nothing that the program prints is the game's.");
  const fault = toFault(exercise, { item, run, difference, rule, message: describeMismatch(run) });
  const evidence = run.printed ? [{ title: 'It printed', lines: excerpt(run.printed, LINES_SHOWN) }] : [];
  return buildVerification(
    {
      rules: exercise.rules,
      resultOf: (id) => (id === rule ? { status: 'differs' } : unchecked),
      faults: [{ ...fault, evidence, briefEvidence: evidence }],
      runs: runner.starts,
      notes: [],
    },
    asked,
  );
}

function describeMismatch({ printed, abnormalEnd, crash }: Run): string {
  const [firstLine] = excerpt(printed.trimStart(), 1);
  const output = firstLine
    ? `Nothing that it prints matches the game. It starts with ${quote(firstLine)}.`
    : 'It printed nothing at all.';
  if (abnormalEnd?.kind === 'hang')
    return `The program hangs, or needs a longer time limit to start. ${abnormalEnd.message} ${output}`;
  if (abnormalEnd) return `${abnormalEnd.message} ${output}`;
  return `The program ran, but does not seem to play this game. ${output} ${crash ?? 'Check its command.'}`;
}
