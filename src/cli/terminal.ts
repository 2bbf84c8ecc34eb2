// Standard input and output, read and written directly. Node's streams would add a quarter to the start-up time.

import { readSync, writeSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { MAX_FILE_BYTES } from '../engine/limits';
import { Refusal } from '../engine/refusal';
import { causeOf, codeOf } from '../node/files';

export const EXIT = { success: 0, failure: 1, usage: 2 } as const;

/** Whoever read the output has gone, so there is nothing left to do. */
export class PipeClosed extends Error {}

/** Small, so that the strings of one chunk are gone before the collector would have to copy them. */
const CHUNK = 1 << 13;
let pending = '';

/** Retries while a non-blocking descriptor is not ready. */
function patiently(operation: () => number): number {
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
    throw new Refusal(`The output cannot be written. ${causeOf(error)}`);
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

/** UTF-16 if the first bytes are its byte order mark. For UTF-8, Node's own decoder is the quicker. */
function decoderFor([first]: Buffer): (bytes: Buffer) => string {
  if (first === 0xff || first === 0xfe) {
    const utf16 = new TextDecoder(first === 0xff ? 'utf-16le' : 'utf-16be');
    return (bytes) => utf16.decode(bytes, { stream: true });
  }
  const utf8 = new StringDecoder();
  return (bytes) => utf8.write(bytes);
}

/** Standard input, a line at a time. Output is flushed before each wait for more. */
export class Input {
  private readonly buffer: Buffer = Buffer.allocUnsafe(CHUNK);
  private decode: ((bytes: Buffer) => string) | undefined;
  private lines: string[] = [];
  private next: number = 0;
  private partial: string = '';
  private afterReturn: boolean = false;
  private ended: boolean = false;

  /** Undefined at the end of the input. */
  readLine(): string | undefined {
    while (this.next === this.lines.length) {
      if (this.ended) return undefined;
      this.fill();
    }
    return this.lines[this.next++];
  }

  private fill(): void {
    flush();
    const bytes = this.buffer.subarray(0, this.read());
    this.next = 0;
    if (bytes.length === 0) {
      this.ended = true;
      this.lines = this.partial === '' ? [] : [this.partial];
      return;
    }
    const first = this.decode === undefined;
    this.decode ??= decoderFor(bytes);
    let text = first ? this.decode(bytes).replace(/^\ufeff/, '') : this.decode(bytes);
    if (this.afterReturn && text.startsWith('\n')) text = text.slice(1);
    this.afterReturn = text.endsWith('\r');
    this.lines = text.split(text.includes('\r') ? /\r\n?|\n/ : '\n');
    this.lines[0] = this.partial + this.lines[0];
    this.partial = this.lines.pop() ?? '';
    if (this.partial.length > MAX_FILE_BYTES)
      throw new Refusal('A line of the input is longer than the limit of 32 MiB.');
  }

  private read(): number {
    try {
      return patiently(() => readSync(0, this.buffer));
    } catch (error) {
      if (codeOf(error) === 'EOF' || codeOf(error) === 'EBADF') return 0;
      throw error;
    }
  }
}
