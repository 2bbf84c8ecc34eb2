import { printable } from '../core/text/printable';
import { UserError } from '../core/user-error';
import { causeOf, codeOf } from '../node/files';

/** The reader of standard output has gone, so there is nothing left to do. */
export class PipeClosedError extends Error {}

/** A long run of short lines is printed in batches of about this many characters, since each write is slow. */
export const BATCH_LENGTH = 1 << 14;

/** A long text is written in parts of about this many characters, so that it is not copied whole. */
const WRITE_LENGTH = 1 << 20;

// `write` gets each error of standard output from its callback. An error of standard error cannot be reported.
process.stdout.on('error', () => undefined);
process.stderr.on('error', () => undefined);

/** Spells out every control character but the line feed and the tab, so that no name or file can steer a terminal. */
function harmless(text: string): string {
  return text.replace(/[^\n]+/g, printable);
}

/** Prints a message or a report. */
export function print(text: string): Promise<void> {
  return printExact(harmless(text));
}

/**
 * Prints text that must stay as it is: a console's replies, or a file that the engine made.
 * Resolves once the text has been written, so that a slow reader holds the command back.
 */
export async function printExact(
  text: string | Uint8Array,
  stream: NodeJS.WriteStream = process.stdout,
): Promise<void> {
  if (typeof text !== 'string') return write(text, stream);
  for (let start = 0, end: number; start < text.length; start = end) {
    end = start + WRITE_LENGTH;
    const splitsCharacter = (text.codePointAt(end - 1) ?? 0) > 0xffff;
    if (splitsCharacter) end++;
    await write(text.slice(start, end), stream);
  }
}

async function write(text: string | Uint8Array, stream: NodeJS.WriteStream): Promise<void> {
  const error = await new Promise((resolve) => stream.write(text, resolve));
  if (!error) return;
  if (['EPIPE', 'EOF', 'ECONNRESET'].includes(codeOf(error) ?? '')) throw new PipeClosedError();
  throw new UserError(`The output cannot be written. ${causeOf(error)}`);
}

/** `JSON.stringify` leaves the second range of control characters as it is, so they are escaped here. */
export function printJson(value: unknown, indent: number = 2): Promise<void> {
  const escape = (character: string): string => `\\u00${character.charCodeAt(0).toString(16)}`;
  return printExact(`${JSON.stringify(value, undefined, indent).replace(/[\u007f-\u009f]/g, escape)}\n`);
}

export function printError(text: string): void {
  if (text !== '') process.stderr.write(harmless(text));
}

/** Replaces the line of progress, if standard error is a terminal. An empty text clears the line. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${printable(text)}`);
}
