import type { ChildProcess } from 'node:child_process';
import type { Run } from '../core/program';
import { decode } from '../core/text/decode';
import { count } from '../core/text/phrases';
import { describeCrash, hasStackTrace } from './crash';
import { causeOf, codeOf, isSystemError } from './files';
import { endTree, startTree } from './process-tree';

export interface ProcessOptions {
  readonly cwd: string;
  readonly timeoutSeconds: number;
  readonly signal: AbortSignal;
}

/** The limit is for standard output and standard error together. */
export const MAX_OUTPUT_BYTES = 16 * 1024 * 1024;
export const KEPT_ERROR_BYTES = 32 * 1024;
/** This much is kept of the output of a program that was stopped. It is enough to show where it went wrong. */
const KEPT_BYTES_IF_STOPPED = 256 * 1024;
/** How long output is still read after a program ends. A child that lives on could hold the pipes open for ever. */
const DRAIN_MS = 500;
/** How long a program whose input is left open may be silent: before it has printed what is awaited, and after. */
const SILENCE_MS = { before: 2000, after: 150 };

/** Python holds its output back when it goes to a pipe, unless it is told not to. */
export const UNBUFFERED = { PYTHONUNBUFFERED: '1' };

export const FLOOD: Run['abnormalEnd'] = {
  kind: 'flood',
  message: 'The program printed more than the limit of 16 MiB, and was stopped.',
};

/**
 * Runs a program to its end or to a limit. Any processes that it started are ended with it.
 * `awaitedLines` is that of `Invocation`.
 */
export async function runProcess(
  [file, ...args]: readonly string[],
  input: string,
  { cwd, timeoutSeconds, signal }: ProcessOptions,
  awaitedLines?: number,
): Promise<Omit<Run, 'files'>> {
  signal.throwIfAborted();
  let child: ChildProcess;
  try {
    child = startTree(file, args, cwd, awaitedLines === undefined ? {} : UNBUFFERED);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return { printed: '', abnormalEnd: notStarted(file, error) };
  }

  // Pages of the buffer that are never filled cost no memory.
  const output = Buffer.allocUnsafe(MAX_OUTPUT_BYTES);
  let outputBytes = 0;
  let errors = '';
  let allBytes = 0;
  let abnormalEnd: Run['abnormalEnd'];
  let stop: () => void;
  const stopped = new Promise<void>((resolve) => (stop = resolve));
  const closed = new Promise((resolve) => child.on('close', resolve));
  const fail = (why: Run['abnormalEnd']): void => {
    abnormalEnd ??= why;
    stop();
  };
  const countBytes = (chunk: Buffer): void => {
    allBytes += chunk.length;
    if (allBytes > MAX_OUTPUT_BYTES) fail(FLOOD);
  };
  const timer = setTimeout(() => {
    const message = `The program did not end within ${count(timeoutSeconds, 'second')}, and was stopped.`;
    // A slow flood may reach either limit first, and is the same fault both ways.
    fail({ kind: allBytes > KEPT_BYTES_IF_STOPPED ? 'flood' : 'hang', message });
  }, timeoutSeconds * 1000);
  const end = (): void => stop();

  signal.addEventListener('abort', end);
  child.on('exit', end);
  child.on('error', (error) => {
    if (child.pid === undefined) fail(notStarted(file, error));
  });
  child.stdout?.on('data', (chunk: Buffer) => {
    outputBytes += chunk.copy(output, outputBytes);
    countBytes(chunk);
  });
  child.stderr?.on('data', (chunk: Buffer) => {
    if (errors.length < KEPT_ERROR_BYTES) errors += chunk.toString();
    countBytes(chunk);
  });
  // A program may well end without reading all of its input.
  child.stdin?.on('error', () => undefined);
  if (awaitedLines === undefined) child.stdin?.end(input);
  else child.stdin?.write(input);

  const fellSilent = await Promise.race([
    stopped,
    ...(awaitedLines === undefined ? [] : [silence(child, awaitedLines)]),
  ]);
  clearTimeout(timer);
  signal.removeEventListener('abort', end);
  await endTree(child);
  await release(child, closed);

  if (signal.aborted) throw new Error('The run was cancelled.');
  if (abnormalEnd)
    return { printed: decode(output.subarray(0, Math.min(outputBytes, KEPT_BYTES_IF_STOPPED))), abnormalEnd };
  const { exitCode, signalCode } = child;
  const crash =
    exitCode === 0 || fellSilent ? undefined : describeCrash(signalCode ?? `status ${exitCode}`, errors);
  return {
    printed: decode(output.subarray(0, outputBytes)),
    crash,
    threw: crash !== undefined && hasStackTrace(errors),
  };
}

function silence(child: ChildProcess, awaitedLines: number): Promise<true> {
  return new Promise((resolve) => {
    const wait = (milliseconds: number): NodeJS.Timeout =>
      setTimeout(() => setImmediate(resolve, true), milliseconds).unref();
    let timer = wait(SILENCE_MS.before);
    let lines = 0;
    child.stdout?.on('data', (chunk: Buffer) => {
      lines += chunk.toString('latin1').split('\n').length - 1;
      clearTimeout(timer);
      timer = wait(lines < awaitedLines ? SILENCE_MS.before : SILENCE_MS.after);
    });
  });
}

/** Reads what is left in a program's pipes, and then lets go of it, even if it or a child could not be ended. */
export async function release(child: ChildProcess, closed: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  // If this process was busy when the time ran out, `setImmediate` lets it read the pipes once more.
  const drained = new Promise((resolve) => (timer = setTimeout(() => setImmediate(resolve), DRAIN_MS)));
  await Promise.race([closed, drained]);
  clearTimeout(timer);
  for (const stream of child.stdio) stream?.destroy();
  child.unref();
}

export function notStarted(file: string, error: unknown): Run['abnormalEnd'] {
  return { kind: 'could-not-start', message: whyNotStarted(file, error) };
}

function whyNotStarted(file: string, error: unknown): string {
  if (codeOf(error) === 'ENOENT') {
    const advice = /\.(?:py|[cm]?js|java|rb|sh)$/.test(file)
      ? 'To run a script, put its interpreter first, such as python3, node or java.'
      : 'Check its name, and that it is installed.';
    return `The program '${file}' was not found. ${advice}`;
  }
  return codeOf(error) === 'EACCES'
    ? `The program '${file}' may not be run. Make it executable.`
    : `The program '${file}' could not start: ${causeOf(error)}`;
}
