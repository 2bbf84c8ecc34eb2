// Adds a teacher's recorded games to a suite, each as a rule of its own.

import type { Rule } from '../core/exercise';
import { printable } from '../core/text/printable';
import { describeFirstError } from '../core/text/problem';
import { UserError } from '../core/user-error';
import { readRecording } from '../recordings/read';
import { ownBoard, TEST_EXTENSION } from '../recordings/recording';
import { boardOf, type ReadBeside } from '../recordings/run-test';
import type { NamedCase, Suite } from './suite';

export interface TestFile {
  readonly path: string;
  readonly text: string;
  readonly readBeside: ReadBeside;
}

/** @throws UserError if a file has a mistake, is of another game, or has the name of another. */
export async function withRecordedRules(suite: Suite, files: readonly TestFile[]): Promise<Suite> {
  const rules: Rule[] = [];
  const cases: NamedCase[] = [];
  for (const file of files) {
    const name = file.path.replace(/^.*[/\\]/, '').replace(TEST_EXTENSION, '');
    const id = `test-${name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')}`;
    try {
      if (rules.some((rule) => rule.id === id))
        throw new UserError(`Another test is the rule '${id}' already. Rename one.`);
      cases.push(await caseFrom(suite, file, id));
    } catch (error) {
      throw error instanceof UserError ? new UserError(`${printable(file.path)}: ${error.message}`) : error;
    }
    rules.push({ id, statement: `The program plays the recorded game '${printable(name)}'.`, cases: [] });
  }
  return {
    ...suite,
    exercise: { ...suite.exercise, rules: [...suite.exercise.rules, ...rules] },
    named: [...suite.named, ...cases],
    alone: [...suite.alone, ...cases],
  };
}

async function caseFrom(suite: Suite, { text, readBeside }: TestFile, rule: string): Promise<NamedCase> {
  const { source, problems } = readRecording(text);
  if (!source) throw new UserError(describeFirstError(problems));
  const { game, commands, readOnly, sequences, replies } = source.recording;
  if (game.id !== suite.game.id)
    throw new UserError(`It is a game of ${game.title}, and not of ${suite.game.title}.`);
  // The board goes into the case, so that the copy that a student gets needs no other file.
  let { start } = source.recording;
  if (start.kind === 'file')
    start = { kind: 'text', text: (await boardOf(source.recording, readBeside))?.text ?? '' };
  const testCase = { start, commands, readOnly };
  const recording = { ...source.recording, start };
  // A fault in one of our rules explains a failure here. That needs a game in the form that our cases have.
  const isUsual = sequences === (suite.exercise.runsSequences ?? false);
  const ours = await suite.caseOf(isUsual ? testCase : { start, commands: [] });
  const uses = replies.map((_, step) => [...(isUsual ? ours.uses[step] : []), { rule }]);
  const rulesUsed = uses.map((step) => step.map((use) => use.rule));
  return { rule, source: 'recording', testCase, recording, board: ownBoard(recording), uses, rulesUsed };
}
