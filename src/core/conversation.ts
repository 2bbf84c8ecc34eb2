// An outside program that is talked to a line at a time. node/ starts one.

export interface ProgramEnd {
  /** Set if the program did not run to its own end. */
  readonly abnormalEnd?: { readonly kind: 'could-not-start' | 'hang' | 'flood'; readonly message: string };
  /** Set if the program ended with an error status. The status is never judged, but helps to explain a difference. */
  readonly crash?: string;
  /** Set if the crash came with a stack trace. */
  readonly threw?: boolean;
}

export interface Conversation {
  /** Set once the program has ended or been stopped, and all of its output has been received. */
  readonly end: ProgramEnd | undefined;
  send(line: string): void;
  /**
   * Returns what the program has printed since the last call. If that is nothing, it waits this long for
   * something, and then returns an empty text. It does not wait for a program that has ended.
   * Rejects if the work is cancelled.
   */
  receive(milliseconds: number): Promise<string>;
  /** Ends the program and its children. */
  close(): Promise<void>;
}

/** A scratch copy of a program's folder, whose files may be changed. Names are relative, with `/` between folders. */
export interface ProgramCopy {
  /** The words of the program's command. */
  readonly command: readonly string[];
  readonly timeoutSeconds: number;
  /** The small text files that were in the folder, by name. */
  readonly texts: ReadonlyMap<string, string>;
  absolutePath(name: string): string;
  /** @throws UserError if the name leads out of the folder, or cannot be written. */
  write(name: string, text: string): void;
  start(command: readonly string[]): Conversation;
  remove(): void;
}
