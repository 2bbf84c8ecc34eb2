import { existsSync } from 'node:fs';
import type { Board, Reading } from '../../core/game';
import type { Task } from '../../core/task';
import { fileProblem } from '../../core/text/problem';
import { formatByName } from '../../games';
import { dungeonGame } from '../../games/dungeon';
import { LEFT, MAP_PROMPT } from '../../games/dungeon/console';
import { runConsole } from '../console';
import { EXIT } from '../exit';
import { Input } from '../input';
import { DEFAULT, load } from '../reading';
import { print } from '../terminal';

export function dungeon(file: string | undefined, { seed }: { seed?: number }): number {
  const input = new Input();
  if (file !== undefined) {
    const board = loadMap(file);
    return board ? runConsole(board, input, seed) : EXIT.failure;
  }
  for (;;) {
    print(MAP_PROMPT);
    const answer = input.readLine();
    if (answer === undefined) {
      print(`${LEFT}\n`);
      return EXIT.success;
    }
    const board = loadMap(pathFrom(answer) || DEFAULT);
    if (board) return runConsole(board, input, seed);
  }
}

function loadMap(file: string): Board | undefined {
  return load(file, dungeonGame.defaultBoard, readMap, true).board;
}

function* readMap(text: string, name: string): Task<Reading> {
  const { game = dungeonGame } = formatByName(name) ?? {};
  if (game === dungeonGame) return yield* game.read(text, name);
  const message = `By its extension this file belongs to the ${game.id}, not the dungeon.`;
  return { problems: [fileProblem('not-a-board', message)] };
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
