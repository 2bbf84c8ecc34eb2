import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { MAX_FILE_BYTES } from '../core/limits';
import { withLineBreak } from '../core/text/lines';
import { UserError } from '../core/user-error';

/** Ctrl+D and Ctrl+Z. A Windows console gives them to Node as characters, and never ends the input by itself. */
const END_KEYS = [0x04, 0x1a];

/** Standard input, a line at a time. More is read only when the lines so far are used up, so memory stays flat. */
export class Input {
  private readonly batches: AsyncGenerator<string, undefined> = readBatches();
  private batch: string = '';
  private next: number = 0;

  /** Returns the next line if it has already come. Waiting for each of a million lines would cost more than playing them. */
  takeLine(): string | undefined {
    const start = this.next;
    if (start === this.batch.length) return undefined;
    this.next = this.batch.indexOf('\n', start) + 1;
    return this.batch.slice(start, this.next - 1);
  }

  /** Returns undefined at the end of the input. */
  async readLine(): Promise<string | undefined> {
    if (this.next === this.batch.length) {
      this.batch = (await this.batches.next()).value ?? '';
      this.next = 0;
    }
    return this.takeLine();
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

/** Yields the lines that each chunk of standard input completes, as one text with a line feed after each. */
async function* readBatches(): AsyncGenerator<string, undefined> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let unfinished = '';
  let endedInReturn = false;
  let bytesWithoutBreak = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    if (process.platform === 'win32' && process.stdin.isTTY && END_KEYS.includes(chunk[0])) break;
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    const decoded: string = decoder.decode(chunk, { stream: true });
    // A chunk may end between the two characters of a line break.
    const text = withLineBreak(endedInReturn && decoded.startsWith('\n') ? decoded.slice(1) : decoded, '\n');
    if (decoded !== '') endedInReturn = decoded.endsWith('\r');
    const end = text.lastIndexOf('\n') + 1;
    bytesWithoutBreak = end > 0 ? 0 : bytesWithoutBreak + chunk.length;
    if (bytesWithoutBreak > MAX_FILE_BYTES)
      throw new UserError('A line of the input is longer than the limit of 32 MiB.');
    if (end > 0) {
      yield unfinished + text.slice(0, end);
      unfinished = '';
    }
    unfinished += text.slice(end);
  }
  if (unfinished !== '') yield `${unfinished}\n`;
}
