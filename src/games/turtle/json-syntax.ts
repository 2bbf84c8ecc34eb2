// Checks the order of JSON's tokens. The tokens come from jsonc-parser's scanner. Its own parser is not
// used because it cannot pause, and a large minefield takes it a good part of a second.

import { createScanner, type JSONScanner } from 'jsonc-parser';
import { IntList } from '../../core/int-list';
import { MAX_JSON_DEPTH } from '../../core/limits';
import type { Task } from '../../core/task';
import type { Problems } from '../../core/text/problem';

/** Where each list and object starts, ascending, and where it ends. */
export interface Brackets {
  readonly starts: IntList;
  readonly ends: IntList;
}

const EXPECTED = {
  key: 'A key in double quotes is expected here.',
  colon: "A ':' is expected here.",
  value: 'A value is expected here.',
  comma: "A ',' is expected before this.",
  nothing: 'The settings have already ended. Remove what follows.',
} as const;

const LITERAL = /^(?:true|false|null|-?\d.*)$/;
const TOKENS_BETWEEN_PAUSES = 2048;

/** Comments and trailing commas are allowed. The brackets mean something only if no error was reported. */
export function* checkSyntax(text: string, problems: Problems): Task<Brackets> {
  const check = new SyntaxCheck(text, problems);
  while (check.advance()) yield;
  return check.brackets;
}

/** After an error it goes on as if the missing token had been there, so that one slip gives one error. */
class SyntaxCheck {
  readonly brackets: Brackets = { starts: new IntList(), ends: new IntList() };
  private readonly scanner: JSONScanner;
  /** The lists and objects that are not closed yet, the innermost last. */
  private readonly open: { readonly index: number; readonly closer: string }[] = [];
  private expected: keyof typeof EXPECTED = 'value';
  private lastError: number = -1;

  constructor(
    private readonly text: string,
    private readonly problems: Problems,
  ) {
    this.scanner = createScanner(text, false);
  }

  /** Does one slice of the work, and says whether there is more. */
  advance(): boolean {
    for (let tokens = 0; tokens < TOKENS_BETWEEN_PAUSES; tokens++) {
      this.scanner.scan();
      if (!this.take(this.text.charAt(this.scanner.getTokenOffset())) || this.problems.full) return false;
    }
    return true;
  }

  /** Takes the present token, given its first character. Says whether to go on. */
  private take(first: string): boolean {
    if (first === '') {
      if (this.open.length > 0) this.reportUnclosed();
      return false;
    }
    if (first === ' ' || first === '\n' || first === '\r' || first === '\t') return true;
    if (first === '/' && this.scanner.getTokenLength() > 1) {
      if (this.scanner.getTokenError()) this.report("This comment has no end. Close it with '*/'.");
      return true;
    }
    if (this.expected === 'nothing') {
      this.report(EXPECTED.nothing);
      return false;
    }
    if (first === '{' || first === '[') return this.begin(first === '{' ? '}' : ']');
    if (first === '}' || first === ']') this.close(first);
    else if (first === ',') this.separate('comma', this.item);
    else if (first === ':') this.separate('colon', 'value');
    else this.scalar(first);
    return true;
  }

  private get closer(): string | undefined {
    return this.open.at(-1)?.closer;
  }

  /** What an item of the innermost list or object starts with. */
  private get item(): 'key' | 'value' {
    return this.closer === '}' ? 'key' : 'value';
  }

  private begin(closer: string): boolean {
    const { starts, ends } = this.brackets;
    const { expected, open } = this;
    const inListedObject = this.closer === '}' && open.at(-2)?.closer === ']';
    if (inListedObject && (expected === 'key' || expected === 'comma')) {
      this.reportUnclosed();
      open.pop();
    } else if (expected !== 'value') {
      this.report(EXPECTED[expected]);
    }
    if (open.push({ index: starts.length, closer }) > MAX_JSON_DEPTH) {
      this.report(
        `This is nested deeper than the limit of ${MAX_JSON_DEPTH}. Settings need only 4 levels.`,
        'json-too-deep',
      );
      return false;
    }
    starts.push(this.scanner.getTokenOffset());
    ends.push(0);
    this.expected = this.item;
    return true;
  }

  private close(closer: string): void {
    const { expected, open } = this;
    if (closer !== this.closer) {
      this.reportUnclosed();
      const matching = open.findLastIndex((outer) => outer.closer === closer);
      if (matching === -1) return;
      open.length = matching + 1;
    } else if (expected !== 'comma' && expected !== this.item) {
      this.report(EXPECTED[expected]);
    }
    this.brackets.ends.items[open.pop()?.index ?? 0] = this.scanner.getPosition();
    this.expected = open.length > 0 ? 'comma' : 'nothing';
  }

  private separate(separator: 'comma' | 'colon', next: 'key' | 'value'): void {
    if (this.expected !== separator) this.report(EXPECTED[this.expected]);
    this.expected = next;
  }

  private scalar(first: string): void {
    const { scanner, text } = this;
    const token = (): string => text.slice(scanner.getTokenOffset(), scanner.getPosition());
    if (first !== '"' && !LITERAL.test(token()))
      this.report('This is not JSON. Put keys and words in double quotes.');
    else if (scanner.getTokenError() && first === '"' && !/."$/.test(token()))
      this.report('This text has no closing quote.');
    else if (scanner.getTokenError()) this.report('This is not valid JSON. Correct the number or text here.');

    if (this.expected === 'comma' || this.expected === 'colon') {
      this.report(EXPECTED[this.expected]);
      this.expected = this.expected === 'comma' ? this.item : 'value';
    }
    if (this.expected === 'key' && first !== '"') this.report(EXPECTED.key);
    this.expected = this.expected === 'key' ? 'colon' : 'comma';
  }

  private reportUnclosed(): void {
    this.report(`A '${this.closer}' is expected here.`);
  }

  /** A token gets only its first error. */
  private report(message: string, code: string = 'bad-json'): void {
    const start = this.scanner.getTokenOffset();
    if (start !== this.lastError)
      this.problems.error(code, message, { start, end: this.scanner.getPosition() });
    this.lastError = start;
  }
}
