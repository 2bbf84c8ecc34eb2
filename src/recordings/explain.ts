// Puts a difference into words.

import { diffArrays } from 'diff';
import { printable } from '../core/text/printable';
import type { Difference } from './compare';
import type { Script } from './recording';

const CONTEXT = 3;
const MOST_LINES = 12;
const LONGEST_LINE = 200;

/** Spaces become dots and tabs arrows, so that a difference in them can be seen. */
function showSpaces(line: string): string {
  return printable(line).replaceAll(' ', '·').replaceAll('\t', '→').replaceAll('\u00a0', '⍽');
}

/** How to show the lines of a difference: with visible spaces if nothing else tells them apart. */
export function lineStyle({ expected, actual, line }: Difference): (line: string) => string {
  const [a, b] = [expected?.[line], actual?.[line]];
  const onlySpaces = (a ?? '').replace(/\s/g, '') === (b ?? '').replace(/\s/g, '');
  return onlySpaces || /\s$/.test(a ?? '') || /\s$/.test(b ?? '') ? showSpaces : printable;
}

function shorten(line: string): string {
  return line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line;
}

export function explainDifference({ commands }: Script, difference: Difference): string {
  const { step, part, line, expected, actual } = difference;
  const command = commands[step - 1];
  const typed =
    command?.trim() === ''
      ? command
        ? 'a line of spaces'
        : 'an empty line'
      : `'${shorten(printable(command ?? ''))}'`;
  const when =
    step === 0
      ? 'At the start'
      : command === undefined
        ? 'At the end of the input'
        : `After ${typed} (command ${step})`;
  if (!actual) return `${when}, a file should be saved, but none is.`;
  if (!expected) return `${when}, a file is saved, but the test has no 'saved:' for it.`;
  const show = (text: string): string =>
    text === '' ? 'an empty line' : `"${shorten(lineStyle(difference)(text))}"`;
  const subject = part === 'saved' ? `line ${line + 1} of the saved file` : 'the output';
  if (line >= expected.length)
    return `${when}, ${subject} should have nothing more, but has ${show(actual[line])}.`;
  return `${when}, ${subject} should be ${show(expected[line])}, but is ${line < actual.length ? show(actual[line]) : 'missing'}.`;
}

/** The lines around a difference, marked '-' for expected and '+' for actual. */
export function diffLines(difference: Difference): string[] {
  const { expected = [], actual = [], line } = difference;
  const near = (lines: readonly string[]): string[] =>
    lines.slice(Math.max(0, line - CONTEXT), line + MOST_LINES);
  const show = lineStyle(difference);
  return diffArrays(near(expected), near(actual)).flatMap(({ added, removed, value }) =>
    value.map((text) => `${added ? '+' : removed ? '-' : ' '} ${shorten(show(text))}`),
  );
}
