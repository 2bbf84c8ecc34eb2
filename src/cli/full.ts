// Every subcommand, for every game.

import { loadBoard } from './boards';
import { play } from './commands/play';
import { exitWith } from './exit';

const args = process.argv.slice(2);

if (args[0] === 'play' && !(args.length === 2 && ['--help', '-h'].includes(args[1]))) {
  exitWith(() => play(args.slice(1), (file) => loadBoard(file, true)?.board));
} else {
  exitWith(async () => (await import('./arguments')).dispatch(args));
}
