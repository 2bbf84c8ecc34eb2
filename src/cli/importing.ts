// The flags that say how to read another program's maze, and what the command says about an import.
import { type Command, InvalidArgumentError } from 'commander';
import type { Point } from '../core/grid/grid';
import { wholeNumber } from '../core/text/numbers';
import { list } from '../core/text/phrases';
import { printable } from '../core/text/printable';
import { fileProblem, formatProblem } from '../core/text/problem';
import { UserError } from '../core/user-error';
import { importBoard } from '../notations';
import { type Imported, isQuestion, type Question } from '../notations/imported';
import { type ChosenEnds, END_NAMES, type ImportOptions, nameEnd, type Source } from '../notations/notation';
import { notationsFor } from '../notations/sources';
import { collect } from './options';
import { printError } from './terminal';

export interface ImportFlags extends ChosenEnds {
  readonly wall?: readonly string[];
  readonly number?: number;
}

export function addImportFlags(command: Command): Command {
  return command
    .option('--from <X,Y>', "the start of another program's maze, from 0 at the top left", parsePoint)
    .option('--to <X,Y>', 'its goal', parsePoint)
    .option('--wall <mark>', 'what its walls are drawn with; may be repeated', collect)
    .option('--number <N>', 'which of several mazes in the file, from 1', parseNumber);
}

export function importOptionsOf({ from, to, wall, number }: ImportFlags): ImportOptions {
  return { from, to, walls: wall, number };
}

function parsePoint(text: string): Point {
  const match = /^(\d+), ?(\d+)$/.exec(text);
  if (!match) throw new InvalidArgumentError('Use a column and a row, such as 3,0.');
  return { x: Number(match[1]), y: Number(match[2]) };
}

function parseNumber(text: string): number {
  const number = wholeNumber(text);
  if (!number) throw new InvalidArgumentError('Use a whole number from 1.');
  return number;
}

/**
 * Imports another program's maze, and prints what was taken for what. Gives undefined after printing why it cannot.
 * @param options Undefined for a subcommand that lacks the flags.
 */
export async function importFile(
  file: string,
  source: Source,
  options: ImportOptions | undefined,
  { needsEnds = true, onRefused }: { needsEnds?: boolean; onRefused?: (cause: string) => void } = {},
): Promise<Imported | undefined> {
  const use = options ? 'Use' : 'Use maze import with';
  const refuse = (message: string, place?: Question['place']): undefined => {
    const problem = fileProblem('not-a-board', message);
    onRefused?.(place ? `Line ${place.line + 1}: ${message}` : message);
    printError(`${formatProblem(file, { ...problem, from: place ?? problem.from })}\n`);
    return undefined;
  };
  let result: Imported | Question;
  try {
    result = importBoard(source, options, await notationsFor(source));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return refuse(error.message);
  }
  if (isQuestion(result)) {
    const choices = result.candidates.map(({ options, label }) => `${flagsFor(options)} for ${label}`);
    const advice = result.about === 'notation' ? `If it is a maze, ${use.toLowerCase()}` : use;
    if (choices.length === 0 && result.about === 'notation') choices.push('--wall MARK to name its wall');
    return refuse(
      result.cause + (choices.length > 0 ? ` ${advice} ${choices.join(', or ')}.` : ''),
      result.place,
    );
  }
  const { missing, mazes } = result;
  const hasOthers = mazes !== undefined && options?.number === undefined;
  const summary =
    result.summary +
    (hasOthers ? ` ${use} --number ${mazes > 2 ? 'N for another' : '2 for the other'} maze.` : '');
  if (missing.length > 0 && needsEnds) {
    const flags = missing.map((end) => `--${end} X,Y`).join(' ');
    return refuse(
      `${summary} No ${list(missing.map(nameEnd), 'or')} is marked. ${use} ${flags}, from 0 at the top left.`,
    );
  }
  printError(`${file}: ${summary}\n`);
  return result;
}

function flagsFor(options: ImportOptions): string {
  const { walls = [], number } = options;
  return [
    ...(number === undefined ? [] : [`--number ${number}`]),
    ...walls.map((mark) => `--wall ${forShell(printable(mark))}`),
    ...END_NAMES.flatMap((end) => (options[end] ? `--${end} ${options[end].x},${options[end].y}` : [])),
  ].join(' ');
}

/** Double quotes work in every shell, but leave a few characters their meaning. */
function forShell(mark: string): string {
  if (/^[\p{L}\d.]+$/u.test(mark)) return mark;
  return /["$`\\!]/.test(mark) ? `'${mark.replaceAll("'", "'\\''")}'` : `"${mark}"`;
}
