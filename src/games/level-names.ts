// A save and a kept original have the board's name, with a suffix before the extension.
import { kindByName } from './files';

export const SAVE_SUFFIX = '.save';
/** The suffix of the copy of a level that is kept when a game is saved into the level's own file. */
export const ORIGINAL_SUFFIX = '.original';

let collator: Intl.Collator | undefined;

/** Puts `level2` before `level10`, as the explorer does. */
export function byName(a: string, b: string): number {
  return (collator ??= new Intl.Collator(undefined, { numeric: true })).compare(a, b);
}

/** Says whether a file's name is that of a level in its own right, and not of a save or a kept copy. */
export function isLevelName(name: string): boolean {
  const extension = kindByName(name)?.format.extensions.find((each) => name.toLowerCase().endsWith(each));
  const stem = extension ? name.slice(0, -extension.length) : name.replace(/(.)\.[^.]*$/, '$1');
  return !stem.endsWith(SAVE_SUFFIX) && !stem.endsWith(ORIGINAL_SUFFIX);
}
