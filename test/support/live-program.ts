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
    command: ['my-program'],
    timeoutSeconds: 10,
    sent: '',
    rests: 0,
    board: undefined,
    isRunning: false,
    start({ args: [board], signal, onErrors }) {
      Object.assign(program, { board, isRunning: true });
      const left = [...pieces];
      const aborted = new Promise((resolve) => signal.addEventListener('abort', resolve));
      const conversation = {
        end: undefined,
        elapsedMs: 0,
        send: (text) => (program.sent += text),
        async receive(milliseconds) {
          const piece = await Promise.race([left.shift(), aborted]);
          signal.throwIfAborted();
          if (piece?.errors) onErrors(piece.errors);
          if (piece?.timeIsUp) conversation.elapsedMs = 10_000;
          if (piece === undefined && end !== 'never') conversation.end = end;
          if (piece === undefined) conversation.elapsedMs += milliseconds;
          return typeof piece === 'string' ? piece : '';
        },
        rest: async () => void program.rests++,
        endInput() {
          if (onHangUp !== undefined) [left.length, left[0], end] = [1, onHangUp, {}];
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
