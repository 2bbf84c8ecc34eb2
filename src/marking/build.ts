// Runs a compiler. Unlike a game's run, all that it prints on either stream is kept, in order.
import type { ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { decode } from '../core/text/decode';
import { count } from '../core/text/phrases';
import { causeOf, codeOf, isSystemError } from '../node/files';
import type { ProcessOptions } from '../node/process';
import { endTree, startTree } from '../node/process-tree';

const KEPT_BYTES = 64 * 1024;
/** How long output is still read after the build ends. A daemon that it started may hold the pipes open. */
const DRAIN_MS = 500;

export interface BuildFailure {
  readonly message: string;
  readonly printed: string;
  /** False if the command did not start at all. */
  readonly hasStarted: boolean;
}

/** Returns undefined if the build worked. Rejects if the work is cancelled. */
export async function runBuild(
  [file, ...args]: readonly string[],
  { cwd, timeoutSeconds, signal }: ProcessOptions,
): Promise<BuildFailure | undefined> {
  signal.throwIfAborted();
  const notStarted = (error: unknown): BuildFailure => {
    const why = codeOf(error) === 'ENOENT' ? 'was not found.' : `could not start. ${causeOf(error)}`;
    return { message: `The program '${file}' ${why}`, printed: '', hasStarted: false };
  };
  let child: ChildProcess;
  try {
    child = startTree(file, args, cwd);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return notStarted(error);
  }

  const chunks: Buffer[] = [];
  let length = 0;
  for (const stream of [child.stdout, child.stderr])
    stream?.on('data', (chunk: Buffer) => {
      if (length < KEPT_BYTES) chunks.push(chunk);
      length += chunk.length;
    });
  child.stdin?.on('error', () => undefined).end();
  const closed = new Promise((resolve) => child.on('close', resolve));
  const finished = new AbortController();
  const ending = await new Promise<'exit' | 'stop' | Error>((resolve) => {
    child.on('exit', () => resolve('exit')).on('error', resolve);
    signal.addEventListener('abort', () => resolve('stop'), { signal: finished.signal });
    const timer = setTimeout(() => resolve('stop'), timeoutSeconds * 1000);
    finished.signal.addEventListener('abort', () => clearTimeout(timer));
  });
  finished.abort();
  await endTree(child);
  await Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false })]);
  for (const stream of child.stdio) stream?.destroy();
  signal.throwIfAborted();

  if (ending instanceof Error) return notStarted(ending);
  if (ending === 'exit' && child.exitCode === 0) return undefined;
  const message =
    ending === 'stop'
      ? `The build did not end within ${count(timeoutSeconds, 'second')}, and was stopped.`
      : `The build ended with ${child.signalCode ?? `status ${child.exitCode}`}.`;
  return { message, printed: decode(Buffer.concat(chunks)), hasStarted: true };
}
