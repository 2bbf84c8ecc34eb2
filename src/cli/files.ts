import { basename } from 'node:path';
import type { Game } from '../core/game';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../core/limits';
import { runSync } from '../core/task';
import { decode } from '../core/text/decode';
import { joinLines } from '../core/text/lines';
import { fileProblem, formatProblem, type Problem } from '../core/text/problem';
import { UserError } from '../core/user-error';
import { DEFAULT_GAME } from '../games';
import { asBoard, type FileReading, type GameBoard, readAny, requireBoard } from '../games/files';
import { hasOptions, isForeign, readImported } from '../notations';
import type { ImportOptions } from '../notations/notation';
import { allProblems } from '../language/problems';
import { causeOf, FileTooLargeError, isSystemError, readText } from '../node/files';
import { UsageError } from './exit';
import { importFile } from './importing';
import { printError } from './terminal';
import { isPattern } from './wildcards';

export const DEFAULT = 'DEFAULT';
/** In place of a file, this means standard input or output. */
export const STANDARD_STREAM = '-';

/** Returns a file's text, or the problem that kept it from being read. */
function readFile(file: string): string | Problem {
  try {
    return readText(file);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return fileProblem(error instanceof FileTooLargeError ? 'file-too-large' : 'unreadable', error.message);
  }
}

/** Like `readFile`, but `-` means standard input. */
export async function readInput(file: string): Promise<string | Problem> {
  if (file !== STANDARD_STREAM) return readFile(file);
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
      length += chunk.length;
      if (length > MAX_FILE_BYTES) return fileProblem('file-too-large', FILE_TOO_LARGE);
      chunks.push(chunk);
    }
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return fileProblem('unreadable', causeOf(error));
  }
  return decode(Buffer.concat(chunks));
}

/** Like `readInput`, for a name that `expandWildcards` gave. */
export async function readMatch(file: string): Promise<string | Problem> {
  if (isPattern(file)) return fileProblem('unreadable', 'No file matches this pattern. Check the path.');
  return readInput(file);
}

/** Like `readInput`, but `DEFAULT` means the game's built-in board. */
export async function readBoardText(file: string, game: Game = DEFAULT_GAME): Promise<string | Problem> {
  return file === DEFAULT ? game.format.defaultBoard : readInput(file);
}

/** Like `readBoardText`, for a console. Standard input holds its commands, so `-` is an ordinary name. */
export function readConsoleBoard(file: string, game: Game = DEFAULT_GAME): string | Problem {
  return file === DEFAULT ? game.format.defaultBoard : readFile(file);
}

/** @throws UsageError if `-` is among the files twice. */
export function checkInputs(files: readonly string[]): void {
  if (files.filter((file) => file === STANDARD_STREAM).length > 1)
    throw new UsageError("Standard input can be read only once. Give '-' for one file at most.");
}

export function formatProblems(file: string, problems: readonly Problem[]): string {
  return joinLines(problems.map((problem) => formatProblem(file, problem)));
}

/** Reads or imports a text as a board of any game, and prints its problems. With `review`, it prints all that `maze check` would. */
export function loadBoard(
  file: string,
  text: string | Problem,
  { review, options }: { review: boolean; options?: ImportOptions },
): GameBoard | undefined {
  const reading = typeof text === 'string' ? readOrImport(file, text, options) : { problems: [text] };
  if (!reading) return undefined;
  printError(formatProblems(file, review ? runSync(allProblems(reading)) : reading.problems));
  return reading.board && requireBoard(reading);
}

function readOrImport(file: string, text: string, options?: ImportOptions): FileReading | undefined {
  const name = basename(file);
  const reading = readAny(name, text);
  const isImported = (options && hasOptions(options)) || isForeign(name, { text, ...reading });
  if (!isImported) return asBoard(reading);
  const imported = importFile(file, text, options);
  // The warnings of the imported text would point at places that the file does not have.
  return imported && { ...readImported(name, imported), problems: [], isTidied: true };
}
