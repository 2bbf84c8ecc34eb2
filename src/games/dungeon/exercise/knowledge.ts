// What the games so far have shown of one program. Later games use it to play round the program's faults.

import { COMPASS, type Direction, DIRECTIONS } from '../../../core/grid/grid';
import type { Recipe } from './discover';
import type { Variant } from './rules';
import { type Finding, Tally } from './tally';
import { type Orientation, ORIENTATIONS } from './view';

/** Returns the lines that make a move. */
export type MoveForm = (direction: Direction) => string[];

const letterOf = (direction: Direction): string => COMPASS[direction][0];

/** The exercise's own form comes first. */
export const MOVE_FORMS: readonly MoveForm[] = [
  (direction) => [`MOVE ${letterOf(direction)}`],
  (direction) => [`MOVE ${COMPASS[direction].toUpperCase()}`],
  (direction) => ['MOVE', letterOf(direction)],
  (direction) => [letterOf(direction)],
];

export class Knowledge {
  readonly tally: Tally = new Tally();
  moveForm: MoveForm = MOVE_FORMS[0];
  /** The direction to name in order to go each way. A faulty program has them mixed up. */
  readonly directions: Direction[] = [...DIRECTIONS];
  /** The shapes of the lines that have come with a view, such as a prompt or the bot's turn. */
  readonly chatter: Set<string> = new Set();
  /** Set once a LOOK has had the right shape. */
  hasCentredView: boolean = false;
  /** Set once a game has gone on after a step onto an exit. */
  canStandOnExit: boolean = false;
  /** Set if PICKUP does not add one to the gold owned. */
  miscounts: boolean = false;
  /** Set if HELLO has given the number that the other variant of the game gives. */
  greetsAsOtherVariant: boolean = false;
  /** The chance that a program that allows a start on gold would not have made one yet. */
  startLuck: number = 1;

  /** What the program prints for a loss, for too little gold on an exit, and for a win, without its chatter. */
  readonly endings: Partial<Record<'loss' | 'tooLittle' | 'win', readonly string[]>> = {};

  readonly bot: {
    isSeen: boolean;
    /** How often it has been seen on a new square. */
    moves: number;
    /** How often it has stayed, and moved, in the one turn between two LOOKs. */
    restsAfterLook: number;
    movesAfterLook: number;
    /** A time that it went two squares over a move and a LOOK. That is a fault if it has no turn after a LOOK. */
    leap?: Finding;
    /** The wrong ways in which LOOK may draw the bot alone, and under which it has never stood in a wall. */
    misdrawings: readonly Orientation[];
  } = {
    isSeen: false,
    moves: 0,
    restsAfterLook: 0,
    movesAfterLook: 0,
    misdrawings: ORIENTATIONS.filter(({ flaw }) => flaw),
  };

  constructor(
    public recipe: Recipe,
    readonly variant: Variant,
    readonly limitSeconds: number,
  ) {}

  /** Returns a copy for a game that starts with other answers. Nothing that it learns comes back to this one. */
  forTrying(answers: readonly string[]): Knowledge {
    const copy = new Knowledge({ ...this.recipe, answers }, this.variant, this.limitSeconds);
    copy.moveForm = this.moveForm;
    return copy;
  }

  /** Puts a command in the letter case that the program takes. */
  inCase(command: string): string {
    return this.recipe.isLowerCase ? command.toLowerCase() : command;
  }

  /** Returns the lines that take the player this way. */
  moveLines(direction: Direction): string[] {
    return this.moveForm(this.directions[direction]).map((line) => this.inCase(line));
  }
}
