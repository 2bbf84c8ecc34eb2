import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { MAX_FILE_BYTES } from '../core/limits';
import { UserError } from '../core/user-error';

/** Ctrl+D and Ctrl+Z. A Windows console gives them to Node as characters, and never ends the input by itself. */
const END_KEYS = [0x04, 0x1a];

/** Standard input, a line at a time. More is read only when the lines so far are used up, so memory stays flat. */
export class Input {
  private readonly batches: AsyncGenerator<string[], undefined> = readBatches();
  private lines: string[] = [];
  private next: number = 0;

  /** Says whether `readLine` can answer without waiting for the user. */
  get hasLine(): boolean {
    return this.next < this.lines.length;
  }

  /** Returns undefined at the end of the input. */
  async readLine(): Promise<string | undefined> {
    while (!this.hasLine) {
      const { value } = await this.batches.next();
      if (!value) return undefined;
      this.lines = value;
      this.next = 0;
    }
    return this.lines[this.next++];
  }
}

/** Runs work that reads standard input. Afterwards the input is closed, so that it does not keep the process alive. */
export async function withInput(work: (input: Input) => Promise<number>): Promise<number> {
  try {
    return await work(new Input());
  } finally {
    process.stdin.destroy();
  }
}

/** Yields the lines that each chunk of standard input completes. */
async function* readBatches(): AsyncGenerator<string[], undefined> {
  const lines: string[] = [];
  const source = new PassThrough();
  const splitter = createInterface({ input: source, crlfDelay: Infinity });
  splitter.on('line', (line) => lines.push(line));
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let bytesWithoutBreak = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    if (process.platform === 'win32' && process.stdin.isTTY && END_KEYS.includes(chunk[0])) break;
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    splitter.write(decoder.decode(chunk, { stream: true }));
    bytesWithoutBreak = lines.length > 0 ? 0 : bytesWithoutBreak + chunk.length;
    if (bytesWithoutBreak > MAX_FILE_BYTES)
      throw new UserError('A line of the input is longer than the limit of 32 MiB.');
    yield lines.splice(0);
  }
  // The last line may have no line break, and is given out only when the source ends.
  source.end();
  await once(splitter, 'close');
  yield lines;
}
