// What pure code knows of a user's program. node/ runs one.
import type { ProgramCopy, ProgramEnd } from './conversation';
import { printable } from './text/printable';

export const DEFAULT_TIMEOUT_SECONDS = 10;

/** A piece of a program's arguments or input. The runner turns each file into a path in a scratch folder. */
export type Piece =
  | string
  /** A file that the runner writes for the program to read. Some programs want its path without the extension. */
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
   * If set, the input is left open, and the program is stopped once it has fallen silent. It is the number of
   * lines that it should print, after which a short silence is enough.
   */
  readonly awaitedLines?: number;
}

/** What a program left behind. The scratch folder's paths have been turned back into the invocation's names. */
export interface Output {
  readonly printed: string;
  /** The files in the folder that began empty, by their plain names. */
  readonly files: ReadonlyMap<string, string>;
}

export type Run = Output & ProgramEnd;

export interface Program {
  /** False for an administrator, who may write to a read-only file. */
  readonly respectsReadOnly: boolean;
  /** How many runs may go at once. */
  readonly parallel: number;
  /** Rejects if the work is cancelled. */
  run(invocation: Invocation): Promise<Run>;
  /** @throws UserError if the program's folder cannot be copied. */
  copy(): ProgramCopy;
}

/**
 * Returns the name without any leading `./`, if a file of that name can be written in an empty folder.
 * Any other name stands for a folder, or for a file in a missing folder, and gives undefined.
 */
export function plainName(name: string): string | undefined {
  const plain = name.replace(/^(\.[/\\])+/, '');
  return /^\.*$|[/\\:]/.test(plain) || printable(plain) !== plain || plain.length > 80 ? undefined : plain;
}
