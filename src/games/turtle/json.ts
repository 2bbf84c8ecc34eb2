// JSON with comments and trailing commas, read with its places in the text.
//
// A tree of a large file would take thirty times the file's size. So one pass checks the syntax and
// notes where each list and object ends, and values are then scanned only as they are asked for.

import { createScanner, type JSONScanner } from 'jsonc-parser';
import type { Task } from '../../core/task';
import type { Span } from '../../core/text/edits';
import { FILE_START, type Problems } from '../../core/text/problem';
import { type Brackets, checkSyntax } from './json-syntax';

export interface Node extends Span {
  readonly type: 'object' | 'array' | 'scalar';
  /** A scalar's value. */
  readonly value?: unknown;
  /** The key before it, if it stands in an object. */
  readonly key?: Node;
}

/** The same text at the same offsets, with the odd spaces that JSON forbids made plain. */
function plainSpaces(text: string): string {
  return text.replaceAll('\u00a0', ' ').replaceAll('\ufeff', ' ');
}

/** Whether the first thing after any comments is a '{'. */
export function opensObject(text: string): boolean {
  const scanner = createScanner(plainSpaces(text), true);
  scanner.scan();
  return text[scanner.getTokenOffset()] === '{';
}

export class Json {
  private readonly scanner: JSONScanner;

  private constructor(
    readonly text: string,
    private readonly brackets: Brackets,
  ) {
    this.scanner = createScanner(text, true);
  }

  /** Undefined unless the text is one valid object. */
  static *parse(written: string, problems: Problems): Task<Json | undefined> {
    const text = plainSpaces(written);
    yield;
    if (!opensObject(text)) {
      problems.error(
        'bad-json',
        'Turtle settings are a JSON object with "board", "startTile" and "exitTile". Start the file with \'{\'.',
        FILE_START,
      );
      return undefined;
    }
    const brackets = yield* checkSyntax(text, problems);
    return problems.failed ? undefined : new Json(text, brackets);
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
    const { starts, ends } = this.brackets;
    let low = 0;
    for (let high = starts.length - 1; low < high;) {
      const middle = (low + high) >> 1;
      if (starts.items[middle] < start) low = middle + 1;
      else high = middle;
    }
    return ends.items[low];
  }
}
