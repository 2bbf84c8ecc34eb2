// Loads the files that subcommands are given, and prints their problems.

import { basename } from 'node:path';
import type { Board, Game } from '../engine/game';
import { fileProblem, firstProblems, formatProblem, type Problem } from '../engine/problem';
import { Refusal } from '../engine/refusal';
import { finish } from '../engine/task';
import { formatByName, GAMES, notABoard, readAny } from '../games';
import { readText, TooLarge } from '../node/files';
import { printError } from './terminal';

export const DEFAULT = 'DEFAULT';

export interface Loaded {
  readonly game: Game;
  readonly board: Board;
}

/** A file's text, or the problem that kept it from being read. */
export function readFile(file: string): string | Problem {
  try {
    return readText(file);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return fileProblem(error instanceof TooLarge ? 'file-too-large' : 'unreadable', error.message);
  }
}

export function printProblems(file: string, problems: readonly Problem[]): void {
  if (problems.length > 0)
    printError(problems.map((problem) => `${formatProblem(file, problem)}\n`).join(''));
}

/** With `review`, the warnings that take a search are printed too. With `game`, the file is read as that game's. */
export function loadBoard(
  file: string,
  { game, review }: { game?: Game; review?: boolean } = {},
): Loaded | undefined {
  const text = file === DEFAULT ? (game ?? GAMES[0]).defaultBoard : readFile(file);
  if (typeof text !== 'string') return void printProblems(file, [text]);
  const named = formatByName(file);
  if (game && named && (named.game !== game || named.moveLists)) {
    const other = fileProblem(
      'not-a-board',
      `By its extension this file belongs to '${named.game.id}', not '${game.id}'. Play it with 'maze play'.`,
    );
    return void printProblems(file, [named.moveLists ? notABoard(text, named) : other]);
  }
  const reading = game ? { game, ...game.read(text, basename(file)) } : readAny(basename(file), text);
  const { board, problems } = reading;
  printProblems(file, board && review ? firstProblems([...problems, ...finish(board.review())]) : problems);
  return reading.game && board && { game: reading.game, board };
}
