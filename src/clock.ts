// The clock and the dice. The command and the extension use them, and hand the results to pure code.

import type { Deadline } from './core/task';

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
