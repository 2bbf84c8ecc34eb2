// The questions that `maze verify` asks, each with the reference's answer.

import type { Exam, Question } from '../engine/exam';
import type { Game } from '../engine/game';
import { Random } from '../engine/random';
import { joinLines } from '../engine/text';
import { type BoardFile, ownBoard, type Recording } from './recording';
import { record } from './reference';

/** Named cases and random games together. */
export const RUNS = 150;
export const DEFAULT_SUITE_SEED = 1;

export interface Case {
  readonly question: Question;
  readonly recording: Recording;
  readonly board: BoardFile | undefined;
  /** For each reply, the rules it rests on. */
  readonly uses: readonly (readonly string[])[];
}

export interface Suite {
  readonly game: Game;
  readonly exam: Exam;
  readonly named: readonly (Case & { readonly rule: string })[];
  readonly random: readonly Case[];
}

export function toCase(game: Game, exam: Exam, question: Question): Case {
  const script = { ...question, game, seed: 0, sequences: game.moveLists !== undefined };
  const board = ownBoard(script);
  const recording = record(script, board);
  return {
    question,
    recording,
    board,
    uses: exam.rulesUsed({ question, printed: recording.replies.map(({ text }) => text) }),
  };
}

export function buildSuite(game: Game, exam: Exam, seed: number): Suite {
  const named = exam.rules.flatMap(({ id, cases }) =>
    cases.map((question) => ({ ...toCase(game, exam, question), rule: id })),
  );
  const random = Random.fromSeed(seed);
  return {
    game,
    exam,
    named,
    random: Array.from({ length: RUNS - named.length }, () => toCase(game, exam, exam.invent(random))),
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
