// Where the result of a subcommand goes.
import * as fs from 'node:fs';
import { devNull } from 'node:os';
import {
  type AnyOutput,
  checkFiles,
  type Folder,
  type Output,
  type OutputKind,
  type Planned,
  writeFiles,
  WriteError,
} from '../core/writer';
import { kindByName } from '../games/files';
import { codeOf, followLinks, isSameFile, withFsErrors } from '../node/files';
import { localFolder } from '../node/folder';
import { TEST_EXTENSION } from '../recordings/recording';
import { UsageError } from './exit';
import { STANDARD_STREAM } from './files';
import { interruptible } from './interrupt';
import { PipeClosedError, printExact } from './terminal';

/** Writes a result, and any files that go with it. */
type Write = (text: AnyOutput['text'], others?: readonly Output[]) => Promise<void>;

/**
 * Checks `--out` before the work starts, and returns the function that writes to it, or else to standard output.
 * @throws UsageError if it names the input, or a file of another kind.
 */
export async function openOutput(
  out: string | undefined,
  kind: OutputKind,
  input: string | readonly string[] = [],
): Promise<Write> {
  if (out === undefined || out === STANDARD_STREAM) return (text) => printExact(text);
  const refuse = (reason: string): never => {
    throw new UsageError(
      `'${out}' ${reason}. Name a new ${[...kind.extensions.slice(0, 1), 'file'].join(' ')}.`,
    );
  };
  if (statsOf(out)?.isFile() && [input].flat().some((file) => isSameFile(file, out)))
    refuse('is the board itself');
  if (isStream(out)) return (text) => writeStream(out, text);
  for (const name of [out, withFsErrors(() => followLinks(out), cannotWrite(out))]) {
    const verb = name === out ? 'is' : `leads to '${name}', which is`;
    if (name.toLowerCase().endsWith(TEST_EXTENSION)) refuse(`${verb} the name of a recorded game`);
    const other = kindByName(name);
    if (other && other.format.extensions[0] !== kind.extensions[0])
      refuse(`${verb} the name of a ${other.id} file`);
  }
  if (isOpenAs(1, out) || isOpenAs(2, out)) return (text) => writeStream(out, text);
  const file = { name: out, claim: { named: kind } };
  await checkUsage(localFolder(), [file]);
  return async (text, others = []) => {
    await checkUsage(localFolder(), others);
    await saveFiles([{ ...file, text }, ...others]);
  };
}

/** @throws UsageError if the arguments lead to a file that may not be replaced. */
export async function checkUsage(folder: Folder, files: readonly Planned[]): Promise<void> {
  try {
    await checkFiles(folder, files);
  } catch (error) {
    throw error instanceof WriteError ? new UsageError(error.message) : error;
  }
}

/** Writes files by their paths. A signal leaves the old files or the new ones, and no temporary file. */
export function saveFiles(files: readonly AnyOutput[]): Promise<void> {
  return interruptible(() => writeFiles(localFolder(), files));
}

async function writeStream(out: string, text: AnyOutput['text']): Promise<void> {
  if (isOpenAs(1, out)) return printExact(text);
  if (isOpenAs(2, out)) return printExact(text, process.stderr);
  withFsErrors(() => {
    try {
      fs.appendFileSync(windowsDevice(out) ?? out, text);
    } catch (error) {
      throw codeOf(error) === 'EPIPE' ? new PipeClosedError() : error;
    }
  }, cannotWrite(out));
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
