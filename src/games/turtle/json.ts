// JSON with comments and trailing commas, read with its places in the text.
//
// A tree of a large file would take thirty times the file's size. So one pass checks the syntax and
// notes where each list and object ends, and values are then scanned only as they are asked for.

import { createScanner, type JSONScanner, printParseErrorCode, visit } from 'jsonc-parser';
import { IntList } from '../../engine/collections';
import { MAX_JSON_DEPTH } from '../../engine/limits';
import { FILE_START, type Problems } from '../../engine/problem';
import type { Span } from '../../engine/text';

export interface Node extends Span {
  readonly type: 'object' | 'array' | 'scalar';
  /** A scalar's value. */
  readonly value?: unknown;
  /** The key before it, if it stands in an object. */
  readonly key?: Node;
}

const ADVICE: Readonly<Record<string, string>> = {
  InvalidSymbol: 'This is not JSON. Put keys and words in double quotes.',
  PropertyNameExpected: 'A key in double quotes is expected here.',
  ValueExpected: 'A value is expected here.',
  ColonExpected: "A ':' is expected here.",
  CommaExpected: "A ',' is expected before this.",
  CloseBraceExpected: "A '}' is expected here.",
  CloseBracketExpected: "A ']' is expected here.",
  EndOfFileExpected: 'The settings have already ended. Remove what follows.',
  UnexpectedEndOfComment: "This comment has no end. Close it with '*/'.",
  UnexpectedEndOfString: 'This text has no closing quote.',
};

/** The same text at the same offsets, with the odd spaces that JSON forbids made plain. */
function plainSpaces(text: string): string {
  return text.replace(/[\u00a0\ufeff]/g, ' ');
}

/** Whether the first thing after any comments is a '{'. */
export function opensObject(text: string): boolean {
  const scanner = createScanner(plainSpaces(text), true);
  scanner.scan();
  return text[scanner.getTokenOffset()] === '{';
}

/** Throwing is the only way to stop the parser. */
class Stop extends Error {}

export class Json {
  readonly text: string;
  private readonly scanner: JSONScanner;
  /** Where each list and object starts, ascending, and where it ends. */
  private readonly starts: IntList = new IntList();
  private readonly ends: IntList = new IntList();

  private constructor(text: string) {
    this.text = plainSpaces(text);
    this.scanner = createScanner(this.text, true);
  }

  /** Undefined unless the text is one valid object. */
  static parse(text: string, problems: Problems): Json | undefined {
    const json = new Json(text);
    if (opensObject(text)) json.check(problems);
    else
      problems.error(
        'bad-json',
        'Turtle settings are a JSON object with "board", "startTile" and "exitTile". Start the file with \'{\'.',
        FILE_START,
      );
    return problems.failed ? undefined : json;
  }

  get root(): Node {
    return this.nodeAfter(0);
  }

  *children(parent: Node): Generator<Node> {
    for (let at = parent.start + 1; this.tokenAfter(at) < parent.end - 1;) {
      const key = parent.type === 'object' ? this.nodeAfter(at) : undefined;
      const child = key ? this.nodeAfter(this.tokenAfter(key.end) + 1, key) : this.nodeAfter(at);
      yield child;
      at = (this.commaAfter(child) ?? parent.end - 2) + 1;
    }
  }

  commaAfter({ end }: Span): number | undefined {
    const next = this.tokenAfter(end);
    return this.text[next] === ',' ? next : undefined;
  }

  private tokenAfter(offset: number): number {
    this.scanner.setPosition(offset);
    this.scanner.scan();
    return this.scanner.getTokenOffset();
  }

  private nodeAfter(offset: number, key?: Node): Node {
    const start = this.tokenAfter(offset);
    const first = this.text[start];
    if (first === '{' || first === '[')
      return {
        type: first === '{' ? 'object' : 'array',
        start,
        end: this.endOf(start),
        value: undefined,
        key,
      };
    const end = this.scanner.getPosition();
    const value: unknown =
      first === '"' ? this.scanner.getTokenValue() : JSON.parse(this.text.slice(start, end));
    return { type: 'scalar', start, end, value, key };
  }

  private endOf(start: number): number {
    let low = 0;
    for (let high = this.starts.length - 1; low < high;) {
      const middle = (low + high) >> 1;
      if (this.starts.items[middle] < start) low = middle + 1;
      else high = middle;
    }
    return this.ends.items[low];
  }

  private check(problems: Problems): void {
    const open: number[] = [];
    let lastError = -1;
    const begin = (start: number): void => {
      if (open.push(this.starts.length) > MAX_JSON_DEPTH) {
        problems.error(
          'json-too-deep',
          `This is nested deeper than the limit of ${MAX_JSON_DEPTH}. Settings need only 4 levels.`,
          { start, end: start + 1 },
        );
        throw new Stop();
      }
      this.starts.push(start);
      this.ends.push(start);
    };
    const end = (offset: number): void => void (this.ends.items[open.pop() ?? 0] = offset + 1);
    const onError = (
      code: Parameters<typeof printParseErrorCode>[0],
      start: number,
      length: number,
    ): void => {
      const advice =
        ADVICE[printParseErrorCode(code)] ?? 'This is not valid JSON. Correct the number or text here.';
      if (start !== lastError) problems.error('bad-json', advice, { start, end: start + length });
      lastError = start;
      if (problems.full) throw new Stop();
    };
    try {
      visit(
        this.text,
        { onObjectBegin: begin, onArrayBegin: begin, onObjectEnd: end, onArrayEnd: end, onError },
        { allowTrailingComma: true },
      );
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
    }
  }
}
