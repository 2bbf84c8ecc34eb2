import { existsSync } from 'node:fs';
import { dungeonGame } from '../games/dungeon';
import { LEFT, MAP_PROMPT } from '../games/dungeon/console';
import { DEFAULT, loadBoard } from './boards';
import { runConsole } from './console';
import { EXIT, Input, print } from './terminal';

export function dungeon(file: string | undefined, { seed }: { seed?: number }): number {
  const input = new Input();
  const options = { game: dungeonGame, review: true };
  if (file !== undefined) {
    const loaded = loadBoard(file, options);
    return loaded ? runConsole(loaded.board, input, seed) : EXIT.failure;
  }
  for (;;) {
    print(MAP_PROMPT);
    const answer = input.readLine();
    if (answer === undefined) {
      print(`${LEFT}\n`);
      return EXIT.success;
    }
    const loaded = loadBoard(pathFrom(answer) || DEFAULT, options);
    if (loaded) return runConsole(loaded.board, input, seed);
  }
}

/** People paste paths in quotes, and with single or doubled backslashes. */
function pathFrom(answer: string): string {
  const typed = answer.trim().replace(/^(["'])(.*)\1$/, '$2');
  return (
    [typed, typed.replace(/\\ /g, ' '), typed.replace(/\\+/g, '/')].find((candidate) =>
      existsSync(candidate),
    ) ?? typed
  );
}
