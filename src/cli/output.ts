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

/** The arguments are wrong, though each is well formed. */
export class WrongUsage extends Refusal {}

/** Runs something whose refusals are the arguments' fault. */
export function blamingUsage<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? new WrongUsage(error.message) : error;
  }
}
