// The one contract for an outside program. node/local-program.ts fulfils it.
// This file imports nothing, so that the contract of a game's exercise can refer to it.

export const DEFAULT_TIMEOUT_SECONDS = 10;

export interface Program {
  /** The words of the program's command. */
  readonly command: readonly string[];
  readonly timeoutSeconds: number;
  /** False for an administrator, who may write to a read-only file. */
  readonly respectsReadOnly: boolean;
  /** How many runs may go at once. */
  readonly parallel: number;
  /** Runs the program to its end, or to a limit. Rejects if the work is cancelled. */
  run(invocation: Invocation): Promise<Run>;
  /**
   * Starts the program, to be talked to line by line. The caller keeps the time limit, and closes the conversation.
   * @throws UserError if a file for it cannot be written.
   */
  start(options?: StartOptions): Conversation;
  /** @throws UserError if the program's folder cannot be copied. */
  copy(): ProgramCopy;
}

/** A program in a scratch copy of its folder, whose files may be changed. Names are relative, with `/` between folders. */
export interface ProgramCopy extends Program {
  /** The small text files that were in the folder, by name. */
  readonly texts: ReadonlyMap<string, string>;
  absolutePath(name: string): string;
  /** @throws UserError if the name leads out of the folder, or cannot be written. */
  write(name: string, text: string): void;
  /** Gives undefined unless the name is that of a plain file in the folder, which can be read. */
  read(name: string): string | undefined;
  remove(): void;
}

/** A piece of a program's arguments or input. Each file becomes a path in a folder that lasts for one run. */
export type Piece =
  | string
  /** A file that is written for the program to read. Some programs want its path without the extension. */
  | { readonly name: string; readonly text: string; readonly hidesExtension?: boolean }
  /** A name in an empty folder, which the program may write to. */
  | { readonly name: string };

/** How a program is called for one run. */
export interface Invocation {
  readonly args: readonly Piece[];
  /** The pieces are joined to make standard input. */
  readonly input: readonly Piece[];
  /** A name in the empty folder that must exist, and must not be writable. */
  readonly readOnly?: string;
  /**
   * If this is given, the input stays open, and the program is stopped once it waits for more.
   * Where the system does not tell that, it is stopped once it has printed this many lines and fallen silent.
   */
  readonly awaitedLines?: number;
}

/** What a program left behind. The paths of its files have been turned back into the invocation's names. */
export interface Output {
  readonly printed: string;
  /** The files in the folder that began empty, by their plain names. */
  readonly files: ReadonlyMap<string, string>;
}

export interface ProgramEnd {
  /** Set if the program did not run to its own end. A `limit` is one on memory, disk or processes. */
  readonly abnormalEnd?: {
    readonly kind: 'could-not-start' | 'hang' | 'flood' | 'limit';
    readonly message: string;
  };
  /** Set if the program ended with an error status. The status is never judged, but helps to explain a difference. */
  readonly crash?: string;
  /** The error status or the signal of a crash, such as "status 1" or "SIGSEGV". */
  readonly status?: string;
  /** Set if the program printed a stack trace. */
  readonly threw?: boolean;
}

export interface Run extends Output, ProgramEnd {
  /** Set if the program was stopped only because it fell silent, so that it may have had more to print. */
  readonly endedOnSilence?: boolean;
}

export interface StartOptions {
  /** Takes the place of the program's own command. */
  readonly command?: readonly string[];
  readonly args?: readonly Piece[];
  /** Takes the place of the program's own signal. Aborting it ends the program and its children. */
  readonly signal?: AbortSignal;
  /** Gets standard error as it arrives. */
  readonly onErrors?: (text: string) => void;
}

/** How long to wait for a reply. Time in which the program is kept from the processor does not count. */
export interface Patience {
  /** The program hangs once it has worked or slept for this long. */
  readonly limitMs: number;
  /** It also hangs once it has used this much processor time. */
  readonly cpuMs: number;
  /** Where the system does not tell that a program waits, this gives the silence that ends a reply with this text. */
  silenceMs(text: string): number;
}

export interface Reply {
  readonly text: string;
  /** `waiting` is certain: the program has read all of its input and wants more. `silent` is a guess that it does. */
  readonly state: 'waiting' | 'silent' | 'ended' | 'hung';
  /** The processor time that the reply took, roughly. */
  readonly cpuMs: number;
}

/** A program that is running. */
export interface Conversation {
  /** Set once the program has ended or been stopped, and all of its output has been received. */
  readonly end: ProgramEnd | undefined;
  /** How long the program has run. This stands still once it has ended. */
  readonly elapsedMs: number;
  /** How much it has printed, on both of its streams. */
  readonly printedBytes: number;
  send(text: string): void;
  endInput(): void;
  /**
   * Returns what the program has printed since the last call. If that is nothing, it waits this long for
   * something, and then returns an empty text. It does not wait for a program that has ended.
   * Rejects if the work is cancelled.
   */
  receive(milliseconds: number): Promise<string>;
  /** Returns all that the program prints until it wants input, ends or hangs. Rejects if the work is cancelled. */
  reply(patience: Patience): Promise<Reply>;
  /** Lets other work go first. Rejects if the work is cancelled. */
  rest(): Promise<void>;
  /** Ends the program and its children. */
  close(): Promise<void>;
}
