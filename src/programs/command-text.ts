import { printable } from '../core/text/printable';

/** Spells a command's words as a person would type them. */
export function commandText(words: readonly string[]): string {
  return printable(words.map((word) => (/\s/.test(word) ? `"${word}"` : word)).join(' '));
}
