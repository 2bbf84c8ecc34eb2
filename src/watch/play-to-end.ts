// Lets a program play one game, as fast as it can, and says how that ended.
import { hangUp } from '../programs/conversation';
import { beforeStackTrace } from '../programs/crash';
import type { Conversation, Program, ProgramEnd, StartOptions } from '../programs/program';
import { count } from '../core/text/phrases';
import { quote } from '../core/text/printable';
import type { Referee } from './referee';

const POLL_MS = 50;
/** The loop lets other work run after about this many lines. Each 100 characters of a reply count as one more line. */
const LINES_BETWEEN_RESTS = 2000;
/** A program that has been silent this long, or for half of its time, has stalled and is not merely slow. */
const STALLED_MS = 1000;
/** The exceptions that Python, Java and Node throw at a program that reads past the end of its input. */
const END_OF_INPUT = /\b(?:EOFError|EOFException|NoSuchElementException|ERR_USE_AFTER_CLOSE)\b/;

export interface WatchEnd {
  /** A game is `unfinished` if the program ended first, with no fault. */
  readonly result: 'won' | 'lost' | 'unfinished' | 'error';
  readonly message: string;
}

/**
 * Runs a program to the end of its game, or to a limit. The referee's record grows meanwhile.
 * Rejects if the signal is aborted. In every case the program has ended by then.
 */
export async function playToEnd(
  program: Program,
  referee: Referee,
  { signal, onErrors }: Pick<StartOptions, 'signal' | 'onErrors'>,
): Promise<WatchEnd> {
  const known = endOf(referee);
  if (known) return known;
  const { game } = referee.start;
  // A save is in the canonical form, so a program need not read all that our own readers accept.
  const board = game.hidesBoard
    ? undefined
    : { name: `board${game.format.extensions[0]}`, text: referee.play.save() };
  /** What the program has written to standard error since its input was closed. */
  let lateErrors: string | undefined;
  const conversation = program.start({
    args: board ? [board] : [],
    signal,
    onErrors(text) {
      if (lateErrors === undefined) onErrors?.(text);
      else lateErrors += text;
    },
  });
  const closeInput = (): Promise<string> => {
    lateErrors = '';
    return hangUp(conversation);
  };
  try {
    return await new Exchange(conversation, referee, program.timeoutSeconds, closeInput).play();
  } finally {
    await conversation.close();
    // A program that is still playing fails for want of a reply. That trace is our doing, and would hide the real cause.
    const isCutOff = referee.hasGoneOn || END_OF_INPUT.test(lateErrors ?? '');
    const shown = lateErrors && isCutOff ? beforeStackTrace(lateErrors) : lateErrors;
    if (shown) onErrors?.(shown);
  }
}

/** Passes the program's lines to the referee, and the replies back. */
class Exchange {
  /** What the program has printed since its last line feed. */
  private partial: string = '';
  private work: number = 0;

  constructor(
    private readonly conversation: Conversation,
    private readonly referee: Referee,
    private readonly timeoutSeconds: number,
    private readonly closeInput: () => Promise<string>,
  ) {}

  async play(): Promise<WatchEnd> {
    const { conversation, referee } = this;
    for (let silentMs = 0; ;) {
      const text = await conversation.receive(POLL_MS);
      const { end } = conversation;
      silentMs = text === '' ? silentMs + POLL_MS : 0;
      // The last line needs no line feed, unless the program was cut off in the middle of it.
      await this.feed(end && !end.abnormalEnd ? `${text}\n` : text);
      const decided = endOf(referee);
      // The program may still want to read the last reply, and say something about it.
      if (referee.play.ending) await this.feed(await this.closeInput());
      if (decided) return decided;
      if (end) return this.endedFirst(end);
      if (conversation.elapsedMs >= this.timeoutSeconds * 1000)
        return { result: 'error', message: await this.whyLate(silentMs) };
    }
  }

  /** Plays each whole line. Replies go in one write, since a program that does not wait for them sends many at once. */
  private async feed(text: string): Promise<void> {
    const { referee, conversation } = this;
    let replies = '';
    let from = 0;
    for (let to = text.indexOf('\n'); to !== -1 && !referee.fault; to = text.indexOf('\n', from)) {
      const reply = referee.take(this.partial + text.slice(from, to));
      this.partial = '';
      from = to + 1;
      replies += reply;
      this.work += 1 + reply.length / 100;
      if (this.work < LINES_BETWEEN_RESTS) continue;
      this.work = 0;
      await conversation.rest();
    }
    this.partial += text.slice(from);
    if (replies !== '') conversation.send(replies);
  }

  private endedFirst({ abnormalEnd, crash }: ProgramEnd): WatchEnd {
    const fault = abnormalEnd?.message ?? crash;
    if (fault) return { result: 'error', message: fault };
    const { commandCount } = this.referee;
    const message =
      commandCount === 0
        ? 'The program ended without printing a command.'
        : `The program ended after ${count(commandCount, 'command')}, before the game did.`;
    return { result: 'unfinished', message: withBumps(message, this.referee) };
  }

  /** Closing the input tells the causes of silence apart: a program that was waiting to read then ends, and flushes. */
  private async whyLate(silentMs: number): Promise<string> {
    const { conversation, referee, timeoutSeconds } = this;
    const stopped = `The program was stopped after ${count(timeoutSeconds, 'second')}.`;
    const tints = referee.tints.length > 0 ? ` and ${count(referee.tints.length, 'mark')}` : '';
    if (silentMs < Math.min(STALLED_MS, timeoutSeconds * 500))
      return withBumps(
        `${stopped} It had given ${count(referee.commandCount, 'command')}${tints}, and was still printing.`,
        referee,
      );
    if (this.partial.trim() !== '')
      return `${stopped} It printed ${quote(this.partial.trim())}, but did not end the line. Print a line break after each command.`;
    const [heldBack] = (await this.closeInput()).trim().split(/\r?\n/, 1);
    if (heldBack !== '')
      return `${stopped} Its line ${quote(heldBack)} came only once its input was closed. Flush the output after each command, before reading the reply.`;
    if (conversation.end && referee.commandCount === 0 && tints === '')
      return `${stopped} It was waiting for input, which was then closed. The program speaks first: nothing is sent before its first command.`;
    if (conversation.end)
      return `${stopped} It was waiting for input while the game waited for a command. Flush each command, and read its reply only up to the empty line. A mark gets no reply.`;
    const last =
      referee.commandCount === 0 ? 'no command' : `no more after ${count(referee.commandCount, 'command')}`;
    return `${stopped} It printed ${last}. It may be in an endless loop, or may need to flush its output.`;
  }
}

/** Says how a run has ended, if the game or a fault has decided that. */
export function endOf(referee: Referee): WatchEnd | undefined {
  const { ending } = referee.play;
  if (ending?.won) return { result: 'won', message: ending.headline };
  if (ending) return { result: 'lost', message: withBumps(ending.headline, referee) };
  return referee.fault === undefined ? undefined : { result: 'error', message: referee.fault };
}

function withBumps(message: string, referee: Referee): string {
  return [message, referee.describeBumps()].filter(Boolean).join(' ');
}
