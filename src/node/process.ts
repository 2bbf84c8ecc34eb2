import { type ChildProcess, spawnSync } from 'node:child_process';
import spawn from 'cross-spawn';
import type { Run } from '../core/program';
import { decode } from '../core/text/decode';
import { count } from '../core/text/phrases';
import { printable } from '../core/text/printable';
import { causeOf, codeOf, isSystemError } from './files';

export interface ProcessOptions {
  readonly cwd: string;
  readonly timeoutSeconds: number;
  readonly signal: AbortSignal;
}

/** The limit is for standard output and standard error together. */
const MAX_OUTPUT_BYTES = 16 * 1024 * 1024;
const KEPT_ERROR_BYTES = 4096;

/** Runs a program to its end or to a limit. Any processes that it started are ended with it. */
export async function runProcess(
  [file, ...args]: readonly string[],
  input: string,
  { cwd, timeoutSeconds, signal }: ProcessOptions,
): Promise<Omit<Run, 'files'>> {
  signal.throwIfAborted();
  let child: ChildProcess;
  try {
    // The program gets a process group of its own, so that its children can be ended too.
    child = spawn(file, args, { cwd, detached: process.platform !== 'win32', windowsHide: true });
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return { printed: '', abnormalEnd: { kind: 'could-not-start', message: whyNotStarted(file, error) } };
  }
  return new Promise((resolve, reject) => {
    const output: Buffer[] = [];
    let errors = '';
    let bytes = 0;
    let abnormalEnd: Run['abnormalEnd'];

    const stop = (why?: Run['abnormalEnd']): void => {
      abnormalEnd ??= why;
      endTree(child);
      // A child that left the group could hold the pipes open for ever.
      child.stdout?.destroy();
      child.stderr?.destroy();
    };
    const cancel = (): void => stop();
    const tooSlow = `The program did not end within ${count(timeoutSeconds, 'second')}, and was stopped.`;
    const timer = setTimeout(() => stop({ kind: 'hang', message: tooSlow }), timeoutSeconds * 1000);
    signal.addEventListener('abort', cancel);
    const countBytes = (chunk: Buffer): void => {
      bytes += chunk.length;
      if (bytes > MAX_OUTPUT_BYTES)
        stop({
          kind: 'flood',
          message: 'The program printed more than the limit of 16 MiB, and was stopped.',
        });
    };

    child.stdout?.on('data', (chunk: Buffer) => output.push(chunk)).on('data', countBytes);
    child.stderr?.on('data', (chunk: Buffer) => {
      if (errors.length < KEPT_ERROR_BYTES) errors += chunk.toString();
      countBytes(chunk);
    });
    // A program may well end without reading all of its input.
    child.stdin?.on('error', () => undefined).end(input);
    child.on('error', (error) => stop({ kind: 'could-not-start', message: whyNotStarted(file, error) }));
    child.on('exit', () => endTree(child));
    child.on('close', (status, killedBy) => {
      clearTimeout(timer);
      signal.removeEventListener('abort', cancel);
      if (signal.aborted) return reject(new Error('The run was cancelled.'));
      const crash =
        status === 0 || abnormalEnd ? undefined : describeCrash(killedBy ?? `status ${status}`, errors);
      resolve({ printed: decode(Buffer.concat(output)), abnormalEnd, crash });
    });
  });
}

function endTree({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (process.platform === 'win32') {
    if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch (error) {
    // The whole group has usually ended already.
    if (!isSystemError(error)) throw error;
  }
}

function whyNotStarted(file: string, error: unknown): string {
  if (codeOf(error) === 'ENOENT')
    return `The program '${file}' was not found. Check its name, and that it is installed.`;
  return codeOf(error) === 'EACCES'
    ? `The program '${file}' may not be run. Make it executable.`
    : `The program '${file}' could not start: ${causeOf(error)}`;
}

function describeCrash(how: string, errors: string): string {
  const lines = errors
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const mainLine = lines.find((line) => /^[\w.]*(error|exception)\b/i.test(line)) ?? lines.at(-1);
  return `The program crashed or stopped with ${how}${mainLine ? `: ${printable(mainLine.slice(0, 300))}` : '.'}`;
}
