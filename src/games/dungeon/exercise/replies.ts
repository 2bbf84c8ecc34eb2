// Reads a program's replies by their lines and numbers, and knows none of its words.

import { quote } from '../../../core/text/printable';

// eslint-disable-next-line no-control-regex -- Colours start with the escape character.
const COLOUR = /\x1b\[[\d;?]*[A-Za-z]/g;

/** Returns the lines that are not blank, without colours or outer spaces. */
export function linesOf(text: string): string[] {
  return text
    .replace(COLOUR, '')
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean);
}

/** Lines that differ only in their numbers and spaces have the same shape. */
export function shapeOf(line: string): string {
  return line.replace(/\d+/g, '0').replace(/\s+/g, '');
}

/** Returns the lines of a reply, less one of each that another reply has too, such as a prompt. */
export function linesBeyond(text: string, other: string): string[] {
  const common = new Set(linesOf(other));
  return linesOf(text).filter((line) => !common.delete(line));
}

export function numbersIn(lines: readonly string[]): number[] {
  return lines.flatMap((line) => line.match(/\d+/g) ?? []).map(Number);
}

export function quoteLines(lines: readonly string[]): string {
  return lines.map(quote).join(' and then ');
}
