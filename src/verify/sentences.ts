// Tells the fixed words of a line of output from its values, which are its numbers and what it quotes.

const VALUE = /(?<=').*(?=')|\d+/g;
const HOLE = '\0';

/** Lines that differ only in their values have the same shape. */
export function shapeOf(line: string): string {
  return line.replace(VALUE, HOLE);
}

export function valuesOf(line: string): string[] {
  return line.match(VALUE) ?? [];
}

/** Puts values into a shape. One that is not known is shown as an ellipsis. */
export function fill(shape: string, values: readonly (string | undefined)[]): string {
  let index = 0;
  return shape.replaceAll(HOLE, () => values[index++] ?? '…');
}

/** A row of a board has no letters. */
export function isSentence(line: string): boolean {
  return /\p{L}/u.test(line);
}

export function isNumber(value: string): boolean {
  return /^\d+$/.test(value);
}

export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
