// Talks to a program a line at a time. Many programs lose input that arrives early, so a line is sent only once
// the program waits for it. Where the system does not tell that, its prompt or its silence has to.

import { excerpt } from '../../../core/text/excerpt';
import type { Conversation, ProgramEnd, Reply } from '../../../programs/program';
import { linesOf } from './replies';

const MAX_REPLY_LENGTH = 100_000;
const LINES_KEPT_OF_A_REPLY = 40;
/** The silence that ends a reply, in milliseconds: one that still lacks what was asked for, a question, and any other. */
const SILENCE_MS = { unanswered: 2000, question: 300, answered: 20 };
/** How much longer a careful dialogue waits after an answer. */
const CARE = 8;
/** A loop that is cut short gets this much processor time, beyond twice that of the slowest reply. */
const SHORT_LOOP_MS = 100;

/** What all dialogues with one program share. */
export interface Pace {
  readonly limitMs: number;
  /** The most processor time that the program has taken to start, and for any later reply. */
  readonly slowestMs: { start: number; reply: number };
  hasHung: boolean;
  /** Set once a difference is suspected, so that haste cannot be what repeats it. */
  isCareful: boolean;
}

export interface Expectation {
  /** Says whether a text holds the answer. By default, any text does. */
  readonly isAnswered?: (text: string) => boolean;
  /** Set if a hang would prove nothing new, so that an endless loop need not be given the whole time limit. */
  readonly cutsLoopsShort?: boolean;
}

export class Dialogue {
  state: Reply['state'] = 'waiting';
  /** Set once the game has begun. It is the last line before the first command, which may be a prompt. */
  prompt: string | undefined;
  /** What the program has written to standard error since the last line was sent. */
  errors: string = '';
  readonly exchanges: { readonly sent?: string; readonly text: string }[] = [];

  private readonly conversation: Conversation;

  constructor(
    start: (onErrors: (text: string) => void) => Conversation,
    private readonly pace: Pace,
  ) {
    this.conversation = start((text) => {
      if (this.errors.length < MAX_REPLY_LENGTH) this.errors += text;
    });
  }

  get end(): ProgramEnd | undefined {
    return this.conversation.end;
  }

  get isOpen(): boolean {
    return this.state === 'waiting' || this.state === 'silent';
  }

  /** Says whether any start of the program has hung. */
  get hasHungBefore(): boolean {
    return this.pace.hasHung;
  }

  get lastReply(): string {
    return this.exchanges.at(-1)?.text ?? '';
  }

  /** Says whether the last reply was taken to be empty only because nothing came for a while. */
  get restsOnTiming(): boolean {
    return this.state === 'silent' && this.lastReply.trim() === '';
  }

  /** Sends a line, if one is given, and returns the reply. */
  async say(line: string | undefined, { isAnswered, cutsLoopsShort }: Expectation = {}): Promise<string> {
    const { conversation, pace } = this;
    const kind = line === undefined ? 'start' : 'reply';
    if (line !== undefined) {
      this.errors = '';
      conversation.send(`${line}\n`);
    }
    const { text, state, cpuMs } = await conversation.reply({
      limitMs: pace.limitMs,
      cpuMs: cutsLoopsShort ? SHORT_LOOP_MS + 2 * pace.slowestMs[kind] : pace.limitMs,
      silenceMs: (sofar) => {
        if (!(isAnswered?.(sofar) ?? sofar.trim() !== '')) return SILENCE_MS.unanswered;
        if (this.prompt === undefined) return SILENCE_MS.question;
        if (linesOf(sofar).at(-1) === this.prompt) return 0;
        return SILENCE_MS.answered * (pace.isCareful ? CARE : 1);
      },
    });
    if (state !== 'hung') pace.slowestMs[kind] = Math.max(pace.slowestMs[kind], cpuMs);
    pace.hasHung ||= state === 'hung';
    this.state = state;
    this.exchanges.push({ sent: line, text: text.slice(0, MAX_REPLY_LENGTH) });
    return this.lastReply;
  }

  /** Returns each turn's lines, with `>` before the one that was sent. */
  turns(linesOfAReply: number = LINES_KEPT_OF_A_REPLY): string[][] {
    return this.exchanges.map(({ sent, text }) => [
      ...(sent === undefined ? [] : [`> ${sent}`]),
      ...excerpt(linesOf(text).join('\n'), linesOfAReply).map((line) => `  ${line}`),
    ]);
  }

  close(): Promise<void> {
    return this.conversation.close();
  }
}
