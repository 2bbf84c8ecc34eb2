// What pure code knows of a user's program. node/ runs one.
import { printable } from './text/printable';

export const DEFAULT_TIMEOUT_SECONDS = 10;

/** A piece of a program's arguments or input. The runner turns each file into a path in a scratch folder. */
export type Piece =
  | string
  /** A file that the runner writes for the program to read. */
  | { readonly name: string; readonly text: string }
  /** A name in an empty folder, which the program may write to. */
  | { readonly name: string };

/** How a program is called for one run. */
export interface Invocation {
  readonly args: readonly Piece[];
  /** The pieces are joined to make standard input. */
  readonly input: readonly Piece[];
  /** A name in the empty folder that must exist, and must not be writable. */
  readonly readOnly?: string;
}

/** What a program left behind. The scratch folder's paths have been turned back into the invocation's names. */
export interface Output {
  readonly printed: string;
  /** The files in the folder that began empty, by their plain names. */
  readonly files: ReadonlyMap<string, string>;
}

export interface Run extends Output {
  /** Set if the program did not run to its own end. */
  readonly abnormalEnd?: { readonly kind: 'could-not-start' | 'hang' | 'flood'; readonly message: string };
  /** Set if the program ended with an error status. The status is never judged, but helps to explain a difference. */
  readonly crash?: string;
  /** Set if the crash came with a stack trace. */
  readonly threw?: boolean;
}

export interface Program {
  /** False for an administrator, who may write to a read-only file. */
  readonly respectsReadOnly: boolean;
  /** How many runs may go at once. */
  readonly parallel: number;
  /** Rejects if the work is cancelled. */
  run(invocation: Invocation): Promise<Run>;
}

/**
 * Returns the name without any leading `./`, if a file of that name can be written in an empty folder.
 * Any other name stands for a folder, or for a file in a missing folder, and gives undefined.
 */
export function plainName(name: string): string | undefined {
  const plain = name.replace(/^(\.[/\\])+/, '');
  return /^\.*$|[/\\:]/.test(plain) || printable(plain) !== plain || plain.length > 80 ? undefined : plain;
}
