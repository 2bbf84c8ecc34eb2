import type { History, Played } from '../core/history';
import type { Referee } from '../watch/referee';

/** A run's tints are shown in about this many steps, however many there are. */
const STEPS_OF_TINTS = 60;
/** One step takes at most this many events. */
export const MAX_BATCH = 5000;

/** How far the replay had come before a step, so that the step can be taken back. */
interface Stop {
  readonly events: number;
  readonly tints: number;
  /** The length of the history's `played`. */
  readonly played: number;
}

export interface Stepped {
  /** What the program wrote to standard error before the command. */
  readonly errors: string;
  readonly played?: Played;
}

/** Plays a program's record into a history, a step at a time and both ways. The record may still be growing. */
export class Replay {
  /** How many of the run's events have been played. */
  position: number = 0;
  /** How many of those are tints. */
  tints: number = 0;
  private readonly stops: Stop[] = [];

  constructor(
    private readonly run: Referee,
    private readonly history: History,
  ) {}

  get canGoBack(): boolean {
    return this.stops.length > 0;
  }

  get canGoOn(): boolean {
    return this.position < this.run.events.length;
  }

  /** A step ends with the next command, or sooner if a batch of tints comes first. */
  forward(): Stepped {
    const { run, history } = this;
    this.stops.push({ events: this.position, tints: this.tints, played: history.played.length });
    const batch = Math.min(
      MAX_BATCH,
      1 + Math.floor((run.events.length - run.moves.length) / STEPS_OF_TINTS),
    );
    let errors = '';
    for (let taken = 0; this.canGoOn; taken++) {
      const event = run.events[this.position];
      if (!('command' in event) && taken === batch) break;
      this.position++;
      if ('command' in event) return { errors, played: history.perform(event) };
      if ('errors' in event) errors += event.errors;
      else this.tints++;
    }
    return { errors };
  }

  /** Takes one step back, and returns the commands that this undid. */
  back(): Played[] {
    const stop = this.stops.pop();
    if (!stop) return [];
    this.position = stop.events;
    this.tints = stop.tints;
    return this.history.rewind(stop.played);
  }
}
