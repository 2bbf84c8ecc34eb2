// The questions that `maze verify` asks, each with the reference's answer.

import type { Exercise, TestCase } from '../core/exercise';
import type { Game } from '../core/game';
import { Random } from '../core/random';
import { joinLines } from '../core/text/lines';
import { type BoardFile, ownBoard, type Recording } from '../recordings/recording';
import { record } from '../recordings/reference';

/** Named cases and random games together. */
export const RUNS = 150;
export const DEFAULT_SUITE_SEED = 1;

export interface Case {
  readonly question: TestCase;
  readonly recording: Recording;
  readonly board: BoardFile | undefined;
  /** For each reply, the rules it rests on. */
  readonly uses: readonly (readonly string[])[];
}

export interface Suite {
  readonly game: Game;
  readonly exercise: Exercise;
  readonly named: readonly (Case & { readonly rule: string })[];
  readonly random: readonly Case[];
}

export function toCase(game: Game, exercise: Exercise, question: TestCase): Case {
  const script = { ...question, game, seed: 0, sequences: game.moveLists !== undefined };
  const board = ownBoard(script);
  const recording = record(script, board);
  return {
    question,
    recording,
    board,
    uses: exercise.rulesUsed({ question, printed: recording.replies.map(({ text }) => text) }),
  };
}

export function buildSuite(game: Game, exercise: Exercise, seed: number): Suite {
  const named = exercise.rules.flatMap(({ id, cases }) =>
    cases.map((question) => ({ ...toCase(game, exercise, question), rule: id })),
  );
  const random = Random.fromSeed(seed);
  return {
    game,
    exercise,
    named,
    random: Array.from({ length: RUNS - named.length }, () =>
      toCase(game, exercise, exercise.randomCase(random)),
    ),
  };
}

/** The suite as files for a marking script, by name. A case that needs a read-only file is left out. */
export function suiteFiles({ game, named, random }: Suite): Map<string, string> {
  const files = new Map<string, string>();
  const index = ['case\targuments\tsaves'];
  const cases = [
    ...named.filter(({ question }) => !question.readOnly),
    ...random.map((game) => ({ ...game, rule: 'random' })),
  ];
  for (const [
    number,
    {
      rule,
      question: { start, commands },
      recording,
    },
  ] of cases.entries()) {
    const name = `${String(number + 1).padStart(3, '0')}-${rule}`;
    if (start.kind === 'text') files.set(name + game.extension, start.text);
    files.set(`${name}.in`, joinLines(commands));
    files.set(`${name}.out`, recording.replies.map(({ text }) => text).join(''));
    const saves = new Map<string, string>();
    for (const [step, { saved }] of recording.replies.entries())
      if (saved !== undefined) saves.set(commands[step - 1].split(' ')[1], saved);
    for (const [file, text] of saves) files.set(`${name}.${file}.saved`, text);
    const first =
      start.kind === 'arguments'
        ? start.names
        : [start.kind === 'default' ? 'DEFAULT' : name + game.extension];
    index.push(
      [
        name,
        [...first, ...(recording.sequences ? [`${name}.in`] : [])].join(' '),
        [...saves.keys()].join(' '),
      ].join('\t'),
    );
  }
  return files.set('cases.tsv', joinLines(index));
}
