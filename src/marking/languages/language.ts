// What the marker needs to know of a programming language. Sources are scanned, never parsed, so that a
// file with a syntax error is still found, and its compiler gets to say what is wrong.

/** The files of a submission, with or without the starter's. */
export interface Tree {
  readonly paths: readonly string[];
  text(path: string): string;
  /** False for a file that came from the starter. */
  isOwn(path: string): boolean;
}

/** How this machine names its tools. */
export interface Tools {
  readonly python: string;
  readonly node: string;
  /** What stands between the entries of a class path. */
  readonly delimiter: string;
}

export type Words = readonly string[];

export interface Commands {
  readonly build: readonly Words[];
  readonly program: Words;
  /** The files that must be written again as UTF-8 before the build. */
  readonly recode?: readonly string[];
}

export interface Source {
  readonly path: string;
  /** The folder that its packages or imports start from. */
  readonly root: string;
  /** Set if it can run only from its root. */
  readonly needsRoot?: boolean;
  /** `yes` has a main, `no` has none, and `unless-used` is a script, unless another file imports it. */
  readonly starts: 'yes' | 'no' | 'unless-used';
  /** Set if the project's own settings name it as the entry point. */
  readonly isDeclared?: boolean;
  /** The paths of the sources that it uses directly. */
  readonly uses: readonly string[];
  /** `needed` has this file and all that it uses. The commands run in the folder `cwd`. */
  commands(needed: readonly string[], cwd: string, tools: Tools): Commands;
}

export interface Language {
  readonly pattern: RegExp;
  /** `paths` are the files of the tree that match the pattern. */
  scan(paths: readonly string[], tree: Tree): Source[];
}
