import type { Game } from '../core/game';
import type { Choices, Settings } from '../core/play';
import type { Deadline, Task } from '../core/task';
import type { Scores } from './scores';

/** What a session needs from the world outside: time, chance, storage and the user's settings. */
export interface Host {
  /** Runs a task without blocking the user. Gives undefined if the signal is aborted first. */
  runTask<T>(task: Task<T>, signal: AbortSignal, onReport?: (report: string) => void): Promise<T | undefined>;
  /** Calls `tick` at an interval until the signal is aborted. */
  repeat(milliseconds: number, signal: AbortSignal, tick: () => void): void;
  freshSeed(): number;
  /** Returns the moment at which a search that starts now should settle. */
  solverDeadline(): Deadline;
  settingsOf(game: Game): Settings;
  /** Returns the choices that the user's settings give a new game. */
  choicesOf(game: Game): Choices;
  warnsWhenLost(): boolean;
  /** Returns the player's best results for a key that `bestsKey` gave. */
  loadBest(key: string): Promise<Scores | undefined>;
  storeBest(key: string, scores: Scores): Promise<void>;
  /** Returns the name of the board that follows this one, if there is one. */
  nextBoard(): Promise<string | undefined>;
  /** Takes an error from work that nobody is waiting for. */
  showError(error: unknown): void;
}
