// Talks to a program a line at a time, and decides when each reply is over.
//
// Many programs lose input that arrives early, so a line is sent only once the last one is answered. No system
// says portably that a program is waiting. So a reply is over when the program's own prompt has come, or, if it
// has none, when the reply holds what was asked for. Silence only ends a reply that shows neither.

import type { Conversation, ProgramEnd } from '../../../programs/program';
import { excerpt } from '../../../core/text/excerpt';
import { tailOf } from './reading';

/** A reply that goes on beyond this is cut off. */
const MAX_REPLY_LENGTH = 100_000;
const MAX_PIECES = 20_000;
const LINES_KEPT_OF_A_REPLY = 16;

/** How long to wait for more output, in milliseconds. */
export interface Patience {
  /** While nothing has come. */
  readonly atFirst: number;
  /** While the reply does not look complete. */
  readonly meanwhile: number;
  /** Once it does. */
  readonly afterwards: number;
}

export class Dialogue {
  private readonly exchanges: { sent?: string; text: string }[] = [{ text: '' }];

  constructor(private readonly conversation: Conversation) {}

  get end(): ProgramEnd | undefined {
    return this.conversation.end;
  }

  /** All that the program has printed. */
  get printed(): string {
    return this.exchanges.map(({ text }) => text).join('');
  }

  /** The conversation so far, with `>` before each line that was sent. */
  get transcript(): string[] {
    return this.exchanges.flatMap(({ sent, text }) => [
      ...(sent === undefined ? [] : [`> ${sent}`]),
      ...excerpt(text.replace(/\n\s*\n/g, '\n').trim(), LINES_KEPT_OF_A_REPLY).map((line) => `  ${line}`),
    ]);
  }

  send(line: string): void {
    this.exchanges.push({ sent: line, text: '' });
    this.conversation.send(`${line}\n`);
  }

  /** Returns all that has come since the last line was sent, once that is complete or patience has run out. */
  async listen(isComplete: (text: string) => boolean, patience: Patience): Promise<string> {
    const exchange = this.exchanges[this.exchanges.length - 1];
    for (let pieces = 0; pieces < MAX_PIECES && exchange.text.length < MAX_REPLY_LENGTH; pieces++) {
      let wait = exchange.text.trim() === '' ? patience.atFirst : patience.meanwhile;
      if (isComplete(exchange.text)) wait = patience.afterwards;
      const more = wait > 0 ? await this.conversation.receive(wait) : '';
      if (more === '') break;
      exchange.text += more.slice(0, MAX_REPLY_LENGTH);
    }
    return exchange.text;
  }

  close(): Promise<void> {
    return this.conversation.close();
  }
}

export function endsWith(tail: string): (text: string) => boolean {
  return (text) => tail !== '' && tailOf(text).endsWith(tail);
}
