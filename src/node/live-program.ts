import { setImmediate as nextTurn } from 'node:timers/promises';
import type { LiveConversation, LiveProgram, LiveRequest } from '../core/live-program';
import type { Deadline } from '../core/task';
import { UserError } from '../core/user-error';
import { splitCommand } from './command-line';
import { ProcessConversation } from './conversation';
import { isFolder, withFsErrors } from './files';
import type { ProcessOptions } from './process';
import { Scratch } from './scratch';

/** How long a program gets to end by itself once its input is closed. */
const HANG_UP_MS = 500;
const POLL_MS = 50;

type Limits = Omit<ProcessOptions, 'signal'>;

/** @throws UserError if the command cannot be understood, or its folder does not exist. */
export function liveProgram(command: string, limits: Limits): LiveProgram {
  const words = splitCommand(command, process.platform);
  if (!isFolder(limits.cwd)) throw new UserError(`There is no folder '${limits.cwd}'.`);
  return {
    command,
    timeoutSeconds: limits.timeoutSeconds,
    start: (request) => start(words, limits, request),
  };
}

function start(
  words: readonly string[],
  { cwd, timeoutSeconds }: Limits,
  { board, signal, onErrors }: LiveRequest,
): LiveConversation {
  const scratch = new Scratch();
  let conversation: ProcessConversation;
  try {
    const args = board ? [withFsErrors(() => scratch.expand(board), 'The board cannot be copied. ')] : [];
    conversation = new ProcessConversation([...words, ...args], { cwd, signal, onErrors });
  } catch (error) {
    scratch.remove();
    throw error;
  }
  return {
    deadline: deadlineAfter(timeoutSeconds * 1000),
    get end() {
      return conversation.end;
    },
    send: (line) => conversation.send(line),
    receive: (milliseconds) => conversation.receive(milliseconds),
    rest: () => nextTurn(undefined, { signal }),
    async hangUp() {
      conversation.endInput();
      const deadline = deadlineAfter(HANG_UP_MS);
      let text = '';
      while (!conversation.end && !deadline.passed) text += await conversation.receive(POLL_MS);
      return text;
    },
    async close() {
      await conversation.close();
      scratch.remove();
    },
  };
}

/** A timer sets this deadline, so asking it after every turn costs nothing. */
function deadlineAfter(milliseconds: number): Deadline {
  const deadline = { passed: false };
  setTimeout(() => (deadline.passed = true), milliseconds).unref();
  return deadline;
}
