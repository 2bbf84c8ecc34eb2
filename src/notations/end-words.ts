// The words by which people name the ends of a maze.
import { END_NAMES, type EndName } from './notation';

const WORDS = {
  from: 'start|begin|entrance|entry|enter|source|src|player|in',
  to: 'end|exit|goal|finish|target|destination|dest|out',
};

/** The source of a pattern that matches any of the words. */
export const END_WORD = `${WORDS.from}|${WORDS.to}`;

/** Each pattern matches a whole word, in either case. */
export const END_WORDS: Readonly<Record<EndName, RegExp>> = {
  from: new RegExp(`^(${WORDS.from})$`, 'i'),
  to: new RegExp(`^(${WORDS.to})$`, 'i'),
};

export function endNamed(word: string): EndName | undefined {
  return END_NAMES.find((name) => END_WORDS[name].test(word));
}
