// The contract between a game and everything else. A game's `Format` reads a text into a `Board`.
// The game starts a `Play` on that board, and the play takes one console line at a time.
import type { Exercise } from './exercise';
import type { Format, MovesFormat } from './format';
import type { BoardGenerator } from './generator';
import type { Direction, Grid } from './grid/grid';
import type { Reshape } from './grid/reshape';
import type { Rows } from './grid/rows';
import type { Painter } from './painter';
import type { Board, Choices, Options, Play, Setup } from './play';
import type { Solver } from './solver';
import type { TileSet } from './tiles';
import { UserError } from './user-error';
import type { View } from './view';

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
  readonly choices?: readonly Choice[];
  readonly settings?: readonly Setting[];
  /** Shows a board before play, if that differs from the start of a game on it. */
  preview?(board: B, choices?: Choices): View;
  /** Set if the player must explore the board. A program that plays the game is then not given its file. */
  readonly hidesBoard?: boolean;
  readonly solver?: Solver<B, P>;
  readonly generator?: BoardGenerator;
  readonly painter?: Painter<B>;
  readonly editing?: Editing<B, P>;
  readonly exercise?: Exercise;
  readonly movesFormat?: MovesFormat;
}

/** Lets a game in progress follow an edit that moves squares, such as a new row. Without it, the moves are only replayed. */
export interface Editing<B extends Board = Board, P extends Play = Play> {
  rowsOf(board: B): Rows;
  /** Returns the squares as the text draws them, actors included. */
  gridOf(board: B): Grid;
  /** Returns a save of a position of the board `from`, as it stands on the board `to`. Undefined means that it has no room there. */
  carry(play: P, from: B, to: B, reshape: Reshape): string | undefined;
  /** Says whether a board gives its actors' places as numbers, which an edit of the rows leaves behind. */
  numbersPlaces?(board: B): boolean;
  followSetup?(setup: Setup, from: B, to: B, reshape: Reshape): Setup;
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

/** A preference that changes only the view. It is the editor's setting `maze.<game id>.<name>`. */
export interface Setting {
  readonly name: string;
  readonly description: string;
  /** Each value and what it means. The first is the default. */
  readonly values: Readonly<Record<string, string>>;
}

/**
 * A way to vary the rules, which is fixed when a game starts. Its name is one word in lower case. The name gives
 * the flag `--<name>`, the setting `maze.<game id>.<name>` and a key of recorded games. The panel has a picker for it.
 */
export interface Choice extends Setting {
  readonly label: string;
  /** One of the codicons that the page bundles. */
  readonly icon: string;
}

/** Returns the options for a new game under the game's newest rules. */
export function newOptions(game: Game, seed: number, choices?: Choices): Options {
  return withChoices(game, game.ruleVersions ? { seed, rules: game.ruleVersions.at(-1) } : { seed }, choices);
}

/** Returns options with other choices. It keeps only values that the game declares, and that are not its defaults. */
export function withChoices(game: Game, options: Options, given: Choices = {}): Options {
  const kept = (game.choices ?? [])
    .filter(({ name, values }) => Object.keys(values).indexOf(given[name]) > 0)
    .map(({ name }): [string, string] => [name, given[name]]);
  const result = { ...options, choices: kept.length > 0 ? Object.fromEntries(kept) : undefined };
  if (!result.choices) delete result.choices;
  return result;
}

/** Says whether a game has a choice of this name, with this among its values. */
export function offers({ choices = [] }: Game, name: string, value: string): boolean {
  return choices.some((choice) => choice.name === name && Object.hasOwn(choice.values, value));
}

/** Shows a board before play, with nothing hidden. */
export function previewOf(game: Game, board: Board, choices?: Choices): View {
  return game.preview?.(board, choices) ?? game.start(board, { seed: 1, choices }).view();
}

/** @throws UserError if the game has no solver. */
export function solverOf({ solver, title }: Game): Solver {
  if (!solver) throw new UserError(`${title} has no solver.`);
  return solver;
}

/** @throws UserError if the game has no painter. */
export function painterOf({ painter, title }: Game): Painter {
  if (!painter) throw new UserError(`${title} has no painter. Edit the board as text.`);
  return painter;
}
