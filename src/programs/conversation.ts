// The ways to bring a conversation with a program to its end.
import { count } from '../core/text/phrases';
import type { Conversation, Run } from './program';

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
  const pieces: string[] = [];
  let [length, lines, heardAt, keptPieces] = [0, 0, 0, 0];
  const stopped = (abnormalEnd: Run['abnormalEnd']): Omit<Run, 'files'> => ({
    printed: pieces.slice(0, keptPieces).join('').slice(0, KEPT_IF_STOPPED),
    abnormalEnd,
  });
  try {
    conversation.send(input);
    if (awaitedLines === undefined) conversation.endInput();
    for (;;) {
      const text = await conversation.receive(POLL_MS);
      const { end, elapsedMs } = conversation;
      if (text !== '') {
        if (length < KEPT_IF_STOPPED) keptPieces++;
        pieces.push(text);
        length += text.length;
        heardAt = elapsedMs;
        if (lines < (awaitedLines ?? 0)) lines += text.split('\n').length - 1;
      }
      if (end?.abnormalEnd) return stopped(end.abnormalEnd);
      if (end) return { ...end, printed: pieces.join(''), threw: end.threw && end.crash !== undefined };
      const patience = length > 0 && lines >= (awaitedLines ?? 0) ? SILENCE_MS.after : SILENCE_MS.before;
      if (awaitedLines !== undefined && elapsedMs - heardAt > patience)
        return { printed: pieces.join(''), endedOnSilence: true };
      if (elapsedMs > timeoutSeconds * 1000) {
        const message = `The program did not end within ${count(timeoutSeconds, 'second')}, and was stopped.`;
        // A slow flood may reach either limit first, and is the same fault both ways.
        return stopped({ kind: conversation.printedBytes > KEPT_IF_STOPPED ? 'flood' : 'hang', message });
      }
    }
  } finally {
    await conversation.close();
  }
}

/** Closes a program's input, gives it a moment to end, and returns what it printed meanwhile. */
export async function hangUp(conversation: Conversation): Promise<string> {
  conversation.endInput();
  const deadline = conversation.elapsedMs + HANG_UP_MS;
  let text = '';
  while (!conversation.end && conversation.elapsedMs < deadline) text += await conversation.receive(POLL_MS);
  return text;
}
