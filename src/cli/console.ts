import { freshSeed } from '../clock';
import { saveReply } from '../core/console';
import type { Board, Play } from '../core/game';
import { messageOf } from '../core/user-error';
import { writeAtomic } from '../node/files';
import { EXIT } from './exit';
import type { Input } from './input';
import { print, printError } from './terminal';

/** Without a seed it picks one, and says which if the game depends on it. */
export function startPlay(board: Board, seed: number | undefined): Play {
  const play = board.start(seed ?? freshSeed());
  if (seed === undefined && play.seed !== undefined) printError(`Seed: ${play.seed}\n`);
  return play;
}

/** Plays any game on standard input and output. Nothing is kept for undo, so memory stays flat. */
export function runConsole(board: Board, input: Input, seed?: number): number {
  const play = startPlay(board, seed);
  print(play.opening);
  while (!play.ending) {
    const line = input.readLine();
    if (line === undefined) {
      print(play.farewell);
      break;
    }
    const { text, saveAs } = play.perform(line);
    print(saveAs === undefined ? text : saveReply(saveAs, save(play, saveAs)));
  }
  return EXIT.success;
}

function save(play: Play, file: string): boolean {
  try {
    writeAtomic(file, play.save());
    return true;
  } catch (error) {
    printError(`${file}: ${messageOf(error)}\n`);
    return false;
  }
}
