import type { Board, Game } from '../engine/game';
import { GAMES, readAny } from '../games';
import { load } from './reading';

/** The board in a file of any game. Its problems are printed. */
export function loadBoard(file: string, review: boolean = false): { game: Game; board: Board } | undefined {
  const { game, board } = load(file, GAMES[0].defaultBoard, (text, name) => readAny(name, text), review);
  return game && board && { game, board };
}
