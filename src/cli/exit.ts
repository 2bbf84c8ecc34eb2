import { UserError } from '../core/user-error';

export const EXIT = { success: 0, failure: 1, usage: 2 } as const;

/** The arguments are wrong, though each is well formed. */
export class UsageError extends UserError {}

/** Runs work in which any `UserError` means that the arguments are wrong. */
export function asUsageError<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof UserError ? new UsageError(error.message) : error;
  }
}

/** Makes a subcommand's action from a function that returns the exit status. */
export function exitWith<A extends unknown[]>(
  run: (...args: A) => Promise<number>,
): (...args: A) => Promise<void> {
  return async (...args) => {
    process.exitCode = await run(...args);
  };
}
