// The form in which a panel's game is kept between windows.

import { isCount, isListOf, isRecord, isText } from '../core/guards';
import type { Progress, Step } from '../core/history';
import { isSeed } from '../core/random';
import type { Task } from '../core/task';
import { UserError } from '../core/user-error';
import { gameWithId } from '../games';
import { Session, type Snapshot } from './session';

export const STORED_VERSION = 1;

/** A board's text, or the name of the file that holds a long one. */
export type StoredText = string | { readonly file: string };

export interface Stored<Text = StoredText> extends Snapshot<Text> {
  readonly version: typeof STORED_VERSION;
  readonly uri: string;
  /** False for a board that has no text of its own to follow. */
  readonly follows: boolean;
  readonly game: string;
  readonly seedRules?: number;
  readonly name: string;
  readonly shelf: readonly Snapshot<Text>[];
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

export function textsOf<Text>(stored: Stored<Text>): Text[] {
  return [stored, ...stored.shelf].map(({ text }) => text);
}

export async function convertTexts<From, To>(
  stored: Stored<From>,
  convert: (text: From) => To | Promise<To>,
): Promise<Stored<To>> {
  const [text, ...shelved] = await Promise.all(textsOf(stored).map((own) => Promise.resolve(convert(own))));
  return {
    ...stored,
    text,
    shelf: stored.shelf.map(({ progress }, index) => ({ text: shelved[index], progress })),
  };
}

/** Throws a `UserError` if the game cannot be played again as it was. */
export function* resume(stored: Stored<string>): Task<Session> {
  const game = gameWithId(stored.game);
  if (!game || game.seedRules !== stored.seedRules) throw new UserError('It was played under other rules.');
  const session = yield* Session.restore(game, stored.name, stored);
  session.shelf = stored.shelf;
  return session;
}

function isSnapshot(value: unknown): value is Snapshot<StoredText> {
  return isRecord(value) && isStoredText(value.text) && isProgress(value.progress);
}

function isStoredText(value: unknown): value is StoredText {
  return isText(value) || (isRecord(value) && isText(value.file) && /^[\w-]+$/.test(value.file));
}

function isProgress(value: unknown): value is Progress {
  return (
    isRecord(value) &&
    isSeed(value.seed) &&
    isCount(value.held) &&
    isListOf(value.done, isText) &&
    isListOf(value.ahead, isStep)
  );
}

function isStep(value: unknown): value is Step {
  return isRecord(value) && isText(value.command) && isText(value.text ?? '');
}
