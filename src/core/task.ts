/**
 * A search or a generator, which pauses about once a millisecond. The caller may rest or give up at
 * any pause. A string that the task yields is a report on its progress, for the user.
 */
export type Task<T> = Generator<string | undefined, T, void>;

/** Pure code has no clock, so a search asks this whether to settle for what it has. */
export interface Deadline {
  readonly passed: boolean;
}

/** Returns a deadline that passes once a search has paused so many times, or when `latest` does. */
export function afterPauses(pauses: number, latest?: Deadline): Deadline {
  return {
    get passed(): boolean {
      return pauses-- <= 0 || latest?.passed === true;
    },
  };
}

/** How many squares a search may visit between two pauses. */
export const SLICE = 16_384;

export function runSync<T>(task: Task<T>): T {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** Runs a task, and abandons it with undefined at the first pause after the deadline. */
export function* until<T>(deadline: Deadline, task: Task<T>): Task<T | undefined> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    if (deadline.passed) return undefined;
    yield step.value;
  }
}

/** Makes a task run only once, and keeps its result. Callers share the work, and any of them may give up early. */
export function once<T>(begin: () => Task<T>): () => Task<T> {
  let task: Task<T> | undefined;
  let step: IteratorResult<string | undefined, T> | undefined;
  return function* () {
    task ??= begin();
    while (!step?.done) {
      step = task.next();
      if (!step.done) yield step.value;
    }
    return step.value;
  };
}
