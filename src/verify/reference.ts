// Takes the expected text of a suite from a teacher's own solution, in place of the built-in engine's.
// The cases stay ours, and so does the list of the rules that each reply depends on.

import type { OptionValues, ScriptedExercise, TestCase } from '../core/exercise';
import { joinLines, splitLines } from '../core/text/lines';
import { quote } from '../core/text/printable';
import { UserError } from '../core/user-error';
import { fileNamedBy } from '../programs/file-names';
import type { Program, Run } from '../programs/program';
import { compareOutput, sentencesOf } from '../recordings/compare';
import { inParallel, invocationOf, READ_ONLY_UNCHECKED } from '../recordings/invocation';
import type { Reply } from '../recordings/recording';
import { differenceOf, explainFailure } from '../recordings/run-test';
import type { Suite, SuiteCase } from './suite';

/** A longer game is not split exactly into its replies. It is shrunk before a difference in it is reported. */
const MAX_COMMANDS_SPLIT = 16;
const COMMANDS_SHOWN = 8;
const RESTATED = "The program does as the exercise's own solution does, in the cases of this rule.";

/**
 * Runs the solution on every case of the suite, and returns the suite with its text.
 * @throws UserError if it crashes, does not repeat itself, or fails a recorded game of the suite.
 */
export async function withReference(suite: Suite, solution: Program, options: OptionValues): Promise<Suite> {
  const translation = await suite.exercise.translator?.(options)?.(solution);
  if (translation && 'failure' in translation) throw refusal(translation.failure);
  const reference = new Reference(translation?.program ?? solution);
  const adopt = <T extends SuiteCase>(cases: readonly T[]): Promise<T[]> =>
    inParallel(cases, solution.parallel, (item) => reference.adopt(item));
  const [named, packs, chosen] = [
    await adopt(suite.named),
    await adopt(suite.packs),
    await adopt(suite.chosen),
  ];

  const changed = named.filter((item, index) => {
    const ours = suite.named[index].recording;
    return compareOutput(ours, {
      printed: item.recording.replies.map(({ text }) => text).join(''),
      files: savedBy(item),
    });
  });
  const keepsSentences = named.every(({ recording }) => sentencesOf(recording));
  const exercise: ScriptedExercise = {
    ...suite.exercise,
    sentences: keepsSentences ? suite.exercise.sentences : undefined,
    // A statement may quote a sentence or a number that the teacher has changed.
    rules: suite.exercise.rules.map((rule) =>
      changed.some((item) => item.rule === rule.id) ? { ...rule, statement: RESTATED } : rule,
    ),
  };
  const game = { ...suite.game, exercise };
  const ofGame = <T extends SuiteCase>(item: T): T => ({ ...item, recording: { ...item.recording, game } });
  const cases = named.map(ofGame);
  const random = chosen.map(ofGame);
  return {
    game,
    exercise,
    named: cases,
    alone: cases.filter(({ rule }) => suite.alone.some((item) => item.rule === rule)),
    packs: packs.map(ofGame),
    random,
    chosen: random,
    caseOf: async (testCase) => ofGame(await reference.adopt(await suite.caseOf(testCase))),
  };
}

class Reference {
  /** Many cases share their first commands, and many students the cases that their faults shrink to. */
  private readonly runs: Map<string, Promise<Run>> = new Map();

  constructor(private readonly program: Program) {}

  async adopt<T extends SuiteCase>(item: T): Promise<T> {
    const { recording } = item;
    const run = await this.runOf(item, recording.commands.length);
    if (item.source === 'recording') {
      const difference = differenceOf(recording, run);
      if (difference)
        throw refusal(
          `It fails a recorded game. ${explainFailure(recording, difference, run)}`,
          item.testCase,
        );
      return item;
    }
    const again = await this.start(item, recording.commands.length);
    if (again.printed !== run.printed || JSON.stringify([...again.files]) !== JSON.stringify([...run.files]))
      throw refusal('It does not repeat itself: the same input gave different output.', item.testCase);

    const lines = splitLines(run.printed);
    const ends = await this.endsOfReplies(item, lines);
    const replies: Reply[] = ends.map((end, step) => ({
      text: joinLines(lines.slice(ends[step - 1] ?? 0, end)),
    }));
    const names = ['', ...recording.commands].map(fileNamedBy);
    for (const [name, saved] of run.files) {
      const step = names.lastIndexOf(name);
      if (step !== -1 && name !== recording.readOnly) replies[step] = { ...replies[step], saved };
    }
    return { ...item, source: 'reference', recording: { ...recording, replies } };
  }

  /**
   * Returns the line at which each reply ends. If the solution prints as many lines as the engine, its replies
   * are as long. Otherwise a reply ends where a run with no further commands goes another way.
   */
  private async endsOfReplies(item: SuiteCase, lines: readonly string[]): Promise<number[]> {
    const { commands, replies, sequences } = item.recording;
    let total = 0;
    const ours = replies.slice(0, -1).map(({ text }) => (total += splitLines(text).length));
    const closing = splitLines(replies[replies.length - 1].text).length;
    if (total + closing === lines.length || commands.length > MAX_COMMANDS_SPLIT)
      return [...ours, lines.length];

    const ends: number[] = [];
    for (const count of ours.keys()) {
      // A program may refuse an empty file of moves.
      const shorter = sequences && count === 0 ? [] : splitLines((await this.runOf(item, count)).printed);
      const parting = shorter.findIndex((line, at) => line !== lines[at]);
      const shared = parting === -1 ? Math.min(shorter.length, lines.length - closing) : parting;
      ends.push(Math.max(shared, ends.at(-1) ?? 0));
    }
    return [...ends, lines.length];
  }

  private runOf(item: SuiteCase, commands: number): Promise<Run> {
    const { start, readOnly, sequences } = item.recording;
    const key = JSON.stringify([start, readOnly, sequences, item.recording.commands.slice(0, commands)]);
    const run = this.runs.get(key) ?? this.start(item, commands);
    this.runs.set(key, run);
    return run;
  }

  private async start({ recording, board, testCase }: SuiteCase, count: number): Promise<Run> {
    if (recording.readOnly !== undefined && !this.program.respectsReadOnly)
      throw refusal(READ_ONLY_UNCHECKED);
    const commands = recording.commands.slice(0, count);
    const run = await this.program.run(invocationOf({ ...recording, commands }, board));
    // A solution may end with an error status on purpose, as after it has said that a file is missing.
    const hasCrashed = run.threw === true || run.status?.startsWith('SIG') === true || run.printed === '';
    const failure = run.abnormalEnd?.message ?? (hasCrashed ? run.crash : undefined);
    if (failure !== undefined) throw refusal(failure, { ...testCase, commands });
    return run;
  }
}

function savedBy({ recording: { commands, replies } }: SuiteCase): Map<string, string> {
  return new Map(
    replies.flatMap(({ saved }, step) =>
      saved === undefined ? [] : [[fileNamedBy(commands[step - 1]) ?? '', saved]],
    ),
  );
}

function refusal(cause: string, testCase?: TestCase): UserError {
  return new UserError(
    `The reference solution cannot be used. ${cause}${testCase ? `\n${describeCase(testCase)}` : ''}`,
  );
}

function describeCase({ start, commands }: TestCase): string {
  const shown = commands.slice(0, COMMANDS_SHOWN).map(quote);
  if (commands.length > COMMANDS_SHOWN) shown.push(`and ${commands.length - COMMANDS_SHOWN} more`);
  const input = `Its input was ${shown.join(', ') || 'empty'}`;
  if (start.kind === 'text') return `${input}, on this board:\n${start.text.trimEnd()}`;
  return start.kind === 'default'
    ? `${input}, on DEFAULT.`
    : `${input}, and its arguments were ${start.names.map(quote).join(', ') || 'none'}.`;
}
