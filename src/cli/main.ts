#!/usr/bin/env node
import { messageOf } from '../engine/words';
import { WrongUsage } from './output';
import { play } from './play';
import { EXIT, flush, PipeClosed, printError } from './terminal';

async function main(args: readonly string[]): Promise<number> {
  try {
    const playing = args[0] === 'play' && !(args.length === 2 && ['--help', '-h'].includes(args[1]));
    const status = playing ? play(args.slice(1)) : await (await import('./arguments')).dispatch(args);
    flush();
    return status;
  } catch (error) {
    if (error instanceof PipeClosed) return EXIT.success;
    printError(`error: ${messageOf(error)}\n`);
    return error instanceof WrongUsage ? EXIT.usage : EXIT.failure;
  }
}

main(process.argv.slice(2)).then(
  (status) => (process.exitCode = status),
  () => (process.exitCode = EXIT.failure),
);
