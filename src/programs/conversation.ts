// The ways to bring a conversation with a program to its end.
import { count } from '../core/text/phrases';
import type { Conversation, Reply, Run } from './program';

const POLL_MS = 50;
/** How long a program gets to end by itself once its input is closed. */
const HANG_UP_MS = 500;
/** How long a program whose input is left open may be silent: before it has printed what is awaited, and after. */
const SILENCE_MS = { before: 2000, after: 150 };
/** This much is kept of the output of a program that was stopped. It is enough to show where it went wrong. */
const KEPT_IF_STOPPED = 256 * 1024;

/** Gives a program all of its input, and collects its output. `awaitedLines` is explained in `Invocation`. */
export async function runToEnd(
  conversation: Conversation,
  input: string,
  timeoutSeconds: number,
  awaitedLines?: number,
): Promise<Omit<Run, 'files'>> {
  const limitMs = timeoutSeconds * 1000;
  try {
    conversation.send(input);
    const { text, state } = await (awaitedLines === undefined
      ? untilEnd(conversation, limitMs)
      : untilWaiting(conversation, limitMs, awaitedLines));
    if (state === 'waiting' || state === 'silent')
      return { printed: text, endedOnSilence: state === 'silent' };
    const { end } = conversation;
    if (end && !end.abnormalEnd)
      return { ...end, printed: text, threw: end.threw && end.crash !== undefined };
    const message = `The program did not end within ${count(timeoutSeconds, 'second')}, and was stopped.`;
    // A slow flood may reach either limit first, and is the same fault both ways.
    const kind = conversation.printedBytes > KEPT_IF_STOPPED ? 'flood' : 'hang';
    // A slice alone would keep the whole flood in memory, so it is copied.
    const printed = text.slice(0, KEPT_IF_STOPPED).split('').join('');
    return { printed, abnormalEnd: end?.abnormalEnd ?? { kind, message } };
  } finally {
    await conversation.close();
  }
}

async function untilEnd(conversation: Conversation, limitMs: number): Promise<Omit<Reply, 'cpuMs'>> {
  conversation.endInput();
  let text = '';
  do text += await conversation.receive(POLL_MS);
  while (!conversation.end && conversation.elapsedMs <= limitMs);
  return { text, state: conversation.end ? 'ended' : 'hung' };
}

function untilWaiting(conversation: Conversation, limitMs: number, awaitedLines: number): Promise<Reply> {
  const isWhole = (text: string): boolean =>
    text !== '' && text.split('\n', awaitedLines + 1).length > awaitedLines;
  return conversation.reply({
    limitMs,
    cpuMs: limitMs,
    silenceMs: (text) => (isWhole(text) ? SILENCE_MS.after : SILENCE_MS.before),
  });
}

/** Closes a program's input, gives it a moment to end, and returns what it printed meanwhile. */
export async function hangUp(conversation: Conversation): Promise<string> {
  conversation.endInput();
  const deadline = conversation.elapsedMs + HANG_UP_MS;
  let text = '';
  while (!conversation.end && conversation.elapsedMs < deadline) text += await conversation.receive(POLL_MS);
  return text;
}
