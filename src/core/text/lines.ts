import type { Span } from './edits';

/** Counted from 0. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

const LF = 10;
const CR = 13;

/** An index of a text's lines, at four bytes a line. A final line break opens no further line. */
export class Lines {
  readonly count: number;
  /** Where each line starts, then the text's length. */
  private readonly starts: Int32Array;

  constructor(readonly text: string) {
    const first = text.startsWith('\ufeff') ? 1 : 0;
    const next = text.includes('\r') ? afterAnyBreak : afterLineFeed;
    let count = 0;
    for (let at = first; at < text.length; at = next(text, at)) count++;
    this.count = count;
    this.starts = new Int32Array(count + 1);
    for (let line = 0, at = first; line <= count; line++, at = next(text, at)) this.starts[line] = at;
  }

  /** The line break that this text uses. */
  get lineBreak(): string {
    return /\r\n?|\n/.exec(this.text)?.[0] ?? '\n';
  }

  start(line: number): number {
    return this.starts[Math.min(line, this.count)];
  }

  /** Returns where the line ends, before its line break. */
  end(line: number): number {
    const start = this.start(line);
    let end = this.start(line + 1);
    if (end > start && this.text.charCodeAt(end - 1) === LF) end--;
    if (end > start && this.text.charCodeAt(end - 1) === CR) end--;
    return end;
  }

  length(line: number): number {
    return this.end(line) - this.start(line);
  }

  span(line: number): Span {
    return { start: this.start(line), end: this.end(line) };
  }

  at(line: number): string {
    return this.text.slice(this.start(line), this.end(line));
  }

  isBlank(line: number): boolean {
    return this.length(line) === 0 || !/\S/.test(this.at(line));
  }

  /** Returns the first line from `line` on that is not blank, or `count`. */
  skipBlank(line: number): number {
    while (line < this.count && this.isBlank(line)) line++;
    return line;
  }

  /** The last line that is not blank, or -1. */
  get lastFilled(): number {
    let line = this.count - 1;
    while (line >= 0 && this.isBlank(line)) line--;
    return line;
  }

  locate(offset: number): Position {
    let low = 0;
    let high = Math.max(0, this.count - 1);
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low, column: Math.max(0, Math.min(offset, this.end(low)) - this.starts[low]) };
  }
}

function afterLineFeed(text: string, from: number): number {
  return text.indexOf('\n', from) + 1 || text.length;
}

function afterAnyBreak(text: string, from: number): number {
  for (let at = from; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === LF) return at + 1;
    if (code === CR) return text.charCodeAt(at + 1) === LF ? at + 2 : at + 1;
  }
  return text.length;
}

export function withLineBreak(text: string, lineBreak: string): string {
  return lineBreak === '\n' && !text.includes('\r') ? text : text.replace(/\r\n?|\n/g, lineBreak);
}

/** Joins lines, each with a line feed after it. */
export function joinLines(lines: readonly string[]): string {
  return lines.length === 0 ? '' : `${lines.join('\n')}\n`;
}

/** Undoes `joinLines`. Any line break will do, and the last may be missing. */
export function splitLines(text: string): string[] {
  const lines = text.split(/\r\n?|\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}
