import { readSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { MAX_FILE_BYTES } from '../core/limits';
import { UserError } from '../core/user-error';
import { codeOf } from '../node/files';
import { CHUNK, flush, patiently } from './terminal';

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
      throw new UserError('A line of the input is longer than the limit of 32 MiB.');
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
