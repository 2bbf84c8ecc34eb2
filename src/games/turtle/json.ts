// Reads JSON with comments and trailing commas, and notes where each value stands in the text.
//
// A whole tree of a large file would take thirty times the file's size. So only small lists and
// objects near the root keep their children. Any other is parsed again when its children are needed.

import { createScanner, printParseErrorCode, visit } from 'jsonc-parser';
import { MAX_JSON_DEPTH, MAX_JSON_SPACES } from '../../core/limits';
import type { Span } from '../../core/text/edits';
import { FILE_START, type Problems } from '../../core/text/problem';
import { withPlainSpaces } from '../../core/text/spaces';

export interface Node extends Span {
  readonly type: 'object' | 'array' | 'scalar';
  /** A scalar's value. */
  readonly value?: unknown;
  /** The key before the node, if it stands in an object. */
  readonly key?: Node;
  /** Absent if the children were not kept. Read them with `forEachChild`. */
  readonly children?: readonly Node[];
}

export interface Json {
  readonly text: string;
  readonly root: Node;
}

/** A list or an object whose end the parser has not reached yet. */
interface OpenNode extends Node {
  end: number;
  children?: Node[];
}

const KEPT_LEVELS = 2;
const MAX_KEPT_CHILDREN = 16;

/** Thrown to leave the parser, which has no other way to stop early. */
class StopParsing extends Error {}

/** Returns the text with the odd spaces that JSON forbids made plain. No offset changes. */
function plainSpaces(text: string): string {
  return withPlainSpaces(text, /[\u00a0\ufeff]/);
}

/** Returns the offset of the first token from `offset` on, after any space and comments. */
function nextToken(text: string, offset: number): number {
  const scanner = createScanner(text);
  for (;;) {
    // The scanner takes 32 bytes for each space in a row, so it is given none.
    while (offset < text.length && ' \t\r\n'.includes(text[offset])) offset++;
    scanner.setPosition(offset);
    scanner.scan();
    if (!text.startsWith('//', offset) && !text.startsWith('/*', offset)) return offset;
    offset = scanner.getPosition();
  }
}

/** Finds a run of spaces that is too long to give to the parser. */
function findLongGap(text: string): Span | undefined {
  for (const { 0: gap, index } of text.matchAll(/(?<![ \t])[ \t]{100}[ \t]*/g))
    if (gap.length > MAX_JSON_SPACES) return { start: index, end: index + gap.length };
  return undefined;
}

export function opensObject(text: string): boolean {
  return text[nextToken(plainSpaces(text), 0)] === '{';
}

export function commaAfter({ text }: Json, { end }: Span): number | undefined {
  const next = nextToken(text, end);
  return text[next] === ',' ? next : undefined;
}

/** Returns undefined unless the text is one valid object. */
export function parseJson(written: string, problems: Problems): Json | undefined {
  const text = plainSpaces(written);
  if (!opensObject(text)) {
    const message = `Turtle settings are a JSON object with "board", "startTile" and "exitTile". Start the file with '{'.`;
    problems.error('bad-json', message, FILE_START);
    return undefined;
  }
  const gap = findLongGap(text);
  if (gap) {
    problems.error(
      'file-too-large',
      'This is past the limit of 1 million spaces in a row. Remove them.',
      gap,
    );
    return undefined;
  }
  let root: Node | undefined;
  try {
    parse(text, 0, 0, (node) => (root = node), new SyntaxErrors(text, problems));
  } catch (error) {
    if (!(error instanceof StopParsing)) throw error;
  }
  return root && !problems.failed ? { text, root } : undefined;
}

export function forEachChild({ text }: Json, parent: Node, take: (child: Node) => void): void {
  if (parent.children) for (const child of parent.children) take(child);
  else parse(text.slice(parent.start, parent.end), parent.start, 1, take);
}

/** Parses a text that stands at the offset `base` of its file, and hands each node at the given depth to `take`. */
function parse(
  text: string,
  base: number,
  depth: number,
  take: (node: Node) => void,
  errors?: SyntaxErrors,
): void {
  const open: OpenNode[] = [];
  let key: Node | undefined;
  const scalar = (value: unknown, offset: number, length: number): Node => ({
    type: 'scalar',
    start: base + offset,
    end: base + offset + length,
    value,
    key,
    children: undefined,
  });
  const begin = (type: Node['type'], start: number): void => {
    if (open.length === MAX_JSON_DEPTH) errors?.tooDeep(start);
    const children = open.length < KEPT_LEVELS ? [] : undefined;
    open.push({ type, start: base + start, end: 0, value: undefined, key, children });
    key = undefined;
  };
  const finish = (node: Node): void => {
    key = undefined;
    const parent = open.at(-1);
    if (open.length === depth) take(node);
    else if (parent?.children && parent.children.push(node) > MAX_KEPT_CHILDREN) parent.children = undefined;
  };
  const end = (offset: number): void => {
    const [node] = open.splice(-1);
    node.end = base + offset + 1;
    finish(node);
  };
  visit(
    text,
    {
      onObjectBegin: (offset) => begin('object', offset),
      onArrayBegin: (offset) => begin('array', offset),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty: (name, offset, length) => {
        key = scalar(name, offset, length);
      },
      onLiteralValue: (value, offset, length) => {
        errors?.valueRead(offset);
        finish(scalar(value, offset, length));
      },
      onError: (code, start, length) =>
        errors?.report(printParseErrorCode(code), { start, end: start + length }, open),
    },
    { allowTrailingComma: true },
  );
}

const MESSAGES: Readonly<Partial<Record<string, string>>> = {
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

/** Turns the parser's errors into problems. The parser gives several errors for one typo, and only the first is reported. */
class SyntaxErrors {
  /** The offset of the last error, until the parser has read a value after it. */
  private recoveringFrom: number | undefined;

  constructor(
    private readonly text: string,
    private readonly problems: Problems,
  ) {}

  valueRead(offset: number): void {
    if (this.recoveringFrom !== undefined && offset > this.recoveringFrom) this.recoveringFrom = undefined;
  }

  report(code: string, span: Span, open: readonly Node[]): void {
    if (this.recoveringFrom !== undefined) return;
    this.recoveringFrom = span.start;
    const token = this.text.charAt(span.start);
    const unclosed = code.startsWith('Close') ? code : unclosedBefore(token, open);
    const message = MESSAGES[unclosed ?? code] ?? 'This is not valid JSON. Correct the number or text here.';
    this.problems.error('bad-json', message, span);
    // A misplaced bracket or colon means that the nesting is wrong, so all that follows would seem wrong too.
    const startsItem = open.at(-1)?.type === 'array' && /[{[]/.test(token);
    if (this.problems.full || (/[{}[\]:]/.test(token) && !startsItem)) throw new StopParsing();
  }

  tooDeep(start: number): never {
    const message = `This is nested deeper than the limit of ${MAX_JSON_DEPTH}. Settings need only 4 levels.`;
    this.problems.error('json-too-deep', message, { start, end: start + 1 });
    throw new StopParsing();
  }
}

/** Returns the code for a missing bracket, if this token shows that the innermost node was not closed. */
function unclosedBefore(token: string, open: readonly Node[]): string | undefined {
  const inner = open.at(-1)?.type;
  if (inner === 'array') return token === '' || token === '}' ? 'CloseBracketExpected' : undefined;
  const startsNextItem = token === '{' && open.at(-2)?.type === 'array';
  return inner && (token === '' || token === ']' || startsNextItem) ? 'CloseBraceExpected' : undefined;
}
