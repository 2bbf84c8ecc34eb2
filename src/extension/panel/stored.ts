// The form in which a panel's game is kept between windows.

import type { Progress, Step } from '../../engine/playthrough';
import { MAX_SEED } from '../../engine/random';
import { Refusal } from '../../engine/refusal';
import { gameWithId } from '../../games';
import { isCount, isRecord } from '../../protocol';
import { Session, type Snapshot } from './session';

export const STORED_VERSION = 1;

export interface Stored extends Snapshot {
  readonly version: typeof STORED_VERSION;
  readonly uri: string;
  /** False for a board that has no text of its own to follow. */
  readonly follows: boolean;
  readonly game: string;
  readonly seedRules?: number;
  readonly name: string;
  readonly shelf: readonly Snapshot[];
  readonly saveTo?: string;
  /** When it was last written, in milliseconds since 1970. */
  readonly time: number;
}

export function isFromLaterVersion(value: unknown): boolean {
  return isRecord(value) && typeof value.version === 'number' && value.version > STORED_VERSION;
}

export function isStoredGame(value: unknown): value is Stored {
  return (
    isRecord(value) &&
    value.version === STORED_VERSION &&
    typeof value.follows === 'boolean' &&
    isCount(value.time) &&
    [value.uri, value.game, value.name, value.saveTo ?? ''].every(isText) &&
    isListOf(value.shelf, isSnapshot) &&
    isSnapshot(value)
  );
}

/** Throws a `Refusal` if the game cannot be played again as it was. */
export function resume(stored: Stored): Session {
  const game = gameWithId(stored.game);
  if (!game || game.seedRules !== stored.seedRules) throw new Refusal('It was played under other rules.');
  return new Session(game, stored.name, stored, [...stored.shelf]);
}

function isText(value: unknown): value is string {
  return typeof value === 'string';
}

function isListOf<T>(value: unknown, isItem: (item: unknown) => item is T): value is T[] {
  return Array.isArray(value) && value.every(isItem);
}

function isSnapshot(value: unknown): value is Snapshot {
  return isRecord(value) && isText(value.text) && isProgress(value.progress);
}

function isProgress(value: unknown): value is Progress {
  return (
    isRecord(value) &&
    isCount(value.seed) &&
    value.seed <= MAX_SEED &&
    isCount(value.held) &&
    isListOf(value.done, isText) &&
    isListOf(value.ahead, isStep)
  );
}

function isStep(value: unknown): value is Step {
  return isRecord(value) && isText(value.command) && isText(value.text ?? '');
}
