// What the pure code knows of an outside program. node/outside.ts runs one.

import type { Output } from './compare';
import type { BoardFile, Script } from './recording';

export interface Run extends Output {
  /** Set if the program did not run to its own end. */
  readonly trouble?: { readonly kind: 'could-not-start' | 'hang' | 'flood'; readonly message: string };
  /** Set if it ended with an error status. That is never judged, but helps to explain a difference. */
  readonly crash?: string;
}

export interface Program {
  /** False for an administrator, whom no file can keep out. */
  readonly respectsReadOnly: boolean;
  /** How many runs may go at once. */
  readonly parallel: number;
  /** Rejects if the work is cancelled. */
  run(script: Script, board: BoardFile | undefined): Promise<Run>;
}

export const DEFAULT_TIMEOUT_SECONDS = 10;

export const READ_ONLY_UNCHECKED =
  'No file is read-only for an administrator, so this cannot be checked here.';

/** Maps with a few calls under way at once, and keeps the order. */
export async function inParallel<T, R>(
  items: readonly T[],
  width: number,
  work: (item: T) => Promise<R>,
): Promise<R[]> {
  const results: R[] = [];
  let next = 0;
  const worker = async (): Promise<void> => {
    for (let index = next++; index < items.length; index = next++) results[index] = await work(items[index]);
  };
  // Every worker is waited for, so that none is still running when a failure is passed on.
  for (const outcome of await Promise.allSettled(Array.from({ length: width }, worker)))
    if (outcome.status === 'rejected') throw outcome.reason;
  return results;
}
