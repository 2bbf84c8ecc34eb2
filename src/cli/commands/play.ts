import type { Board } from '../../core/game';
import { refuseArguments } from '../../games/maze/console';
import { runConsole } from '../console';
import { EXIT } from '../exit';
import { Input } from '../input';
import { print } from '../terminal';

/** The exercise fixes what wrong arguments print, so they are counted here and not by the option parser. */
export function play(names: readonly string[], loadBoard: (file: string) => Board | undefined): number {
  const board = names.length === 1 ? loadBoard(names[0]) : undefined;
  if (board) return runConsole(board, new Input());
  print(refuseArguments(names));
  return names.length === 1 ? EXIT.failure : EXIT.usage;
}
