import { GameConsole } from './console';
import type { Game } from './game';
import type { Board, Options, Outcome, Play, Turn } from './play';
import { UserError } from './user-error';
import type { Actor } from './view';

/** A command, and the text that it is expected to print, if that is known. */
export interface Step {
  readonly command: string;
  readonly text?: string;
  /** Set on a step that an edit of the board took back. The next edit tries it again. */
  readonly cutOff?: boolean;
}

/** A step that has been played. */
export interface Played {
  readonly command: string;
  readonly text: string;
  /** Absent if the command only printed something. */
  readonly turn?: Turn;
  /** What the step was expected to print, if that is not what it printed. */
  readonly expected?: string;
}

/** A history as plain data, without its board. */
export interface Progress {
  readonly options: Options;
  /** A save that the commands start from, in place of the board's start. An edit carried the position there. */
  readonly resumedFrom?: string;
  readonly done: readonly string[];
  /** The steps that Redo would play, the next one first. */
  readonly ahead: readonly Step[];
}

/** A game in progress: a board, options and a list of commands. It gives every game undo, redo and replay. */
export class History {
  readonly console: GameConsole;
  /** The board that the commands start from. It differs from `board` if the game was resumed. */
  readonly startBoard: Board;
  /** Where the actors stood before the first command. */
  readonly startActors: readonly Actor[];
  private readonly done: Played[] = [];
  /** The steps that Redo would play, the next one last. */
  private ahead: Step[] = [];
  private turnCount: number = 0;

  constructor(
    readonly game: Game,
    readonly board: Board,
    readonly options: Options,
    readonly resumedFrom?: string,
  ) {
    this.startBoard = resumedFrom === undefined ? board : boardOfSave(game, resumedFrom, board.name);
    this.console = new GameConsole(game, game.start(this.startBoard, options));
    this.startActors = this.play.view().actors;
  }

  static restore(game: Game, board: Board, { options, resumedFrom, done, ahead }: Progress): History {
    const history = new History(game, board, options, resumedFrom);
    for (const command of done) history.record({ command });
    history.ahead = ahead.toReversed();
    return history;
  }

  get play(): Play {
    return this.console.play;
  }

  get played(): readonly Played[] {
    return this.done;
  }

  get turns(): number {
    return this.turnCount;
  }

  /** Says whether the game has left its start. */
  get hasBegun(): boolean {
    return this.turnCount > 0 || this.resumedFrom !== undefined;
  }

  get isEmpty(): boolean {
    return !this.hasBegun && this.ahead.length === 0;
  }

  get canRedo(): boolean {
    return this.ahead.length > 0 && !this.play.ending;
  }

  /** How many steps wait for an edit that lets them play as they did before. */
  get cutOffSteps(): number {
    return this.ahead.length - 1 - this.ahead.findLastIndex((step) => !step.cutOff);
  }

  get progress(): Progress {
    return {
      options: this.options,
      ...(this.resumedFrom !== undefined && { resumedFrom: this.resumedFrom }),
      done: this.done.map((step) => step.command),
      ahead: this.ahead.toReversed(),
    };
  }

  /** Plays a step. A turn empties the redo list. Returns undefined for a turn after the game has ended. */
  perform(step: Step): (Played & Outcome) | undefined {
    const played = this.record(step);
    if (played?.turn) this.ahead = [];
    return played;
  }

  /** Takes back the last turn, and whatever was only printed since. Returns that turn. */
  undo(): Played | undefined {
    while (this.turnCount > 0) {
      const played = this.takeBack();
      this.ahead.push(toStep(played));
      if (played.turn) return played;
    }
    return undefined;
  }

  /** Takes steps back until `played` has this length, and returns them. Redo does not bring them back. */
  rewind(length: number): Played[] {
    const undone: Played[] = [];
    while (this.done.length > length) undone.push(this.takeBack());
    return undone;
  }

  /** Plays the steps ahead, up to and including the next turn. */
  redo(): Played[] {
    const first = this.done.length;
    while (this.ahead.length > 0) {
      const played = this.record(this.ahead[this.ahead.length - 1]);
      if (played) this.ahead.pop();
      if (!played || played.turn) break;
    }
    return this.done.slice(first);
  }

  /** Returns this game at its start. Redo then plays the same moves again, if they began there. */
  restarted(): History {
    if (this.resumedFrom !== undefined) return new History(this.game, this.board, this.options);
    const ahead = [...this.done.map(toStep), ...this.progress.ahead.map(withoutCutOff)];
    return History.restore(this.game, this.board, { options: this.options, done: [], ahead });
  }

  /** Returns this game with all its moves cut off, so that `replay` can try them on any version of the board. */
  suspend(): Progress {
    const setup = this.options.setup ?? this.play.setup;
    const steps = this.done.map(({ command, text, turn }) => ({ command, text: turn && text, cutOff: true }));
    return {
      options: setup ? { ...this.options, setup } : this.options,
      resumedFrom: this.resumedFrom,
      done: [],
      ahead: [...steps, ...this.progress.ahead],
    };
  }

  /** Plays a suspended game up to the first turn that has another result than before. The later steps stay cut off. */
  static replay(game: Game, board: Board, suspended: Progress): History {
    const history = History.restore(game, board, suspended);
    const { ahead } = history;
    while (ahead.at(-1)?.cutOff && history.playsAsBefore(ahead[ahead.length - 1])) ahead.pop();
    return history;
  }

  /** Plays a step, unless it is a turn that prints something other than it did before. */
  private playsAsBefore(step: Step): boolean {
    const played = this.record(step);
    if (!played?.turn || played.turn.onlyReports || played.text === step.text) return played !== undefined;
    this.takeBack();
    return false;
  }

  private record({ command, text: expected }: Step): (Played & Outcome) | undefined {
    const outcome = this.console.enter(command);
    if (!outcome) return undefined;
    const played = { ...outcome, command, expected: expected === outcome.text ? undefined : expected };
    if (played.turn) this.turnCount++;
    const isSave = played.saveAs !== undefined && !this.play.ending;
    if (played.turn || played.text || isSave) this.done.push(played);
    return played;
  }

  private takeBack(): Played {
    const [played] = this.done.splice(-1);
    if (played.turn) {
      played.turn.undo();
      this.turnCount--;
    }
    return played;
  }
}

/** @throws UserError if the save cannot be read. */
export function boardOfSave(game: Game, save: string, name: string): Board {
  const { board } = game.format.read(save, name);
  if (!board) throw new UserError('The position that this game went on from cannot be read.');
  return board;
}

/** Only a move is expected to print the same again. What a command such as `status` prints may change freely. */
function toStep({ command, text, turn, expected }: Played): Step {
  return turn && !turn.onlyReports ? { command, text: expected ?? text } : { command };
}

function withoutCutOff({ command, text }: Step): Step {
  return { command, text };
}
