// What pure code knows of a user's program. node/ runs one.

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
