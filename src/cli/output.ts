// Where the result of a subcommand goes.
import * as fs from 'node:fs';
import { devNull } from 'node:os';
import type { FileType } from '../core/format';
import { UserError } from '../core/user-error';
import { kindByContent, kindByName } from '../games/files';
import { codeOf, followLinks, isSameFile, readText, withFsErrors, writeAtomic } from '../node/files';
import { looksLikeRecording } from '../recordings/read';
import { TEST_EXTENSION } from '../recordings/recording';
import { UsageError } from './exit';
import { STANDARD_STREAM } from './files';
import { interruptible } from './interrupt';
import { PipeClosedError, printExact } from './terminal';

/**
 * Checks that `--out` would not destroy the input, a test, or a game's file of any format but the one written.
 * @throws UsageError with the advice, if it would.
 */
export function checkOutput(
  out: string | undefined,
  { input, format, advice }: { input?: string; format?: FileType; advice: string },
): void {
  if (out === undefined || out === STANDARD_STREAM) return;
  const refuse = (reason: string): never => {
    throw new UsageError(`'${out}' ${reason}. ${advice}`);
  };
  const stats = statsOf(out);
  if (input !== undefined && stats?.isFile() && isSameFile(input, out)) refuse('is the board itself');
  if (isStream(out)) return;
  for (const name of [out, withFsErrors(() => followLinks(out), cannotWrite(out))]) {
    const verb = name === out ? 'is' : `leads to '${name}', which is`;
    if (name.toLowerCase().endsWith(TEST_EXTENSION)) refuse(`${verb} the name of a recorded game`);
    const kind = kindByName(name);
    if (kind && kind.format !== format) refuse(`${verb} the name of a ${kind.id} file`);
  }
  const content = stats?.isFile() ? otherContent(out, format) : undefined;
  if (content) refuse(`holds ${content}`);
}

/** Names what a file holds, if that is a test or a valid board of another format. */
function otherContent(file: string, format: FileType | undefined): string | undefined {
  let text: string;
  try {
    text = readText(file);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return undefined;
  }
  if (looksLikeRecording(text)) return 'a recorded game';
  const kind = kindByContent(text);
  if (kind?.holds !== 'board' || kind.format === format) return undefined;
  return kind.format.read(text, file).board ? `a ${kind.id} board` : undefined;
}

/** Writes a result to `--out`, or else to standard output. Only an ordinary file is replaced. */
export async function writeOutput(text: string, out: string = STANDARD_STREAM): Promise<void> {
  if (out === STANDARD_STREAM || isOpenAs(1, out)) return printExact(text);
  if (isOpenAs(2, out)) return printExact(text, process.stderr);
  if (!isStream(out)) return replaceFile(out, text);
  withFsErrors(() => {
    try {
      fs.appendFileSync(windowsDevice(out) ?? out, text);
    } catch (error) {
      throw codeOf(error) === 'EPIPE' ? new PipeClosedError() : error;
    }
  }, cannotWrite(out));
}

/** Replaces a file in one step. A signal leaves the old file or the new one, and no temporary file. */
export async function replaceFile(file: string, text: string): Promise<void> {
  try {
    await interruptible(() => writeAtomic(file, text));
  } catch (error) {
    throw error instanceof UserError ? new UserError(cannotWrite(file) + error.message) : error;
  }
}

function cannotWrite(file: string): string {
  return `Cannot write '${file}'. `;
}

/** Says whether a path is a device, a pipe, or a file that the shell has opened for this command. */
function isStream(file: string): boolean {
  if (windowsDevice(file) || /^\/(dev\/(stdout|stderr|fd\/\d+)|proc\/self\/fd\/\d+)$/.test(file)) return true;
  const stats = statsOf(file);
  return stats !== undefined && !stats.isFile() && !stats.isDirectory();
}

/** Returns the path that Node needs for `NUL` or a named pipe on Windows. */
function windowsDevice(file: string): string | undefined {
  if (process.platform !== 'win32') return undefined;
  if (file.toLowerCase() === 'nul') return devNull;
  return /^[/\\]{2}\.[/\\](nul$|pipe[/\\])/i.test(file) ? file : undefined;
}

/** Says whether a path leads to what standard output or standard error is connected to. */
function isOpenAs(descriptor: 1 | 2, file: string): boolean {
  const stats = statsOf(file);
  if (!stats || stats.ino === 0n) return false;
  const open = fs.fstatSync(descriptor, { bigint: true });
  return stats.dev === open.dev && stats.ino === open.ino;
}

function statsOf(file: string): fs.BigIntStats | undefined {
  // To ask Windows about a pipe is to connect to it.
  if (windowsDevice(file)) return undefined;
  return withFsErrors(() => fs.statSync(file, { bigint: true, throwIfNoEntry: false }), cannotWrite(file));
}
