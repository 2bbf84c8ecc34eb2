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
  readonly cc: string;
  readonly cxx: string;
  readonly dotnet?: Dotnet;
  /** The words that make a program in C print at once, as it does in a terminal. */
  readonly unbuffered: Words;
  /** What stands between the entries of a class path. */
  readonly delimiter: string;
}

/** A .NET SDK. The texts are full paths. */
export interface Dotnet {
  readonly version: number;
  readonly compiler: string;
  readonly references: readonly string[];
  readonly generators: readonly string[];
  /** The SDK's own copy of Newtonsoft.Json, the one package that most solutions use. */
  readonly jsonLibrary?: Uint8Array;
}

export type Words = readonly string[];

export interface Commands {
  readonly build: readonly Words[];
  readonly program: Words;
  /** The files that must be written again as UTF-8 before the build. */
  readonly recode?: readonly string[];
  /** The files to add before the build, by their paths. */
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
  /** The submission's own way to build. If that makes one program, it takes the place of `build` and `program`. */
  readonly make?: Words;
  /** Says what this machine lacks, if nothing can be built. */
  readonly lacks?: string;
  /** Says what this machine lacks, if that explains what a failed build has printed. */
  excuse?(printed: string): string | undefined;
}

export interface Source {
  readonly path: string;
  /** The folder that its packages or imports start from. */
  readonly root: string;
  /** The folder that its author would run it from, if that is above its root. */
  readonly home?: string;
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
