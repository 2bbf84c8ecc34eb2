import { commandWords } from '../core/console';
import { printable } from '../core/text/printable';

/**
 * Returns the name without any leading `./`, if a file of that name can be written in an empty folder.
 * Any other name stands for a folder, or for a file in a missing folder, and gives undefined.
 */
export function plainName(name: string): string | undefined {
  const plain = name.replace(/^(\.[/\\])+/, '');
  return /^\.*$|[/\\:]/.test(plain) || printable(plain) !== plain || plain.length > 80 ? undefined : plain;
}

/** Returns the plain name of the file that a command such as `save` names. */
export function fileNamedBy(command: string): string | undefined {
  return plainName(commandWords(command)[1] ?? '');
}
