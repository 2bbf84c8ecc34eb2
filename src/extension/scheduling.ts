// Keeps the extension host, which all extensions share, free for the user's typing.

import type * as vscode from 'vscode';
import type { Task } from '../core/task';

const SLICE_MS = 4;

export interface Cancellation {
  readonly isCancellationRequested: boolean;
}

let lastTurn: Promise<void> = Promise.resolve();

/** Each caller gets a turn of the event loop to itself, so that the slices of several tasks never add up. */
export function nextTurn(token?: Cancellation): Promise<void> {
  const later = typeof setImmediate === 'function' ? setImmediate : setTimeout;
  const turn = (): Promise<void> => new Promise((resolve) => later(() => resolve()));
  return (lastTurn = lastTurn.then(() => (token?.isCancellationRequested ? undefined : turn())));
}

/** Runs a task in short slices. Undefined if it was cancelled. */
export function runTask<T>(task: Task<T>): Promise<T>;
export function runTask<T>(
  task: Task<T>,
  token: Cancellation,
  onReport?: (report: string) => void,
): Promise<T | undefined>;
export async function runTask<T>(
  task: Task<T>,
  token?: Cancellation,
  onReport?: (report: string) => void,
): Promise<T | undefined> {
  for (let reported: string | undefined; ;) {
    await nextTurn(token);
    if (token?.isCancellationRequested) return undefined;
    let report = reported;
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const step = task.next();
      if (step.done) return step.value;
      report = step.value ?? report;
    }
    if (report !== undefined && report !== reported) onReport?.(report);
    reported = report;
  }
}

/** Hands out tokens, each of which is cancelled by the next. */
export class Latest {
  private token: { isCancellationRequested: boolean } = { isCancellationRequested: false };

  begin(): Cancellation {
    this.cancel();
    return (this.token = { isCancellationRequested: false });
  }

  cancel(): void {
    this.token.isCancellationRequested = true;
  }
}

/** Runs an action once things have been quiet for a while. */
export class Debounce {
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly action: () => void) {}

  get waiting(): boolean {
    return this.timer !== undefined;
  }

  schedule(milliseconds: number): void {
    this.cancel();
    this.timer = setTimeout(() => this.flush(), milliseconds);
  }

  /** Runs the action now, if it is waiting. */
  flush(): void {
    if (!this.waiting) return;
    this.cancel();
    this.action();
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}

/** How long to wait after a keystroke: longer for a large board, which costs more to read. */
export function typingPause(lineCount: number): number {
  return lineCount < 200 ? 60 : 250;
}

/** Waits for an event, but no longer than a limit. */
export function nextEvent(event: vscode.Event<unknown>, milliseconds: number): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      clearTimeout(timer);
      subscription.dispose();
      resolve();
    };
    const timer = setTimeout(done, milliseconds);
    const subscription = event(done);
  });
}

/** Runs jobs one after another, in the order given. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  add<T>(job: () => T | PromiseLike<T>): Promise<T> {
    const result = this.last.then(job);
    this.last = result.catch(() => undefined);
    return result;
  }
}
