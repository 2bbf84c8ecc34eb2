import { basename } from 'node:path';
import type { Game } from '../core/game';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../core/limits';
import { runSync } from '../core/task';
import { decode } from '../core/text/decode';
import { joinLines } from '../core/text/lines';
import { describeFirstError, fileProblem, formatProblem, type Problem } from '../core/text/problem';
import { UserError } from '../core/user-error';
import { DEFAULT_GAME } from '../games';
import { asBoard, type GameBoard, readAny, requireBoard, type Revision } from '../games/files';
import { hasOptions, isForeign, readImported } from '../notations';
import type { ImportOptions, Source } from '../notations/notation';
import { sourceOf } from '../notations/sources';
import { allProblems } from '../language/problems';
import { causeOf, FileTooLargeError, isSystemError, readBytes } from '../node/files';
import { UsageError } from './exit';
import { importFile } from './importing';
import { printError } from './terminal';
import { isPattern } from './wildcards';

export const DEFAULT = 'DEFAULT';
/** In place of a file, this means standard input or output. */
export const STANDARD_STREAM = '-';

/** Returns a file's text or picture, or the problem that kept it from being read. */
function readFile(file: string): Source | Problem {
  try {
    return sourceOf(readBytes(file));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return fileProblem(error instanceof FileTooLargeError ? 'file-too-large' : 'unreadable', error.message);
  }
}

/** Like `readFile`, but `-` means standard input. */
export async function readSource(file: string): Promise<Source | Problem> {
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
  return sourceOf(Buffer.concat(chunks));
}

export function isProblem(source: Source | Problem): source is Problem {
  return typeof source !== 'string' && !(source instanceof Uint8Array);
}

/** For a subcommand that reads no pictures. Its reader then says that the file is binary. */
export function asText(source: Source | Problem): string | Problem {
  return source instanceof Uint8Array ? decode(source) : source;
}

export async function readInput(file: string): Promise<string | Problem> {
  return asText(await readSource(file));
}

/** Like `readSource`, for a name that `expandWildcards` gave. */
export async function readMatch(file: string): Promise<Source | Problem> {
  if (isPattern(file)) return fileProblem('unreadable', 'No file matches this pattern. Check the path.');
  return readSource(file);
}

/** Like `readSource`, but `DEFAULT` means the game's built-in board. */
export async function readBoardText(file: string, game: Game = DEFAULT_GAME): Promise<Source | Problem> {
  return file === DEFAULT ? game.format.defaultBoard : readSource(file);
}

/** Like `readBoardText`, for a console. Standard input holds its commands, so `-` is an ordinary name. */
export function readConsoleBoard(file: string, game: Game = DEFAULT_GAME): Source | Problem {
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

interface LoadOptions {
  /** Set to print all that `maze check` would. */
  readonly review: boolean;
  readonly options?: ImportOptions;
  /** Is told why there is no board. */
  readonly onRefused?: (cause: string) => void;
}

/** Reads or imports a text as a board of any game, and prints its problems. */
export async function loadBoard(
  file: string,
  source: Source | Problem,
  { review, options, onRefused }: LoadOptions,
): Promise<(GameBoard & { readonly text: string }) | undefined> {
  const reading: Revision | undefined = isProblem(source)
    ? { text: '', problems: [source] }
    : await readOrImport(file, source, options, onRefused);
  if (!reading) return undefined;
  printError(formatProblems(file, review ? runSync(allProblems(reading)) : reading.problems));
  if (reading.board) return { ...requireBoard(reading), text: reading.text };
  onRefused?.(isProblem(source) ? source.message : describeFirstError(reading.problems));
  return undefined;
}

async function readOrImport(
  file: string,
  source: Source,
  options?: ImportOptions,
  onRefused?: LoadOptions['onRefused'],
): Promise<Revision | undefined> {
  const name = basename(file);
  if (typeof source === 'string' && !(options && hasOptions(options))) {
    const reading = readAny(name, source);
    if (!isForeign(name, { text: source, ...reading })) return { ...asBoard(reading), text: source };
  }
  const imported = await importFile(file, source, options, { onRefused });
  // The warnings of the imported text would point at places that the file does not have.
  return imported && { ...readImported(name, imported), problems: [], isTidied: true };
}
