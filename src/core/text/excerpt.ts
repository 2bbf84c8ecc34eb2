import { splitLines } from './lines';
import { MAX_LINE_LENGTH, printable, shorten } from './printable';

/** Returns the first lines of a program's text, made safe to show. */
export function excerpt(text: string, maxLines: number): string[] {
  const lines = splitLines(text.slice(0, (maxLines + 1) * MAX_LINE_LENGTH));
  const shown = lines.slice(0, maxLines).map((line) => printable(shorten(line)));
  return lines.length > maxLines ? [...shown, '…'] : shown;
}
