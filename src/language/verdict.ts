import type { Choices } from '../core/play';
import type { Verdict } from '../core/solver';
import type { Deadline, Task } from '../core/task';
import type { FileReading } from '../games/files';

const HAS_ERRORS: Verdict = { winnable: 'no', text: 'Has errors' };

/** Judges a board for the line above its text. The task's reports are early forms of that line. */
export function* verdictOn(
  { kind, board }: FileReading,
  deadline: Deadline,
  choices?: Choices,
): Task<Verdict> {
  if (!kind || !board) return HAS_ERRORS;
  const { solver, title } = kind.game;
  return solver ? yield* solver.verdict(board, deadline, choices) : { winnable: 'unknown', text: title };
}
