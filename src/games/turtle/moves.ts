// The `.moves` format: each line is a sequence of `m` and `r`.

import type { MoveLists } from '../../engine/game';
import { type Fix, type Problem, Problems, refuseText, replaceWith } from '../../engine/problem';
import { joinLines, splitLines } from '../../engine/text';
import { characterAt, nameCharacter } from '../../engine/words';
import type { Minefield } from './field';
import { moveForward, type Result, startPose, turnRight } from './rules';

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
  const refusal = refuseText(text);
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

const [LF, CR, LOWER_M, LOWER_R] = [...'\n\rmr'].map((character) => character.charCodeAt(0));
const TO_LOWER_CASE = 0x20;

/** Runs every sequence of a text that has passed `checkMoves`, in one pass. A line without moves is blank. */
export function runSequences(field: Minefield, text: string, report: (result: Result) => void): void {
  const start = startPose(field);
  let pose = start;
  let blank = true;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === LF || code === CR) {
      if (!blank) report(pose.result);
      pose = start;
      blank = true;
    } else if ((code | TO_LOWER_CASE) === LOWER_M || (code | TO_LOWER_CASE) === LOWER_R) {
      blank = false;
      if (pose.result === 'danger')
        pose = (code | TO_LOWER_CASE) === LOWER_M ? moveForward(field, pose) : turnRight(pose);
    }
  }
  if (!blank) report(pose.result);
}
