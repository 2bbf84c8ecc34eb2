// The cases that `maze verify` runs, each with the built-in engine's output.

import type { ScriptedExercise, TestCase, Use } from '../core/exercise';
import { type Game, newOptions } from '../core/game';
import { Random } from '../core/random';
import { joinLines, splitLines } from '../core/text/lines';
import type { Folder, Output } from '../core/writer';
import { type BoardFile, ownBoard, type Recording } from '../recordings/recording';
import { record } from '../recordings/reference';

/** The number of named cases and random games together. */
const SUITE_SIZE = 150;
export const DEFAULT_SUITE_SEED = 1;
const INDEX = 'cases.tsv';
const INDEX_HEADER = 'case\targuments\tsaves';

export interface SuiteCase {
  /** Where the expected text comes from: the built-in engine, a teacher's solution, or a recorded game. */
  readonly source: 'engine' | 'reference' | 'recording';
  readonly testCase: TestCase;
  readonly recording: Recording;
  readonly board: BoardFile | undefined;
  /** For each reply, the rules that it depends on. */
  readonly uses: readonly (readonly Use[])[];
  /** The ids of those rules. */
  readonly rulesUsed: readonly (readonly string[])[];
}

export interface NamedCase extends SuiteCase {
  readonly rule: string;
}

export interface Suite {
  readonly game: Game;
  readonly exercise: ScriptedExercise;
  /** Each rule's own cases. */
  readonly named: readonly NamedCase[];
  readonly random: readonly SuiteCase[];
  /** The games that each stand for several rules. */
  readonly packs: readonly SuiteCase[];
  /** The named cases that no pack stands for. */
  readonly alone: readonly NamedCase[];
  /** The random games that are run: those with the most replies, as many as the exercise's `usualRuns` leave room for. */
  readonly chosen: readonly SuiteCase[];
  /** Makes a further case, with the text that is expected of it. */
  caseOf(testCase: TestCase): SuiteCase | Promise<SuiteCase>;
}

function toSuiteCase(game: Game, exercise: ScriptedExercise, testCase: TestCase): SuiteCase {
  const script = {
    ...testCase,
    game,
    options: newOptions(game, 0),
    sequences: exercise.runsSequences ?? false,
  };
  const board = ownBoard(script);
  const recording = record(script, board);
  const uses = exercise.rulesUsed({ testCase, printed: recording.replies.map(({ text }) => text) });
  return {
    source: 'engine',
    testCase,
    recording,
    board,
    uses,
    rulesUsed: uses.map((step) => step.map(({ rule }) => rule)),
  };
}

export function buildSuite(game: Game, exercise: ScriptedExercise, seed: number): Suite {
  const named = exercise.rules.flatMap(({ id, cases }) =>
    cases.map((testCase) => ({ ...toSuiteCase(game, exercise, testCase), rule: id })),
  );
  const chance = Random.fromSeed(seed);
  const random = Array.from({ length: SUITE_SIZE - named.length }, () =>
    toSuiteCase(game, exercise, exercise.randomCase(chance)),
  );
  const { packs = [] } = exercise;
  const alone = named.filter(({ rule }) => !packs.some(({ standsFor }) => standsFor.includes(rule)));
  const replies = ({ recording }: SuiteCase): number => recording.replies.filter(({ text }) => text).length;
  return {
    game,
    exercise,
    named,
    random,
    packs: packs.map(({ testCase }) => toSuiteCase(game, exercise, testCase)),
    alone,
    caseOf: (testCase) => toSuiteCase(game, exercise, testCase),
    chosen: random
      .toSorted((a, b) => replies(b) - replies(a))
      .slice(0, exercise.usualRuns - packs.length - alone.length),
  };
}

/**
 * Returns the suite as files for a marking script. A case that needs a read-only file is left out.
 * The files that the folder's own index lists are ours, so the index comes first.
 */
export async function suiteFiles({ game, named, random }: Suite, folder: Folder): Promise<Output[]> {
  const files = new Map<string, string>();
  const index = [INDEX_HEADER];
  const cases = [
    ...named.filter(({ testCase }) => !testCase.readOnly),
    ...random.map((item) => ({ ...item, rule: 'random' })),
  ];
  const [extension] = game.format.extensions;
  for (const [number, { rule, testCase, recording }] of cases.entries()) {
    const { start, commands } = testCase;
    const name = `${String(number + 1).padStart(3, '0')}-${rule}`;
    if (start.kind === 'text') files.set(name + extension, start.text);
    files.set(`${name}.in`, joinLines(commands));
    files.set(`${name}.out`, recording.replies.map(({ text }) => text).join(''));
    const saves = new Map<string, string>();
    for (const [step, { saved }] of recording.replies.entries())
      if (saved !== undefined) saves.set(commands[step - 1].split(' ')[1], saved);
    for (const [file, text] of saves) files.set(`${name}.${file}.saved`, text);
    const board = start.kind === 'default' ? 'DEFAULT' : name + extension;
    const args = start.kind === 'arguments' ? [...start.names] : [board];
    if (recording.sequences) args.push(`${name}.in`);
    index.push([name, args.join(' '), [...saves.keys()].join(' ')].join('\t'));
  }
  const earlier = casesIn((await folder.read(INDEX))?.text ?? '');
  return [
    { name: INDEX, text: joinLines(index), claim: { isOurs: (text) => casesIn(text).length > 0 } },
    ...[...files].map(([name, text]) => ({
      name,
      text,
      claim: { isOurs: () => earlier.includes(name.split('.')[0]) },
    })),
  ];
}

/** Returns the names of the cases in an index, or none if the text is not an index that we wrote. */
function casesIn(index: string): string[] {
  const [header, ...rows] = splitLines(index);
  const names = rows.map((row) => row.split('\t')[0]);
  const isOurs =
    header === INDEX_HEADER &&
    names.at(-1)?.endsWith('-random') &&
    names.every((name) => /^\d{3}-/.test(name));
  return isOurs ? names : [];
}
