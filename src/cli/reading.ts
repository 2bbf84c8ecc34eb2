// Reads the files that subcommands are given, and prints their problems. It knows no game.

import { basename } from 'node:path';
import { allProblems, type Reading } from '../core/game';
import { runSync, type Task } from '../core/task';
import { fileProblem, formatProblem, type Problem } from '../core/text/problem';
import { UserError } from '../core/user-error';
import { readText, TooLarge } from '../node/files';
import { printError } from './terminal';

export const DEFAULT = 'DEFAULT';

/** A file's text, or the problem that kept it from being read. */
export function readFile(file: string): string | Problem {
  try {
    return readText(file);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return fileProblem(error instanceof TooLarge ? 'file-too-large' : 'unreadable', error.message);
  }
}

export function printProblems(file: string, problems: readonly Problem[]): void {
  if (problems.length > 0)
    printError(problems.map((problem) => `${formatProblem(file, problem)}\n`).join(''));
}

/** Reads a file, or the default board. With `review`, it prints all that `maze check` would. */
export function load<R extends Reading>(
  file: string,
  defaultBoard: string,
  read: (text: string, name: string) => Task<R>,
  review: boolean,
): Partial<R> {
  const text = file === DEFAULT ? defaultBoard : readFile(file);
  if (typeof text !== 'string') {
    printProblems(file, [text]);
    return {};
  }
  const reading = runSync(read(text, basename(file)));
  printProblems(file, review ? runSync(allProblems(reading)) : reading.problems);
  return reading;
}
