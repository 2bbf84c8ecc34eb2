// Makes a program with files and words of its own look like one that has ours.

import type { OptionValues, Translation } from '../../../core/exercise';
import { COMPASS } from '../../../core/grid/grid';
import type { Invocation, Program, Run } from '../../../programs/program';
import { joinLines, splitLines } from '../../../core/text/lines';
import { list } from '../../../core/text/phrases';
import { quote } from '../../../core/text/printable';
import type { Minefield } from '../field';
import { readSettings } from '../read';
import { type Result, SENTENCES } from '../rules';
import { type Dialect, findDialect, withoutNumbers } from './dialect';
import { type Axes, fill, holdsSequences, readTemplates, type Template } from './templates';

const EDGE_RULES = [...COMPASS.map((name) => `edge-${name.toLowerCase()}`), 'stop-at-edge'];
const NO_EDGE = 'The program has no words of its own for leaving the board.';

const PLACES: Readonly<Record<Result, string>> = {
  exit: 'at the exit',
  mine: 'on a mine',
  edge: 'off the board',
  danger: 'anywhere else',
};

type RunOn = (field: Minefield, sequences: readonly (readonly string[])[], axes: Axes) => Promise<Run>;

/** @throws UserError if a template is faulty. */
export function translator(options: OptionValues): ((program: Program) => Promise<Translation>) | undefined {
  const templates = readTemplates(options);
  return templates.length > 0 ? (program) => translate(program, templates) : undefined;
}

async function translate(program: Program, templates: readonly Template[]): Promise<Translation> {
  let firstFailure: string | undefined;
  for (const hidesExtension of [false, true]) {
    const runOn: RunOn = (field, sequences, axes) =>
      program.run({
        args: templates.map((template) => ({
          name: template.name,
          text: fill(template, field, sequences, axes),
          hidesExtension,
        })),
        input: [],
      });
    const dialect = await findDialect((field, moves, axes) => runOn(field, [moves], axes));
    if ('failure' in dialect) {
      if (!dialect.isDeaf) return { failure: dialect.failure };
      firstFailure ??= dialect.failure;
      continue;
    }
    return {
      program: {
        ...program,
        run: (invocation) => runTranslated(invocation, runOn, dialect, holdsSequences(templates)),
      },
      notes: [
        ...describe(dialect),
        ...(hidesExtension ? ['The program adds the extensions to its arguments itself.'] : []),
      ],
      leftOut: new Map(dialect.words.edge ? [] : EDGE_RULES.map((rule) => [rule, NO_EDGE])),
    };
  }
  return { failure: firstFailure ?? '' };
}

/** The invocation has our own settings file and moves file. */
async function runTranslated(
  { args }: Invocation,
  runOn: RunOn,
  { axes, words }: Dialect,
  isOneRun: boolean,
): Promise<Run> {
  const [settings, moves] = args.map((piece) =>
    typeof piece === 'object' && 'text' in piece ? piece.text : '',
  );
  const field = readSettings(settings, '').board?.field;
  if (!field) throw new Error('A test case has settings that cannot be read.');
  const sequences = splitLines(moves).map((line) => line.split(','));
  const runs: Run[] = [];
  for (const group of isOneRun ? [sequences] : sequences.map((sequence) => [sequence])) {
    if (!runs.at(-1)?.abnormalEnd) runs.push(await runOn(field, group, axes));
  }
  // The longest words are tried first, since 'No success' holds 'success'.
  const known = (Object.entries(words) as [Result, string | undefined][])
    .flatMap(([result, text]) => (text ? [{ result, text }] : []))
    .sort((a, b) => b.text.length - a.text.length);
  const lines = runs
    .flatMap(({ printed }) => splitLines(printed))
    .map((line) => {
      const result = known.find(({ text }) => withoutNumbers(line).includes(text))?.result;
      return result ? SENTENCES[result] : '';
    });
  return { ...runs[runs.length - 1], printed: joinLines(lines.filter(Boolean)) };
}

function describe({ axes, words }: Dialect): string[] {
  const north = `${axes.swapsPoints ? 'x' : 'y'} ${axes.isFlipped ? '-' : '+'} 1`;
  const size = axes.swapsSize ? ', and the size gives the height first' : '';
  const meanings = (Object.keys(PLACES) as Result[]).flatMap((result) =>
    words[result] ? [`${quote(words[result].replaceAll('0', '<number>'))} ${PLACES[result]}`] : [],
  );
  return [
    `In the program's files, North is ${north}${size}. Differences are shown with our own axes and words.`,
    `It says ${list(meanings)}.`,
  ];
}
