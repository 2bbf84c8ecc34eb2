// The kinds of file that a game reads.
import type { Board } from './play';
import type { Task } from './task';
import type { Span } from './text/edits';
import { checkText, type Problem, Problems } from './text/problem';

/** How the editor knows one kind of file. The build writes the manifest from these. */
export interface FileType {
  /** New files get the first. Each starts with a dot, and is in lower case. */
  readonly extensions: readonly string[];
  /** Absent if the file belongs to another language, such as JSON. */
  readonly language?: { readonly id: string; readonly title: string };
  /** Says whether a text with no telling extension is of this kind. */
  recognises(text: string): boolean;
}

/** The text format of a game's boards. */
export interface Format<B extends Board = Board> extends FileType {
  /** The text of the built-in board. */
  readonly defaultBoard: string;
  /** Reads a text. It never throws: whatever is wrong is a problem in the reading. */
  read(text: string, fileName: string): Reading<B>;

  /** Set if `recognises` only guesses, so that all other formats are asked first. */
  readonly isGuessed?: boolean;
  /** Set if a space at the end of a line is a square, which the editor must not trim. */
  readonly keepsTrailingSpaces?: boolean;
  /** Says whether a board shows that it is a game in progress, and not a level. */
  isSave?(board: B): boolean;
  /**
   * Says whether a save can have come from a level. A random game needs this for New Game on a save.
   * Where there is no `isSave`, Play Next Board uses it to tell saves from levels.
   */
  isLevelOf?(level: B, save: B): boolean;
  /** Returns the canonical text, for Format Document. */
  write?(board: B): string;
  /** Finds the warnings that take a search. */
  review?(board: B): Task<Problem[]>;
  /** Says what stands at an offset of the text, for a hover. */
  explain?(board: B, offset: number): Task<Explanation | undefined>;
}

export interface Reading<B extends Board = Board> {
  readonly problems: readonly Problem[];
  /** Absent if there is an error. */
  readonly board?: B;
  /** Set instead of `board` if painting can fix every error, such as a missing exit. Only the painter may use it. */
  readonly draft?: B;
  /** Set if the board was read from a tidied copy of the text. Its places are then not places in the text. */
  readonly isTidied?: boolean;
}

/** Runs a game's reader on a text that passes `checkText`. If the reader reports an error, its board is dropped. */
export function readBoard<B extends Board>(
  text: string,
  read: (problems: Problems) => B | undefined,
): Reading<B> {
  const error = checkText(text);
  if (error) return { problems: [error] };
  const problems = new Problems(text);
  const board = read(problems);
  return { problems: problems.list(), board: problems.failed ? undefined : board };
}

/** Like `readBoard`, for a reader that returns a board with errors only if painting can fix them all. That board is kept as the draft. */
export function readBoardOrDraft<B extends Board>(
  text: string,
  read: (problems: Problems) => B | undefined,
): Reading<B> {
  let draft: B | undefined;
  const reading = readBoard(text, (problems) => {
    draft = read(problems);
    return draft;
  });
  return reading.board ? reading : { ...reading, draft };
}

export interface Explanation {
  readonly span: Span;
  readonly title: string;
  readonly detail: string;
}

/** A format in which each line is a list of commands, played from the start of a board. */
export interface MovesFormat extends FileType {
  /** Names the format in `maze check --json`. */
  readonly id: string;
  check(text: string): Problem[];
  /** Returns the commands of one line with their columns, or undefined if the line has an error. */
  parseLine(line: string): { command: string; column: number }[] | undefined;
  /** Returns the line that holds these commands. Commands that are not moves are left out. */
  writeLine(commands: readonly string[]): string;
}
