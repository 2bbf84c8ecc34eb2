// The contract between a game and everything else. A game's `Format` reads a text into a `Board`.
// The game starts a `Play` on that board, and the play takes one console line at a time.
import type { Exercise } from './exercise';
import type { Format, MovesFormat } from './format';
import type { BoardGenerator } from './generator';
import type { Direction, Size } from './grid/grid';
import type { Painter } from './painter';
import type { Solver } from './solver';
import type { TileSet } from './tiles';
import type { Effect, View } from './view';

/** A game that has only the required members can be played, undone, saved, recorded and drawn. */
export interface Game<B extends Board = Board, P extends Play = Play> {
  readonly id: string;
  readonly title: string;
  readonly tiles: TileSet;
  readonly controls: readonly Control[];
  readonly format: Format<B>;
  readonly messages: Messages;
  start(board: B, options: Options): P;

  /** The versions of the rules that turn a seed into a game, oldest first. Only a random game has them. */
  readonly ruleVersions?: readonly number[];
  readonly settings?: readonly Setting[];
  /** Shows a board before play, if that differs from the start of a game on it. */
  preview?(board: B): View;
  readonly solver?: Solver<B, P>;
  readonly generator?: BoardGenerator;
  readonly painter?: Painter<B>;
  readonly exercise?: Exercise;
  readonly movesFormat?: MovesFormat;
}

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
}

/** A game in progress. A command costs the same on a board of any size, unless it prints the board. */
export interface Play {
  readonly ending: Ending | undefined;
  /** Carries out one line as it was typed. Call it through a `GameConsole`, which stops turns at the ending. */
  perform(line: string): Outcome;
  /** Shows the position as the player sees it with these settings. Without settings, nothing is hidden. */
  view(settings?: Settings): View;
  /** Returns the text of a board that continues from here. It is called only before the ending. */
  save(): string;
  /** Returns a copy that can be played without changing this play. */
  clone(): Play;

  /** What the console prints before the first command. */
  readonly opening?: string;
  /** The seed that the play started from, if another seed would give another game. */
  readonly seed?: number;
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
}

export interface Turn {
  /** The squares that may look different after the turn, or after undoing it. */
  readonly changed: readonly number[];
  readonly effect?: Effect;
  /** Takes the turn back. Turns are always undone in reverse order. */
  undo(): void;
}

export interface Ending {
  readonly won: boolean;
  readonly headline: string;
}

/** What the console prints on the game's behalf. Each line has a line feed after it. */
export interface Messages {
  /** Printed if the input ends before the game does. */
  readonly endOfInput: string;
  saveReply(file: string, saved: boolean): string;
}

/** Ties a palette command, keys and a button to a console command. */
export interface Control {
  /** The palette command is `maze.<action>`. Games that share an action must give it the same label. */
  readonly action: string;
  readonly label: string;
  readonly command: string;
  /** A `KeyboardEvent.code` for a key that goes by position, or one letter for a key that goes by name. */
  readonly keys: readonly string[];
  /** A codicon, if the control has a toolbar button. */
  readonly icon?: string;
  /** Set if the command moves the player one square this way. Walking by a click uses these controls. */
  readonly direction?: Direction;
}

/** A choice that the user makes in the editor's setting `maze.<game id>.<name>`. */
export interface Setting {
  readonly name: string;
  readonly description: string;
  /** Each value and what it means. The first is the default. */
  readonly values: Readonly<Record<string, string>>;
}

/** The value of each of a game's settings, by name. */
export type Settings = Readonly<Record<string, string>>;

/** Returns the options for a new game under the game's newest rules. */
export function newOptions(game: Game, seed: number): Options {
  return game.ruleVersions ? { seed, rules: game.ruleVersions.at(-1) } : { seed };
}

/** Shows a board before play, with nothing hidden. */
export function previewOf(game: Game, board: Board): View {
  return game.preview?.(board) ?? game.start(board, { seed: 1 }).view();
}
