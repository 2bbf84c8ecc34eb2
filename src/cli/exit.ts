import { messageOf, UserError } from '../core/user-error';
import { flush, PipeClosed, printError } from './terminal';

export const EXIT = { success: 0, failure: 1, usage: 2 } as const;

/** The arguments are wrong, though each is well formed. */
export class UsageError extends UserError {}

/** Runs something whose refusals are the arguments' fault. */
export function asUsageError<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof UserError ? new UsageError(error.message) : error;
  }
}

/** Runs a subcommand and sets the exit status. Whatever goes wrong becomes one line, never a stack trace. */
export function exitWith(subcommand: () => number | Promise<number>): void {
  const run = async (): Promise<number> => {
    try {
      const status = await subcommand();
      flush();
      return status;
    } catch (error) {
      if (error instanceof PipeClosed) return EXIT.success;
      printError(`error: ${messageOf(error)}\n`);
      return error instanceof UsageError ? EXIT.usage : EXIT.failure;
    }
  };
  run().then(
    (status) => (process.exitCode = status),
    () => (process.exitCode = EXIT.failure),
  );
}
