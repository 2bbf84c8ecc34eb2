import { saveReply } from '../engine/console';
import type { Board, Play } from '../engine/game';
import { messageOf } from '../engine/words';
import { writeWhole } from '../node/files';
import { freshSeed } from '../engine/random';
import { EXIT, type Input, print, printError } from './terminal';

/** Plays any game on standard input and output. Nothing is kept for undo, so memory stays flat. */
export function runConsole(board: Board, input: Input, seed?: number): number {
  const play = board.start(seed ?? freshSeed(Math.random()));
  if (seed === undefined && play.seed !== undefined) printError(`Seed: ${play.seed}\n`);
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
    writeWhole(file, play.save());
    return true;
  } catch (error) {
    printError(`${file}: ${messageOf(error)}\n`);
    return false;
  }
}
