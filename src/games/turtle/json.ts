// JSON with comments and trailing commas, as a tree that knows its places in the text.

import { createScanner, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { MAX_JSON_DEPTH } from '../../engine/limits';
import { FILE_START, type Problems } from '../../engine/problem';
import type { Span } from '../../engine/text';
import { list, quote } from '../../engine/words';

export type { Node };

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

export function spanOf({ offset, length }: { offset: number; length: number }): Span {
  return { start: offset, end: offset + length };
}

/** The same text at the same offsets, with the odd spaces that JSON forbids made plain. */
export function plainSpaces(text: string): string {
  return text.replace(/[\u00a0\ufeff]/g, ' ');
}

/** Whether the first thing after any comments is a '{'. */
export function opensObject(text: string): boolean {
  const scanner = createScanner(plainSpaces(text), true);
  scanner.scan();
  return text[scanner.getTokenOffset()] === '{';
}

export function parseJson(original: string, problems: Problems): Node | undefined {
  const text = plainSpaces(original);
  if (!opensObject(text)) {
    problems.error(
      'bad-json',
      'Turtle settings are a JSON object with "board", "startTile" and "exitTile". Start the file with \'{\'.',
      FILE_START,
    );
    return undefined;
  }
  if (!checkDepth(text, problems)) return undefined;
  const errors: ParseError[] = [];
  // Throwing from `push` is the only way to stop the parser, which would otherwise list millions.
  errors.push = (error): number => {
    const advice =
      ADVICE[printParseErrorCode(error.error)] ?? 'This is not valid JSON. Correct the number or text here.';
    if (error.offset !== errors.at(-1)?.offset) problems.error('bad-json', advice, spanOf(error));
    if (problems.full || errors.length > 1000) throw new RangeError('Too many errors');
    return Array.prototype.push.call(errors, error);
  };
  try {
    const root = parseTree(text, errors, { allowTrailingComma: true });
    return problems.failed ? undefined : root;
  } catch (error) {
    if (problems.failed) return undefined;
    throw error;
  }
}

/** The parser recurses, so the depth is checked before it runs. */
function checkDepth(text: string, problems: Problems): boolean {
  const scanner = createScanner(text, true);
  for (let depth = 0; scanner.getPosition() < text.length;) {
    scanner.scan();
    const start = scanner.getTokenOffset();
    if (text[start] === '}' || text[start] === ']') depth = Math.max(0, depth - 1);
    if ((text[start] === '{' || text[start] === '[') && ++depth > MAX_JSON_DEPTH) {
      problems.error(
        'json-too-deep',
        `This is nested deeper than the limit of ${MAX_JSON_DEPTH}. Settings need only 4 levels.`,
        { start, end: start + 1 },
      );
      return false;
    }
  }
  return true;
}

/** An object's values by key, in any letter case. Of a repeated key, the last counts. */
export function readObject<Key extends string>(
  object: Node,
  keys: readonly Key[],
  problems: Problems,
): Partial<Record<Key, Node>> {
  const values: Partial<Record<Key, Node>> = {};
  for (const property of object.children ?? []) {
    const [name, value] = property.children ?? [];
    const written = String(name.value);
    const key =
      keys.find((known) => known === written) ??
      keys.find((known) => known.toLowerCase() === written.toLowerCase());
    if (key === undefined) {
      const known = list(keys.filter((other) => !other.startsWith('$')).map((other) => `"${other}"`));
      problems.warn(
        'unknown-key',
        `The key ${quote(written)} is ignored. The keys here are ${known}.`,
        spanOf(name),
      );
      continue;
    }
    if (values[key])
      problems.warn(
        'repeated-key',
        `The key "${key}" is repeated, and the last one counts. Keep only one.`,
        spanOf(name),
      );
    values[key] = value;
  }
  return values;
}
