// Gets a game ready for its panel: the one that was stored, or else a new one.

import * as vscode from 'vscode';
import type { Task } from '../../core/task';
import { messageOf, UserError } from '../../core/user-error';
import { resume, type Stored } from '../../session/record';
import type { Session } from '../../session/session';
import { plainText } from '../messages';
import { runTask } from '../scheduling';
import { currentText } from '../workspace/files';
import { baseName } from '../workspace/uris';
import { startSession } from './boards';
import type { Store } from './store';

/** A game, and where it comes from and goes to. */
export interface Setup {
  readonly key: string;
  readonly uri: vscode.Uri;
  readonly follows: boolean;
  readonly session: Session;
  readonly saveTo?: vscode.Uri;
}

/** A board can have a stored game and no panel, if its tab has not been shown since the window was reloaded. */
export async function setUp(store: Store, uri: vscode.Uri, fixed?: Task<Session>): Promise<Setup> {
  const key = await store.keyOf(uri);
  const stored = key && (await storedSetup(store, key));
  if (stored) return stored;
  try {
    const session = await (fixed ? runTask(fixed) : startSession(uri));
    return { key: store.newKey(), uri, follows: !fixed, session };
  } catch (error) {
    throw error instanceof UserError
      ? new UserError(`${baseName(uri)} cannot be played. ${error.message}`)
      : error;
  }
}

/** A record that cannot be used is dropped, and the user is told why. */
export async function storedSetup(store: Store, key: string): Promise<Setup | undefined> {
  try {
    const stored = await store.load(key);
    if (!stored) return undefined;
    const saveTo = stored.saveTo === undefined ? undefined : vscode.Uri.parse(stored.saveTo);
    const session = await runTask(resume(await withTexts(stored)));
    return { key, uri: vscode.Uri.parse(stored.uri), follows: stored.follows, session, saveTo };
  } catch (error) {
    store.remove(key);
    void vscode.window.showWarningMessage(
      plainText(`A game could not be restored, and starts again. ${messageOf(error)}`),
    );
    return undefined;
  }
}

/** If the stored copy of a board is gone, as when a folder becomes a workspace, the board's own file stands in. */
async function withTexts(stored: Stored<string | undefined>): Promise<Stored<string>> {
  return {
    ...stored,
    text: stored.text ?? (await currentText(vscode.Uri.parse(stored.uri))),
    shelf: stored.shelf.flatMap(({ text, progress }) => (text === undefined ? [] : { text, progress })),
  };
}
