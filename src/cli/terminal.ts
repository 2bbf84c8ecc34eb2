// Standard output and error, written directly. Node's streams would add a quarter to the start-up time.

import { writeSync } from 'node:fs';
import { UserError } from '../core/user-error';
import { causeOf, codeOf } from '../node/files';

/** Whoever read the output has gone, so there is nothing left to do. */
export class PipeClosed extends Error {}

/** Small, so that the strings of one chunk are gone before the collector would have to copy them. */
export const CHUNK = 1 << 13;
let pending = '';

/** Retries while a non-blocking descriptor is not ready. */
export function patiently(operation: () => number): number {
  for (;;) {
    try {
      return operation();
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

function writeAll(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length;) at += patiently(() => writeSync(descriptor, bytes, at));
}

export function print(text: string): void {
  pending += text;
  if (pending.length > CHUNK) flush();
}

export function printJson(value: unknown): void {
  print(`${JSON.stringify(value, undefined, 2)}\n`);
}

export function flush(): void {
  const text = pending;
  pending = '';
  try {
    writeAll(1, text);
  } catch (error) {
    if (['EPIPE', 'EOF', 'ECONNRESET'].includes(codeOf(error) ?? '')) throw new PipeClosed();
    throw new UserError(`The output cannot be written. ${causeOf(error)}`);
  }
}

export function printError(text: string): void {
  flush();
  try {
    writeAll(2, text);
  } catch {
    // There is nowhere left to say so.
  }
}
