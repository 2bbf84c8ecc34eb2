// A board, and a game in progress on it.
import type { Direction, Size } from './grid/grid';
import type { Effect, View } from './view';

/** A valid board. Each game adds its own data. A board never changes, so plays may share it. */
export interface Board {
  readonly name: string;
  readonly size: Size;
}

/** Everything besides the board and the commands that decides how a game goes. */
export interface Options {
  readonly seed: number;
  /** One of the game's `ruleVersions`. Without it, the newest is used. */
  readonly rules?: number;
  /** The game's `choices` that are not at their default. It is absent if there are none. */
  readonly choices?: Choices;
  /** A play's own `setup`. It keeps a game's random start as it was, although the board has been edited since. */
  readonly setup?: Setup;
}

/** Values for a game's `choices`, by name. One that is left out is at its default. */
export type Choices = Readonly<Record<string, string>>;

/** What chance decided at the start of a play. Only its game knows what the numbers mean. They are stored as they are. */
export type Setup = Readonly<Record<string, readonly number[]>>;

/** A game in progress. A command costs the same on a board of any size, unless it prints the board. */
export interface Play {
  readonly ending: Ending | undefined;
  /** Carries out one line as it was typed. Call it through a `GameConsole`, which stops turns at the ending. */
  perform(line: string): Outcome;
  /** Shows the position as the player sees it with these settings. Without settings, nothing is hidden. */
  view(settings?: Settings): View;
  /** Returns the text of a board that continues from here. After the ending, it need not be readable. */
  save(): string;
  /** Returns a copy that can be played without changing this play. */
  clone(): Play;

  /** What the console prints before the first command. */
  readonly opening?: string;
  /** The seed that the play started from, if another seed would give another game. */
  readonly seed?: number;
  readonly setup?: Setup;
  /** The value in force for each of the game's `choices`. A save keeps its own, whatever the options say. */
  readonly choices?: Choices;
  /** What the player holds, by the names that a `Solution` uses. */
  readonly totals?: Readonly<Record<string, number>>;
  /** Returns the whole position as text for a person, if that differs from a save. */
  toText?(): string;
  /** Returns the commands that walk in a straight line, if that takes more than repeating a control. */
  walk?(direction: Direction, steps: number): string[];
}

export interface Outcome {
  /** Exactly what the console prints, with a line feed after each line. */
  readonly text: string;
  /** Present if the command changed the game. */
  readonly turn?: Turn;
  /** Present if the command asks for the game to be saved to this file. */
  readonly saveAs?: string;
  /** Set if the line is no command of the game. */
  readonly isUnknown?: boolean;
}

export interface Turn {
  /** The squares that may look different after the turn, or after undoing it. */
  readonly changed: readonly number[];
  readonly effect?: Effect;
  /** How many steps of a route the turn stands for, if not one. */
  readonly steps?: number;
  /** Set if the turn's text only describes the position, so that an edit of the board may change it freely. */
  readonly onlyReports?: boolean;
  /** Takes the turn back. Turns are always undone in reverse order. */
  undo(): void;
}

export interface Ending {
  readonly won: boolean;
  readonly headline: string;
}

/** The value of each of a game's settings, by name. */
export type Settings = Readonly<Record<string, string>>;
