import { basename } from 'node:path';
import type { Game } from '../core/game';
import { runSync } from '../core/task';
import { joinLines } from '../core/text/lines';
import { fileProblem, formatProblem, type Problem } from '../core/text/problem';
import { UserError } from '../core/user-error';
import { DEFAULT_GAME } from '../games';
import { asBoard, type GameBoard, readAny, requireBoard } from '../games/files';
import { allProblems } from '../language/problems';
import { FileTooLargeError, readText, writeAtomic } from '../node/files';
import { print, printError } from './terminal';

export const DEFAULT = 'DEFAULT';

/** Returns a file's text, or the problem that kept it from being read. */
export function readFile(file: string): string | Problem {
  try {
    return readText(file);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return fileProblem(error instanceof FileTooLargeError ? 'file-too-large' : 'unreadable', error.message);
  }
}

/** Like `readFile`, but `DEFAULT` means the game's built-in board. */
export function readBoardText(file: string, game: Game): string | Problem {
  return file === DEFAULT ? game.format.defaultBoard : readFile(file);
}

export function formatProblems(file: string, problems: readonly Problem[]): string {
  return joinLines(problems.map((problem) => formatProblem(file, problem)));
}

/** Reads a board of any game, and prints its problems. With `review`, it prints all that `maze check` would. */
export function loadBoard(file: string, { review }: { review: boolean }): GameBoard | undefined {
  const text = readBoardText(file, DEFAULT_GAME);
  const reading = typeof text === 'string' ? asBoard(readAny(basename(file), text)) : { problems: [text] };
  printError(formatProblems(file, review ? runSync(allProblems(reading)) : reading.problems));
  return reading.board && requireBoard(reading);
}

/** Writes to a file if one is named, and else to standard output. */
export async function writeOutput(text: string, file: string | undefined): Promise<void> {
  if (file === undefined) return print(text);
  try {
    await writeAtomic(file, text);
  } catch (error) {
    throw error instanceof UserError ? new UserError(`Cannot write '${file}'. ${error.message}`) : error;
  }
}
