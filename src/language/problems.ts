import type { Task } from '../core/task';
import { firstProblems, type Problem } from '../core/text/problem';
import type { FileReading } from '../games/files';

/** Returns a reading's own problems, together with the warnings that take a search. */
export function* allProblems({ kind, board, problems, isTidied }: FileReading): Task<Problem[]> {
  const review = board && !isTidied ? kind?.game.format.review?.(board) : undefined;
  return firstProblems([...problems, ...(review ? yield* review : [])]);
}
