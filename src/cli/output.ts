import { messageOf, UserError } from '../core/user-error';
import { writeAtomic } from '../node/files';
import { print } from './terminal';

/** Writes to a file if one is named, and else to standard output. */
export function writeOutput(text: string, file: string | undefined): void {
  if (file === undefined) return print(text);
  try {
    writeAtomic(file, text);
  } catch (error) {
    throw new UserError(`Cannot write '${file}'. ${messageOf(error)}`);
  }
}
