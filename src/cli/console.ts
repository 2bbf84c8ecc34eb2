import { freshSeed } from '../clock';
import { GameConsole } from '../core/console';
import type { Game } from '../core/game';
import type { Play } from '../core/play';
import { UserError } from '../core/user-error';
import { WriteError } from '../core/writer';
import { boardOutput, type GameBoard } from '../games/files';
import { noteIgnored, noteOverruled, optionsFrom, type StartFlags } from './choices';
import { EXIT } from './exit';
import type { Input } from './input';
import { BATCH_LENGTH, printError, printExact } from './terminal';

/** Starts a game. Without a seed it picks one, and prints it if the game depends on it. */
export function startPlay({ game, board }: GameBoard, flags: StartFlags): Play {
  noteIgnored([game], flags);
  const play = game.start(board, optionsFrom(game, freshSeed(), flags));
  noteOverruled(game, play, flags);
  if (flags.seed === undefined && play.seed !== undefined) printError(`Seed: ${play.seed}\n`);
  return play;
}

/** Plays any game on standard input and output. Nothing is kept for undo, so memory stays flat. */
export async function runConsole(gameBoard: GameBoard, input: Input, flags: StartFlags): Promise<number> {
  const { game } = gameBoard;
  const play = startPlay(gameBoard, flags);
  const gameConsole = new GameConsole(game, play);
  let output = gameConsole.opening;
  const flush = async (): Promise<void> => {
    await printExact(output);
    output = '';
  };
  while (!play.ending) {
    let line = input.takeLine();
    if (line === undefined || output.length > BATCH_LENGTH) await flush();
    line ??= await input.readLine();
    if (line === undefined) break;
    const { text = '', saveAs } = gameConsole.enter(line) ?? {};
    output += text;
    if (saveAs !== undefined) {
      await flush();
      output = game.messages.saveReply(saveAs, await save(game, play, saveAs));
    }
  }
  await printExact(output + gameConsole.closing);
  return EXIT.success;
}

async function save(game: Game, play: Play, file: string): Promise<boolean> {
  const { saveFiles } = await import('./output');
  const board = boardOutput(game);
  // The exercises save to plain text files, and their `save` replaces whatever such a file holds.
  const named = { ...board, extensions: [...board.extensions, '.txt'] };
  try {
    await saveFiles([{ name: file, text: play.save(), claim: { named } }]);
    return true;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    printError(`${file}: ${error instanceof WriteError ? error.reason : error.message}\n`);
    return false;
  }
}
