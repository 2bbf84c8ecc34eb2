import { messageOf } from '../engine/words';
import { WrongUsage } from './output';
import { EXIT, flush, PipeClosed, printError } from './terminal';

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
      return error instanceof WrongUsage ? EXIT.usage : EXIT.failure;
    }
  };
  run().then(
    (status) => (process.exitCode = status),
    () => (process.exitCode = EXIT.failure),
  );
}
