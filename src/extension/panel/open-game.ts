// Gets a game ready for its panel: the one that was stored, or else a new one.
import * as vscode from 'vscode';
import { freshSeed } from '../../clock';
import { type Game, newOptions } from '../../core/game';
import { UserError } from '../../core/user-error';
import { notationsFor } from '../../notations/sources';
import { contentIn, type GameRecord, resume } from '../../session/record';
import { atStart, Session } from '../../session/session';
import { explain, ignoreUserError } from '../errors';
import { plainText } from '../messages';
import type { Services } from '../services';
import { choicesOf } from '../settings';
import { baseName } from '../workspace/uris';
import { type Places, placesIn } from './places';

export interface OpenGame {
  readonly key: string;
  readonly places: Places;
  readonly session: Session;
}

/**
 * Starts a game on a file. With `fixed`, that session is played in place of the file's text.
 * @throws UserError if the file holds no board that can be played.
 */
export async function newGame(
  { documents, store }: Services,
  uri: vscode.Uri,
  fixed?: Session,
): Promise<OpenGame> {
  try {
    const session = fixed ?? Session.begin(baseName(uri), await documents.read(uri), freshSeed(), choicesOf);
    return { key: await store.newKey(), places: { uri, follows: !fixed }, session };
  } catch (error) {
    throw error instanceof UserError
      ? new UserError(`${baseName(uri)} cannot be played. ${error.message}`)
      : error;
  }
}

/** Starts a game on the built-in board. */
export function defaultGame(game: Game): { uri: vscode.Uri; session: Session } {
  const name = `default${game.format.extensions[0]}`;
  const session = Session.restore(game, name, {
    text: game.format.defaultBoard,
    progress: atStart(newOptions(game, freshSeed(), choicesOf(game))),
  });
  return { uri: vscode.Uri.from({ scheme: 'maze-default', path: `/${name}` }), session };
}

/** If a record cannot be used, the user is told why. The record stays in the store. */
export async function storedGame(
  { store }: Services,
  key: string | undefined,
): Promise<OpenGame | undefined> {
  const entry = key === undefined ? undefined : await store.get(key);
  if (key === undefined || !entry) return undefined;
  try {
    if (!entry.record) throw entry.error;
    const notations = await notationsFor(contentIn(entry.record) ?? '');
    return { key, places: placesIn(entry.record), session: resume(entry.record, notations) };
  } catch (error) {
    void vscode.window.showWarningMessage(
      plainText(`A game could not be restored, and starts again. ${explain(error)}`),
    );
    return undefined;
  }
}

export function canResume(record: GameRecord): boolean {
  try {
    resume(record);
    return true;
  } catch (error) {
    ignoreUserError(error);
    return false;
  }
}
