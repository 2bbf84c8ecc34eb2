import { diffArrays } from 'diff';
import { smallestEdit } from '../core/text/edits';
import { printable, shorten } from '../core/text/printable';
import type { Difference } from './compare';
import type { Script } from './recording';

/** How many lines a diff has: before the difference, in one stretch of one kind, in all, and to compare. */
const DIFF = { context: 2, stretch: 3, most: 8, compared: 40 };
/** How many characters of each side a label shows, and how many of those may come before the difference. */
const LABEL = { length: 32, lead: 20 };

/** Spaces become dots and tabs arrows, so that a difference in them can be seen. */
function showSpaces(line: string): string {
  return printable(line).replaceAll(' ', '·').replaceAll('\t', '→').replaceAll('\u00a0', '⍽');
}

/** Returns a function that shows a difference's lines. It makes spaces visible if they may be what differs. */
export function lineStyle({ expected, actual, line }: Difference): (line: string) => string {
  const [a, b] = [expected?.[line], actual?.[line]];
  const onlySpaces = (a ?? '').replace(/\s/g, '') === (b ?? '').replace(/\s/g, '');
  return onlySpaces || /\s$/.test(a ?? '') || /\s$/.test(b ?? '') ? showSpaces : printable;
}

function describeStep({ commands }: Script, step: number): string {
  if (step === 0) return 'At the start';
  if (step > commands.length)
    return commands.length === 0 ? 'With no input at all' : 'At the end of the input';
  const command = commands[step - 1];
  let typed = `'${shorten(printable(command))}'`;
  if (command.trim() === '') typed = command === '' ? 'an empty line' : 'a line of spaces';
  return `After ${typed} (command ${step})`;
}

export function explainDifference(script: Script, difference: Difference): string {
  const { step, part, line, expected, actual } = difference;
  const when = describeStep(script, step);
  if (!actual) return `${when}, a file should be saved, but none is.`;
  if (!expected) return `${when}, a file is saved, but the test has no 'saved:' for it.`;
  const show = (text: string): string =>
    text === '' ? 'an empty line' : `"${shorten(lineStyle(difference)(text))}"`;
  const subject = part === 'saved' ? `line ${line + 1} of the saved file` : 'the output';
  if (line >= expected.length)
    return `${when}, ${subject} should have nothing more, but has ${show(actual[line])}.`;
  return `${when}, ${subject} should be ${show(expected[line])}, but is ${isMissing(difference) ? 'missing' : show(actual[line])}.`;
}

/** Says whether the expected line is left out, rather than replaced: the text ends there, or goes on with a later line. */
function isMissing({ expected = [], actual = [], line }: Difference): boolean {
  return (
    line >= actual.length || (actual.length < expected.length && expected.includes(actual[line], line + 1))
  );
}

/** Sets the two sides of a difference against each other in a few words. It gives undefined if no line differs. */
export function contrast(difference: Difference): string | undefined {
  const { expected, actual, line } = difference;
  const sides = [expected?.at(line), isMissing(difference) ? undefined : actual?.at(line)];
  if (sides[0] === sides[1]) return undefined;
  // A label runs spaces together, so several in a row are drawn as dots.
  const show = sides.some((text) => text?.includes('  ')) ? showSpaces : lineStyle(difference);
  const shown = sides.map((text) => show(text ?? ''));
  const fits = shown.every((text) => text.length <= LABEL.length);
  const from = fits ? 0 : Math.max(0, (smallestEdit(shown[0], shown[1]).at(0)?.start ?? 0) - LABEL.lead);
  const to = from + LABEL.length;
  const [wanted, got] = shown.map((text, side) => {
    if (sides[side] === undefined) return 'nothing';
    return `"${from > 0 ? '…' : ''}${text.slice(from, to)}${text.length > to ? '…' : ''}"`;
  });
  return `Got ${got}, not ${wanted}`;
}

/** The lines around a difference, marked '-' for expected and '+' for actual. */
export function diffLines(difference: Difference): string[] {
  const { expected = [], actual = [], line } = difference;
  const near = (lines: readonly string[]): string[] =>
    lines.slice(Math.max(0, line - DIFF.context), line + DIFF.compared);
  const show = lineStyle(difference);
  const lines = diffArrays(near(expected), near(actual)).flatMap(({ added, removed, value }) => {
    const shown = value.length > DIFF.stretch ? [...value.slice(0, DIFF.stretch - 1), '…'] : value;
    return shown.map((text) => `${added ? '+' : removed ? '-' : ' '} ${shorten(show(text))}`);
  });
  return lines.length > DIFF.most ? [...lines.slice(0, DIFF.most), '  …'] : lines;
}
