/** Control and formatting characters, lone surrogates and line separators. The joiners in emoji are allowed. */
const INVISIBLE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\ufffe\uffff]/gu;

/** A report shows this much of a line. */
export const MAX_LINE_LENGTH = 200;

function codePoint(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

/** Spells out control characters, so that a file's text cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(INVISIBLE, (character) =>
    character === '\t' ? character : `<${codePoint(character)}>`,
  );
}

/** Cuts a text that is longer than `most` characters, and ends it with an ellipsis. */
export function shorten(text: string, most: number = MAX_LINE_LENGTH): string {
  return text.length > most ? `${text.slice(0, most)}…` : text;
}

/** Quotes a piece of a user's file, cut short and made safe for a message. */
export function quote(text: string): string {
  return `'${printable(shorten(text, 40))}'`;
}

/** Names one character for the start of a sentence, even one that cannot be seen. */
export function nameCharacter(character: string): string {
  if (character === '\t') return 'A tab';
  return printable(character) !== character || /[\s\u200c\u200d]/.test(character)
    ? `The character ${codePoint(character)}`
    : `'${character}'`;
}
