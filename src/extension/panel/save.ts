import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import type { GameController } from '../../session/controller';
import { explain, showError } from '../errors';
import { confirm } from '../messages';
import type { Services } from '../services';
import {
  askDestination,
  type Destination,
  inWorkspace,
  mayReplace,
  OUTSIDE_WORKSPACE,
} from '../workspace/destination';
import { baseName, homeOf, relativePath, resolvePath, sameUri, SAVE_MARK, stemOf } from '../workspace/uris';
import type { Places } from './places';

export interface SaveRequest {
  /** Where to save. Without it, the last place is used, or else the user is asked. */
  readonly path?: string | vscode.Uri;
  readonly ask?: boolean;
  /** The console line that asked for the save, if one did. */
  readonly typed?: string;
}

/** The game to save, and what saving it needs. */
interface Saving extends Places, Services {
  readonly controller: GameController;
  undo(): void;
}

/** Saves a game, says in its console what came of it, and returns where it went. A failure changes neither the game nor the old file. */
export async function saveGame(saving: Saving, request: SaveRequest): Promise<vscode.Uri | undefined> {
  const { controller } = saving;
  const { game, play } = controller.history;
  const note = (text: string): unknown => controller.dispatch({ type: 'print', text, note: true });
  const reply = (name: string, saved: boolean): unknown =>
    controller.dispatch({
      type: 'print',
      command: request.typed,
      text: game.messages.saveReply(name, saved),
    });

  // Nothing may play on behind the questions that follow.
  controller.dispatch({ type: 'cancel' });
  if (play.ending) {
    const message = 'A finished game cannot be saved. Undo the last move first.';
    note(message);
    void vscode.window.showWarningMessage(message, 'Undo Move').then((choice) => choice && saving.undo());
    return undefined;
  }

  let name = typeof request.path === 'string' ? request.path : '';
  try {
    const destination = await choose(saving, request);
    if (!destination || !(await agreed(saving, destination))) {
      note('Not saved: you cancelled.');
      return undefined;
    }
    name ||= nameFor(saving, destination.uri);
    const text = controller.history.play.save();
    await (isBoard(saving, destination.uri)
      ? writeBack(saving, text)
      : saving.writer.write(destination.uri, text));
    reply(name, true);
    return destination.uri;
  } catch (error) {
    const reason = explain(error);
    reply(name, false);
    note(reason);
    showError(new UserError(`The game was not saved to '${name}'. ${reason}`));
    return undefined;
  }
}

function isBoard(places: Places, uri: vscode.Uri): boolean {
  return places.follows && sameUri(uri, places.uri);
}

function nameFor(places: Places, uri: vscode.Uri): string {
  const home = homeOf(places.uri);
  return (home && relativePath(home, uri)) ?? uri.path;
}

async function choose(saving: Saving, { path, ask }: SaveRequest): Promise<Destination | undefined> {
  const { uri: board, saveTo } = saving;
  const home = homeOf(board);
  if (path === undefined) {
    if (saveTo && !ask) return { uri: saveTo, fromDialog: false };
    const [extension] = saving.controller.session.game.format.extensions;
    const stem = stemOf(board, extension);
    const fresh = `${stem.endsWith(SAVE_MARK) ? stem : stem + SAVE_MARK}${extension}`;
    return askDestination('Save Game', home, saveTo ? nameFor(saving, saveTo) : fresh);
  }
  const uri = typeof path === 'string' ? resolveTyped(saving, path) : path;
  if (!uri || !(inWorkspace(uri) || isBoard(saving, uri) || sameUri(uri, saveTo)))
    throw new UserError(OUTSIDE_WORKSPACE);
  return { uri, fromDialog: false };
}

/** The board's own name means the board, even if it is untitled and has no folder. */
function resolveTyped({ uri, follows }: Places, path: string): vscode.Uri | undefined {
  if (follows && path === baseName(uri)) return uri;
  const home = homeOf(uri);
  return home && resolvePath(home, path);
}

async function agreed(places: Places, destination: Destination): Promise<boolean> {
  const again = sameUri(destination.uri, places.saveTo);
  if (!isBoard(places, destination.uri)) return mayReplace(destination, again);
  if (again || destination.fromDialog) return true;
  const detail =
    'The board becomes the present position. Undo in its editor brings back the level and this game.';
  return confirm(`Save the game into ${baseName(places.uri)} itself?`, detail, 'Save into Board');
}

async function writeBack({ controller, documents, writer, uri }: Saving, text: string): Promise<void> {
  const forget = controller.session.expectSave(text);
  try {
    await writer.writeThroughEditor(uri, text);
  } catch (error) {
    documents.flush(uri);
    forget();
    throw error;
  }
  documents.flush(uri);
  controller.dispatch({ type: 'textChanged', revision: await documents.read(uri) });
}
