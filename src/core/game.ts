// The contract between the games and everything else. A `Game` reads a text into a `Board`,
// which starts a `Play`, which takes one console command at a time.

import type { Exercise } from './exercise';
import type { GeneratorOptions, GeneratorSpec } from './generator';
import type { Point, Size } from './grid/grid';
import type { Brush, Change, Field } from './painter';
import type { Deadline, Task } from './task';
import type { Edit, Span } from './text/edits';
import { firstProblems, type Problem } from './text/problem';
import type { Actor, Effect, Scene, Sight, Stat } from './view';

export interface Game {
  readonly id: string;
  readonly title: string;
  readonly extension: string;
  /** The editor's language id, if the format has one of its own. */
  readonly language?: string;
  /** The version of the rules that turn a seed into a game. Absent if nothing is random. */
  readonly seedRules?: number;
  /** The text of the built-in board. */
  readonly defaultBoard: string;
  readonly controls: readonly Control[];
  /** What is worth solving for. The first is the default. */
  readonly goals: readonly Goal[];
  readonly brushes: readonly Brush[];
  readonly recipes: GeneratorSpec;
  readonly moveLists?: MoveLists;
  readonly exercise?: Exercise;

  /** Whether a text with no telling extension is this game's. */
  recognises(text: string): boolean;
  /** Never throws. */
  read(text: string, fileName: string): Task<Reading>;
  /** The text of a new board. The recipe has passed `completeOptions`. */
  generate(recipe: GeneratorOptions): Task<string>;
}

export interface Reading {
  readonly problems: readonly Problem[];
  /** Absent if there is an error. */
  readonly board?: Board;
}

/** A reading's own problems, and the warnings that take a search. */
export function* allProblems({ board, problems }: Reading): Task<Problem[]> {
  return firstProblems([...problems, ...(board ? yield* board.review() : [])]);
}

/** A valid board, together with the text it was read from. It never changes. */
export interface Board {
  readonly name: string;
  readonly size: Size;

  /** Does in slices whatever the first `start` would otherwise do in one go. */
  prepare?(): Task<unknown>;
  start(seed: number): Play;
  /** The canonical text. */
  write(): string;
  /** The whole board before play, with nothing hidden. Refuses a board past the grid limit. */
  picture(): Scene;
  /** Warnings that take a search to find. */
  review(): Task<Problem[]>;
  /** One line on whether and how well the board can be won. Reports are early forms of that line. */
  verdict(deadline: Deadline): Task<Verdict>;
  /** What stands at an offset of the text. */
  explain(offset: number): Task<Explanation | undefined>;
  fields(): Field[];
  /** The least edits of the text that make a change. May throw a `UserError`. */
  edit(change: Change): Edit[];
}

/** A game in progress. A command costs the same on a board of any size, unless it prints the board. */
export interface Play {
  /** What the console prints before the first command. */
  readonly opening: string;
  /** What the console prints if the input ends before the game does. */
  readonly farewell: string;
  /** The seed that it was started with, if another seed would give another game. */
  readonly seed?: number;
  readonly ending: Ending | undefined;
  /** Where the player is in the scene. */
  readonly player: Point;

  /** Takes one line as typed. A turn taken after the ending means nothing, and must be undone at once. */
  perform(line: string): Outcome;
  /** The text of a board that goes on from here. Only before the ending. */
  save(): string;
  /** The whole position as text for a person, at any time. */
  sketch(): string;

  /** Refuses a board past the grid limit. */
  scene(sight: Sight): Scene;
  tileAt(square: number, sight: Sight): number;
  actors(sight: Sight): Actor[];
  stats(): Stat[];
  /** The position in words, for playing by ear. */
  describe(sight: Sight): string;
  /** The commands that walk to a point of the scene in a clear straight line. None if there is no such line. */
  walkTo(point: Point, sight: Sight): string[];

  /** Searches from here. The task works on a copy from its first step on, so play may continue. */
  solve(goal: Goal, deadline: Deadline): Task<Solution>;
  /** Whether the game is sure to be lost. Only the first call for a board needs a search. */
  hopeless(): Task<boolean>;
}

export interface Outcome {
  /** Exactly what the console prints, with a line feed after each line. */
  readonly text: string;
  /** Present if the command changed the game. */
  readonly turn?: Turn;
  /** The command asks the host to write `save()` to this file, and to print `saveReply`. */
  readonly saveAs?: string;
}

export interface Turn {
  /** The squares that may look different after the turn, or after undoing it. */
  readonly changed: readonly number[];
  readonly effect?: Effect;
  /** Turns are undone in reverse order. */
  undo(): void;
}

export interface Ending {
  readonly won: boolean;
  readonly headline: string;
}

/** Ties a palette command, keys and a button to a console command. */
export interface Control {
  /** The palette command is `maze.<action>`. */
  readonly action: string;
  readonly command: string;
  readonly label: string;
  /** `KeyboardEvent.code` for keys that go by position, or one letter for keys that go by name. */
  readonly keys: readonly string[];
  /** A codicon, if the control has a toolbar button. */
  readonly icon?: string;
}

export const GOALS = ['shortest', 'gold'] as const;
export type Goal = (typeof GOALS)[number];

export const DEFAULT_TIME_LIMIT_SECONDS = 10;

export interface Solution {
  /** `optimal` and `unsolvable` are proved. `found` and `gave-up` are not. */
  readonly status: 'optimal' | 'found' | 'unsolvable' | 'gave-up';
  readonly commands: readonly string[];
  /** The gold held at the end. */
  readonly gold: number;
  /** Why there is no route. */
  readonly reason?: string;
}

export function noSolution(status: 'unsolvable' | 'gave-up', reason: string): Solution {
  return { status, commands: [], gold: 0, reason };
}

export const OUT_OF_TIME = noSolution('gave-up', 'No route was found within the time limit.');

export interface Verdict {
  readonly winnable: boolean;
  readonly text: string;
}

export interface Explanation {
  readonly span: Span;
  readonly title: string;
  readonly detail: string;
}

/** A companion format in which each line is a list of commands, run from the start of a board. */
export interface MoveLists {
  readonly id: string;
  readonly extension: string;
  readonly language: string;

  recognises(text: string): boolean;
  check(text: string): Problem[];
  /** The commands of one line with their columns, or undefined if the line has an error. */
  parse(line: string): { command: string; column: number }[] | undefined;
  /** The line that holds these commands. Commands that are not moves are left out. */
  write(commands: readonly string[]): string;
  /** The canonical form of a text that has no error. */
  format(text: string): string;
}
