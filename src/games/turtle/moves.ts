// The `.moves` format: each line is a sequence of `m` and `r`.

import type { MoveLists } from '../../core/game';
import { DX, DY } from '../../core/grid/grid';
import { joinLines, splitLines } from '../../core/text/lines';
import { characterAt, nameCharacter } from '../../core/text/printable';
import { checkText, type Fix, type Problem, Problems, replaceWith } from '../../core/text/problem';
import type { Minefield } from './field';
import { type Result, resultAt } from './rules';

const STRAY = /[^mr,; \t\u00a0\ufeff\r\n]/gi;

export const moveLists: MoveLists = {
  id: 'moves',
  extension: '.moves',
  language: 'turtle-moves',
  recognises: (text) => /[mrl]/i.test(text) && !/[^mrl,;\s]/i.test(text),
  check: checkMoves,
  parse: parseLine,
  write: writeLine,
  format: (text) =>
    joinLines(
      splitLines(text)
        .map((line) => writeLine([line]))
        .filter((line) => line !== ''),
    ),
};

export function parseLine(line: string): { command: string; column: number }[] | undefined {
  if (line.search(STRAY) !== -1) return undefined;
  return Array.from(line.matchAll(/[mr]/gi), (match) => ({
    command: match[0].toLowerCase(),
    column: match.index,
  }));
}

function writeLine(commands: readonly string[]): string {
  return commands
    .flatMap((line) => parseLine(line) ?? [])
    .map((move) => move.command)
    .join(',');
}

export function checkMoves(text: string): Problem[] {
  const refusal = checkText(text);
  if (refusal) return [refusal];
  const problems = new Problems(text);
  if (/^\s*[{[]/.test(text)) {
    problems.error(
      'stray-character',
      "This is JSON, but a moves file is lines of 'm' and 'r', such as 'm,r,m'. The settings come first and the moves second.",
      { start: 0, end: 1 },
    );
    return problems.list();
  }
  let reported = 0;
  for (const { index: start } of text.matchAll(STRAY)) {
    if (problems.full) break;
    if (start < reported) continue;
    const character = characterAt(text, start);
    reported = start + character.length;
    const span = { start, end: reported };
    if (character.toLowerCase() === 'l') {
      problems.error(
        'left-turn',
        "The turtle cannot turn left. Turn right three times: 'r,r,r'.",
        span,
        replaceWith("Replace with 'r,r,r'", span, 'r,r,r'),
      );
    } else {
      const fixes: Fix[] = [
        replaceWith("Replace with 'm'", span, 'm'),
        replaceWith("Replace with 'r'", span, 'r'),
        replaceWith('Remove it', span, ''),
      ];
      problems.error(
        'stray-character',
        `${nameCharacter(character)} is not a move. Use 'm' to move forward and 'r' to turn right.`,
        span,
        ...fixes,
      );
    }
  }
  return problems.list();
}

/**
 * Runs every sequence of a text that has passed `checkMoves`. A line without moves is blank.
 * It makes no object for a move or a line, since a file may hold millions.
 */
export function runSequences(field: Minefield, text: string, report: (result: Result) => void): void {
  const [lineFeed, carriageReturn, m, r, upperM, upperR] = [10, 13, 109, 114, 77, 82];
  for (let at = 0; at < text.length; at++) {
    let { x, y } = field.start;
    let heading: number = field.heading;
    let result: Result | undefined;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === lineFeed || code === carriageReturn) break;
      if (result !== undefined && result !== 'danger') continue;
      if (code === m || code === upperM) {
        x += DX[heading];
        y -= DY[heading];
        result = resultAt(field, x, y);
      } else if (code === r || code === upperR) {
        heading = (heading + 1) & 3;
        result = 'danger';
      }
    }
    if (result) report(result);
  }
}
