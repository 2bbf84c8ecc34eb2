// The clock and the dice. The command, the extension and an exported page use them, and hand the results to pure code.

import type { Deadline, Task } from './core/task';

/** A seed short enough to read out. */
export function freshSeed(): number {
  return 1 + Math.floor(Math.random() * 999_999);
}

export function deadlineIn(seconds: number): Deadline {
  const end = performance.now() + seconds * 1000;
  return {
    get passed(): boolean {
      return performance.now() >= end;
    },
  };
}

const SLICE_MS = 4;

let lastTurn: Promise<void> = Promise.resolve();

/** Gives each caller a turn of the event loop to itself, so that the slices of several tasks never add up. */
function nextTurn(signal: AbortSignal): Promise<void> {
  const later = (globalThis as { setImmediate?: (run: () => void) => void }).setImmediate ?? setTimeout;
  const turn = (): Promise<void> => new Promise((resolve) => later(() => resolve()));
  lastTurn = lastTurn.then(() => (signal.aborted ? undefined : turn()));
  return lastTurn;
}

/**
 * Runs a task to its end in short slices, so that the extension host or the page stays free for typing.
 * Gives undefined if the signal is aborted first.
 */
export async function runTask<T>(
  task: Task<T>,
  signal: AbortSignal,
  onReport?: (report: string) => void,
): Promise<T | undefined> {
  let reported: string | undefined;
  for (;;) {
    await nextTurn(signal);
    if (signal.aborted) return undefined;
    const end = performance.now() + SLICE_MS;
    let report = reported;
    while (performance.now() < end) {
      const step = task.next();
      if (step.done) return step.value;
      report = step.value ?? report;
    }
    if (report !== undefined && report !== reported) onReport?.(report);
    reported = report;
  }
}
