import { Refusal } from '../engine/refusal';
import { messageOf } from '../engine/words';
import { writeWhole } from '../node/files';
import { print } from './terminal';

/** Writes to a file if one is named, and else to standard output. */
export function deliver(text: string, file: string | undefined): void {
  if (file === undefined) return print(text);
  try {
    writeWhole(file, text);
  } catch (error) {
    throw new Refusal(`Cannot write '${file}'. ${messageOf(error)}`);
  }
}
