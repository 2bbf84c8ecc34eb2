// A user's program that plays a game: it prints commands, and may read the replies. node/ starts one.
import type { Conversation } from './conversation';
import type { Deadline } from './task';

export interface LiveProgram {
  /** The command as the user typed it. */
  readonly command: string;
  readonly timeoutSeconds: number;
  /** @throws UserError if the board cannot be written. */
  start(request: LiveRequest): LiveConversation;
}

export interface LiveRequest {
  /** A file to write, whose path becomes the program's last argument. */
  readonly board?: { readonly name: string; readonly text: string };
  /** Aborting it ends the program and its children. */
  readonly signal: AbortSignal;
  /** Gets standard error as it arrives. */
  readonly onErrors: (text: string) => void;
}

export interface LiveConversation extends Conversation {
  /** Passes when the program has had its time. Stopping it is up to the caller. */
  readonly deadline: Deadline;
  /** Lets other work go first. Rejects if the work is cancelled. */
  rest(): Promise<void>;
  /** Closes the program's input, gives it a moment to end, and returns what it printed meanwhile. */
  hangUp(): Promise<string>;
}
