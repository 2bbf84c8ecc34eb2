import { UserError } from '../core/user-error';
import { causeOf, codeOf } from '../node/files';

/** The reader of standard output has gone, so there is nothing left to do. */
export class PipeClosedError extends Error {}

/** A long run of short lines is printed in batches of about this many characters, since each write is slow. */
export const BATCH_LENGTH = 1 << 14;

// `print` gets each error of standard output from its callback. An error of standard error cannot be reported.
process.stdout.on('error', () => undefined);
process.stderr.on('error', () => undefined);

/** Resolves once the text has been written, so that a slow reader holds the command back. */
export async function print(text: string): Promise<void> {
  if (text === '') return;
  const error = await new Promise((resolve) => process.stdout.write(text, resolve));
  if (!error) return;
  if (['EPIPE', 'EOF', 'ECONNRESET'].includes(codeOf(error) ?? '')) throw new PipeClosedError();
  throw new UserError(`The output cannot be written. ${causeOf(error)}`);
}

export function printJson(value: unknown): Promise<void> {
  return print(`${JSON.stringify(value, undefined, 2)}\n`);
}

export function printError(text: string): void {
  if (text !== '') process.stderr.write(text);
}
