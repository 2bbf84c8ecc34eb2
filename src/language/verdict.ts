import type { Choices } from '../core/play';
import type { Verdict } from '../core/solver';
import type { Deadline, Task } from '../core/task';
import type { FileReading } from '../games/files';

const HAS_ERRORS: Verdict = { winnable: 'no', text: 'Has errors' };

/** A line of at most this many characters leaves room for a verdict beside it. */
const SHORT_LINE = 20;
/** How many characters of a file fit in an editor that shares a laptop's screen with a panel. */
const NARROW_COLUMNS = 42;
/** The width of a verdict's character, as a share of a file's. */
const CHARACTER_WIDTH = 0.72;

/** Judges a board. The task's reports are early forms of the verdict's text. */
export function* verdictOn(
  { kind, board }: FileReading,
  deadline: Deadline,
  choices?: Choices,
): Task<Verdict> {
  if (!kind || !board) return HAS_ERRORS;
  const { solver, title } = kind.game;
  return solver ? yield* solver.verdict(board, deadline, choices) : { winnable: 'unknown', text: title };
}

/**
 * Picks the line that a verdict stands beside, given the lengths of the first lines of a text.
 * In a narrow editor, the last parts of a long verdict give way to an ellipsis.
 */
export function placeVerdict(
  text: string,
  lengths: readonly number[],
  isNarrow: boolean,
): { line: number; text: string } {
  const firstShort = lengths.findIndex((length) => length <= SHORT_LINE);
  const line = Math.max(0, firstShort);
  const room = isNarrow ? (NARROW_COLUMNS - lengths[line]) / CHARACTER_WIDTH : Infinity;
  const parts = text.split(' · ');
  let shown = text;
  while (shown.length > room && parts.length > 1) {
    parts.pop();
    shown = `${parts.join(' · ')} · …`;
  }
  return { line, text: shown };
}
