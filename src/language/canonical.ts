import { joinLines, splitLines } from '../core/text/lines';
import { isError } from '../core/text/problem';
import type { Revision } from '../games/files';

/** Returns a file's text as Format Document writes it. A file with an error has none, since its meaning is in doubt. */
export function canonicalText({ kind, board, problems, text }: Revision): string | undefined {
  if (!kind || problems.some(isError)) return undefined;
  if (kind.holds === 'board') return board && kind.format.write?.(board);
  const lines = splitLines(text).map((line) => kind.format.writeLine([line]));
  return joinLines(lines.filter((line) => line !== ''));
}
