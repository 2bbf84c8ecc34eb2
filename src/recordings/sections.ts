// The first pass over a `.mazetest` file: each `key:` or `> command` line, with the `|` lines under it.

import type { Lines } from '../core/text/lines';
import type { Problems } from '../core/text/problem';
import { withPlainSpaces } from '../core/text/spaces';

export interface Section {
  /** A key in lower case, or '>' for a command. */
  readonly key: string;
  readonly value: string;
  readonly line: number;
  /** The `|` lines: their text, and where each stands. */
  readonly block: string[];
  readonly blockLines: number[];
}

/** Takes off a line's prefix, the one space after it, and a closing bar. */
function withoutPrefix(line: string): string {
  return line.slice(line[1] === ' ' ? 2 : 1).replace(/\|$/, '');
}

export function isComment(line: string): boolean {
  return line.trimStart().startsWith('#');
}

export function readSections(lines: Lines, first: number, problems: Problems): Section[] {
  const sections: Section[] = [];
  const begin = (key: string, value: string, line: number): number =>
    sections.push({ key, value, line, block: [], blockLines: [] });
  for (
    let line = lines.skipBlank(first);
    line < lines.count && !problems.full;
    line = lines.skipBlank(line + 1)
  ) {
    const text = withPlainSpaces(lines.at(line), /\u00a0/).trimStart();
    const field = /^([a-z-]+) *:/i.exec(text);
    const open = sections.at(-1);
    if (isComment(text)) continue;
    if (text.startsWith('|') && open) {
      open.block.push(withoutPrefix(text));
      open.blockLines.push(line);
    } else if (text.startsWith('>')) {
      begin('>', withoutPrefix(text), line);
    } else if (field) {
      begin(field[1].toLowerCase(), text.slice(field[0].length).trim(), line);
    } else {
      problems.error(
        'bad-test',
        "This line is not understood. Use 'key: value', '> command', '| text' under one of those, or '# comment'.",
        lines.span(line),
      );
    }
  }
  return sections;
}
