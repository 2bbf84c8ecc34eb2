import type { Board, Outcome, Play, Turn } from './game';
import type { Point } from './grid/grid';
import type { Task } from './task';

/** A command, and what it printed when it was last played or is expected to print. */
export interface Step {
  readonly command: string;
  readonly text?: string;
}

export interface Played extends Step {
  readonly text: string;
  /** Absent if the command only printed something. */
  readonly turn?: Turn;
  /** What the step was expected to print, if that is not what it printed. */
  readonly expected?: string;
}

/** A playthrough as plain data, without its board. */
export interface Progress {
  readonly seed: number;
  readonly done: readonly string[];
  /** The steps that Redo would play, next first. */
  readonly ahead: readonly Step[];
  /** How many of those an edit of the board cut off. */
  readonly held: number;
}

/** A board, a seed and a list of commands. Undo, redo, restart, restore and replay for every game. */
export class History {
  private current: Play;
  private done: Played[] = [];
  /** The next step is the last. */
  private ahead: Step[] = [];
  private heldSteps: number = 0;
  private turnCount: number = 0;

  constructor(
    readonly board: Board,
    readonly seed: number,
  ) {
    this.current = board.start(seed);
  }

  static restore(board: Board, progress: Progress): History {
    const playthrough = new History(board, progress.seed);
    for (const command of progress.done) playthrough.perform(command);
    playthrough.queue(progress.ahead);
    playthrough.heldSteps = Math.min(progress.held, progress.ahead.length);
    return playthrough;
  }

  get play(): Play {
    return this.current;
  }

  get history(): readonly Played[] {
    return this.done;
  }

  get turns(): number {
    return this.turnCount;
  }

  get stepsAhead(): number {
    return this.ahead.length;
  }

  /** How many steps wait for an edit that makes them play as they did before. */
  get held(): number {
    return this.heldSteps;
  }

  get progress(): Progress {
    return {
      seed: this.seed,
      done: this.done.map((step) => step.command),
      ahead: [...this.ahead].reverse(),
      held: this.heldSteps,
    };
  }

  /** Takes one line. Returns undefined, and changes nothing, for a turn after the game has ended. */
  perform(command: string): Outcome | undefined {
    const outcome = this.record({ command });
    if (outcome?.turn) this.queue([]);
    return outcome;
  }

  /** Takes back the last turn, and whatever was only printed since. */
  undo(): Played | undefined {
    if (this.turnCount === 0) return undefined;
    this.heldSteps = 0;
    for (;;) {
      const step = this.takeBack();
      this.ahead.push({ command: step.command, text: step.turn ? (step.expected ?? step.text) : undefined });
      if (step.turn) return step;
    }
  }

  /** Plays the steps ahead, up to and including the next turn. */
  redo(): Played[] {
    const first = this.done.length;
    for (let step = this.ahead.pop(); step; step = this.ahead.pop()) {
      const outcome = this.record(step);
      if (!outcome) this.ahead.push(step);
      else this.heldSteps = Math.max(0, this.heldSteps - 1);
      if (!outcome || outcome.turn) break;
    }
    return this.done.slice(first);
  }

  /** Goes back to the start. Redo then plays the same game again. */
  restart(): void {
    this.queue([...this.stepsDone(), ...this.progress.ahead]);
    this.current = this.board.start(this.seed);
    this.done = [];
    this.turnCount = 0;
  }

  /** Lines steps up for Redo, in place of any that were there. */
  queue(steps: readonly Step[]): void {
    this.ahead = [...steps].reverse();
    this.heldSteps = 0;
  }

  /** The same game on an edited board, up to the first turn whose result differs. The rest are held. */
  replayOn(board: Board): History {
    const replay = new History(board, this.seed);
    const steps = [...this.stepsDone(), ...this.progress.ahead];
    const wanted = this.done.length + this.heldSteps;
    let played = 0;
    for (; played < wanted; played++) {
      const outcome = replay.record(steps[played]);
      if (!outcome) break;
      if (outcome.turn && outcome.text !== steps[played].text) {
        replay.takeBack();
        break;
      }
    }
    replay.queue(steps.slice(played));
    replay.heldSteps = wanted - played;
    return replay;
  }

  private stepsDone(): Step[] {
    return this.done.map(({ command, text, turn }) => (turn ? { command, text } : { command }));
  }

  private record({ command, text: expected }: Step): Outcome | undefined {
    const ended = this.current.ending !== undefined;
    const outcome = this.current.perform(command);
    const { text, turn } = outcome;
    if (ended && turn) {
      turn.undo();
      return undefined;
    }
    if (turn) this.turnCount++;
    if (turn ?? text)
      this.done.push({ command, text, turn, expected: expected === text ? undefined : expected });
    return outcome;
  }

  private takeBack(): Played {
    const [step] = this.done.splice(-1);
    if (step.turn) {
      step.turn.undo();
      this.turnCount--;
    }
    return step;
  }
}

/** The corners of the path that commands lead the player along. It uses up the play. */
export function* traceRoute(play: Play, commands: readonly string[]): Task<Point[]> {
  const corners = [play.player];
  for (let index = 0; index < commands.length && !play.ending; index++) {
    play.perform(commands[index]);
    const to = play.player;
    const from = corners[corners.length - 1];
    const before = corners.at(-2);
    if (to.x === from.x && to.y === from.y) continue;
    const straight =
      before &&
      Math.sign(from.x - before.x) === Math.sign(to.x - from.x) &&
      Math.sign(from.y - before.y) === Math.sign(to.y - from.y);
    corners[corners.length - (straight ? 1 : 0)] = to;
    if (index % 2048 === 2047) yield;
  }
  return corners;
}
