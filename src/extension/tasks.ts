// Runs searches in short slices, so that the extension host, which all extensions share, stays free for typing.
import type * as vscode from 'vscode';
import type { Task } from '../core/task';

const SLICE_MS = 4;

let lastTurn: Promise<void> = Promise.resolve();

/** Gives each caller a turn of the event loop to itself, so that the slices of several tasks never add up. */
function nextTurn(signal: AbortSignal): Promise<void> {
  const later = typeof setImmediate === 'function' ? setImmediate : setTimeout;
  const turn = (): Promise<void> => new Promise((resolve) => later(() => resolve()));
  lastTurn = lastTurn.then(() => (signal.aborted ? undefined : turn()));
  return lastTurn;
}

/** Runs a task to its end. Gives undefined if the signal is aborted first. */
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

export function signalOf(token: vscode.CancellationToken): AbortSignal {
  const controller = new AbortController();
  if (token.isCancellationRequested) controller.abort();
  token.onCancellationRequested(() => controller.abort());
  return controller.signal;
}
