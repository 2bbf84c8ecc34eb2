import { splitLines } from './lines';
import { printable } from './printable';

const MAX_LINE_LENGTH = 200;

/** Returns the first lines of a program's text, made safe to show. */
export function excerpt(text: string, maxLines: number): string[] {
  const lines = splitLines(text.slice(0, (maxLines + 1) * MAX_LINE_LENGTH));
  const shown = lines
    .slice(0, maxLines)
    .map((line) => printable(line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line));
  return lines.length > maxLines ? [...shown, '…'] : shown;
}
