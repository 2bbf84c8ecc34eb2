import { refuseArguments } from '../games/maze/console';
import { loadBoard } from './boards';
import { runConsole } from './console';
import { EXIT, Input, print } from './terminal';

/** The exercise fixes what wrong arguments print, so they are counted here and not by the option parser. */
export function play(names: readonly string[]): number {
  const loaded = names.length === 1 ? loadBoard(names[0], { review: true }) : undefined;
  if (loaded) return runConsole(loaded.board, new Input());
  print(refuseArguments(names));
  return names.length === 1 ? EXIT.failure : EXIT.usage;
}
