// The `.moves` format: each line is a sequence of `m` and `r`.

import type { MovesFormat } from '../../core/format';
import { TextBuilder } from '../../core/text/builder';
import { splitLines } from '../../core/text/lines';
import { nameCharacter } from '../../core/text/printable';
import { checkText, type Problem, Problems, replaceWith } from '../../core/text/problem';
import type { Minefield } from './field';
import { nextPose, type Pose, type Result, startPose } from './rules';

const STRAY = /[^mrMR,; \t\u00a0\ufeff\r\n]/gu;

export const movesFormat: MovesFormat = {
  id: 'moves',
  extensions: ['.moves'],
  language: { id: 'turtle-moves', title: 'Turtle Moves' },
  recognises: looksLikeMoves,
  check: checkMoves,
  parseLine,
  writeLine,
};

/** One bad line does not make it another kind of file, so most lines decide. */
function looksLikeMoves(text: string): boolean {
  const lines = splitLines(text.trim().slice(0, 1 << 16)).filter((line) => /[^,;\s]/.test(line));
  return lines.filter((line) => !/[^mrl,;\s]/i.test(line)).length > lines.length / 2;
}

export function parseLine(line: string): { command: string; column: number }[] | undefined {
  if (line.search(STRAY) !== -1) return undefined;
  return Array.from(line.matchAll(/[mr]/gi), (match) => ({
    command: match[0].toLowerCase(),
    column: match.index,
  }));
}

/** Returns a line's moves as one word, such as 'mrm', or undefined if the line has an error. It suits a line of any length. */
export function movesIn(line: string): string | undefined {
  if (line.search(STRAY) !== -1) return undefined;
  const moves = new TextBuilder();
  for (const character of line.toLowerCase())
    if (character === 'm' || character === 'r') moves.add(character);
  return moves.toString();
}

function writeLine(commands: readonly string[]): string {
  const written = new TextBuilder();
  for (const line of commands)
    for (const move of movesIn(line) ?? '') written.add(written.length === 0 ? move : `,${move}`);
  return written.toString();
}

export function checkMoves(text: string): Problem[] {
  const error = checkText(text);
  if (error) return [error];
  const problems = new Problems(text);
  if (/^\s*[{[]/.test(text)) {
    problems.error(
      'stray-character',
      "This is JSON, but a moves file is lines of 'm' and 'r', such as 'm,r,m'. The settings come first and the moves second.",
      { start: 0, end: 1 },
    );
    return problems.list();
  }
  for (const { 0: character, index: start } of text.matchAll(STRAY)) {
    if (problems.full) break;
    const span = { start, end: start + character.length };
    if (character.toLowerCase() === 'l') {
      problems.error(
        'left-turn',
        "The turtle cannot turn left. Turn right three times: 'r,r,r'.",
        span,
        replaceWith("Replace with 'r,r,r'", span, 'r,r,r'),
      );
    } else {
      problems.error(
        'stray-character',
        `${nameCharacter(character)} is not a move. Use 'm' to move forward and 'r' to turn right.`,
        span,
        replaceWith("Replace with 'm'", span, 'm'),
        replaceWith("Replace with 'r'", span, 'r'),
        replaceWith('Remove it', span, ''),
      );
    }
  }
  return problems.list();
}

/** Gives the result of each sequence in a text that has passed `checkMoves`. A line without moves has no result. */
export function* runSequences(field: Minefield, text: string): Generator<Result> {
  const start = startPose(field);
  let pose: Pose | undefined;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === 'm' || character === 'M') pose = nextPose(field, pose ?? start, 'm');
    else if (character === 'r' || character === 'R') pose = nextPose(field, pose ?? start, 'r');
    else if (pose && (character === '\n' || character === '\r')) {
      yield pose.result;
      pose = undefined;
    }
  }
  if (pose) yield pose.result;
}
