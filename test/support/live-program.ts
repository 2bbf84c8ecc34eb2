// A stand-in for a program that plays, with no process and no clock.
import { Referee } from '../../src/watch/referee';
import { playToEnd } from '../../src/watch/play-to-end';
import { boardOf } from './games';

/**
 * Each piece is what one `receive` brings: a text, `{ errors }`, or a promise of a text. After the last piece the program
 * ends as `end` says. With `end: 'never'` it is silent until its time is up, and `onHangUp` says what it does then.
 */
export function scripted(pieces, { end = {}, onHangUp = undefined } = {}) {
  const program = {
    command: 'my-program',
    timeoutSeconds: 10,
    sent: '',
    rests: 0,
    board: undefined,
    isRunning: false,
    start({ board, signal, onErrors }) {
      Object.assign(program, { board, isRunning: true });
      const left = [...pieces];
      const aborted = new Promise((resolve) => signal.addEventListener('abort', resolve));
      let silentMs = 0;
      const conversation = {
        end: undefined,
        deadline: { passed: false },
        send: (line) => (program.sent += `${line}\n`),
        async receive(milliseconds) {
          const piece = await Promise.race([left.shift(), aborted]);
          signal.throwIfAborted();
          if (piece?.errors) onErrors(piece.errors);
          if (piece?.timeIsUp) conversation.deadline.passed = true;
          if (piece === undefined && end !== 'never') conversation.end = end;
          if (piece === undefined && (silentMs += milliseconds) >= 10_000)
            conversation.deadline.passed = true;
          return typeof piece === 'string' ? piece : '';
        },
        rest: async () => void program.rests++,
        async hangUp() {
          if (onHangUp !== undefined) conversation.end = {};
          return onHangUp ?? '';
        },
        close: async () => void (program.isRunning = false),
      };
      return conversation;
    },
  };
  return program;
}

/** Runs a program on a board's text. */
export async function runOn(game, text, program, options = { seed: 1 }) {
  const referee = new Referee({ game, board: boardOf(game, text), options });
  const end = await playToEnd(program, referee, { signal: new AbortController().signal, onErrors() {} });
  return { ...end, referee };
}
