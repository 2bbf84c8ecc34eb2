// What happens to a maze on its way through a spreadsheet, a web page or a message.
import type { Rows } from '../../core/grid/rows';
import { TextBuilder } from '../../core/text/builder';
import { Lines } from '../../core/text/lines';
import { count } from '../../core/text/phrases';
import type { Problems } from '../../core/text/problem';
import type { Tidier } from '../../core/tidy';
import { findHeaderLine } from './header';

export const SPREADSHEET: Tidier = {
  code: 'spreadsheet',
  cause: 'This board was saved by a spreadsheet, with tabs, commas or semicolons in its rows.',
  fixTitle: 'Write it as a plain board',
  tidy: withoutSeparators,
};

/** A sheet has one square in each cell, or a whole row in its first cell. Either way, every line has the separator. */
function withoutSeparators(text: string): string {
  const lines = new Lines(text);
  const header = findHeaderLine(lines);
  const separator = header === undefined ? undefined : /[\t,;]/.exec(lines.at(header))?.[0];
  const last = lines.lastFilled;
  if (header === undefined || separator === undefined) return text;
  let hasWholeRows = false;
  for (let line = header + 1; line <= last; line++) {
    const end = lines.at(line).indexOf(separator);
    if (end === -1) return text;
    hasWholeRows ||= unquoted(lines.at(line).slice(0, end)).length > 1;
  }

  const tidy = new TextBuilder();
  tidy.add(
    lines
      .at(header)
      .replace(/[\s,;]+/g, ' ')
      .trim() + lines.lineBreak,
  );
  for (let line = header + 1; line <= last; line++) {
    for (const cell of lines.at(line).split(separator)) tidy.add(unquoted(cell) || (hasWholeRows ? '' : ' '));
    tidy.add(lines.lineBreak);
  }
  return hasWholeRows ? tidy.toString() : withoutEmptyColumns(tidy.toString());
}

function unquoted(cell: string): string {
  return cell.length > 1 && cell.startsWith('"') && cell.endsWith('"') ? cell.slice(1, -1) : cell;
}

/** The header fills four cells, so a sheet pads narrower rows to four. */
function withoutEmptyColumns(text: string): string {
  return /^[^\r\n]*\r?\n(.{3} \r?\n)+$/.test(text.slice(0, 1 << 16))
    ? text.replace(/ +(?=\r?\n)/g, '')
    : text;
}

/** An indent is read as floor. It is told from a margin that was meant by the header having it too. */
export function warnOfIndent({ lines, lineOf }: Rows, headerLine: number, problems: Problems): void {
  const indent = lines.at(headerLine).search(/[^ \u00a0]/);
  if (indent <= 0 || !lineOf.every((line) => lines.at(line).slice(0, indent).trim() === '')) return;
  const spanOf = (line: number): { start: number; end: number } => ({
    start: lines.start(line),
    end: Math.min(lines.start(line) + indent, lines.end(line)),
  });
  problems.warn(
    'indented',
    `The whole board is indented by ${count(indent, 'space')}, which count as floor on the left of each row. Remove the indent, unless that is meant.`,
    spanOf(headerLine),
    {
      title: 'Remove the indent',
      edits: () => [headerLine, ...lineOf].map((line) => ({ ...spanOf(line), text: '' })),
    },
  );
}
