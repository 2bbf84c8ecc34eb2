import type { Board, Game } from '../core/game';
import type { Task } from '../core/task';
import { asBoard, type FileReading, GAMES, readAny } from '../games';
import { load } from './reading';

function* readBoard(text: string, name: string): Task<FileReading> {
  return asBoard(yield* readAny(name, text));
}

/** The board in a file of any game. Its problems are printed. */
export function loadBoard(file: string, review: boolean = false): { game: Game; board: Board } | undefined {
  const { game, board } = load(file, GAMES[0].defaultBoard, readBoard, review);
  return game && board && { game, board };
}
