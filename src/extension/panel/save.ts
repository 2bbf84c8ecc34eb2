import * as vscode from 'vscode';
import { saveReply } from '../../core/console';
import { messageOf, UserError } from '../../core/user-error';
import { confirm, showError } from '../messages';
import {
  askDestination,
  type Destination,
  inWorkspace,
  mayReplace,
  OUTSIDE_WORKSPACE,
} from '../workspace/destination';
import { baseName, homeOf, relativePath, resolvePath, sameUri, SAVE_MARK, stemOf } from '../workspace/uris';
import type { FileWriter } from '../workspace/writer';
import type { GamePanel } from './panel';

export interface SaveRequest {
  /** Where to save. Without it, the last place is used, or else the user is asked. */
  readonly path?: string | vscode.Uri;
  readonly ask?: boolean;
  /** The console line that asked for the save, if one did. */
  readonly typed?: string;
}

/** Says in the panel's console what came of it. The game and the old file survive any failure. */
export async function saveGame(panel: GamePanel, writer: FileWriter, request: SaveRequest): Promise<boolean> {
  const { player, session } = panel;
  // Nothing may play on behind the questions that follow.
  player.guide.cancelSearch();
  player.playback.pause();
  if (session.playthrough.play.ending) return refuseFinished(panel);
  let name = typeof request.path === 'string' ? request.path : '';
  try {
    const destination = await choose(panel, request);
    if (!destination || !(await agreed(panel, destination))) {
      player.note('Not saved: you cancelled.');
      return false;
    }
    name ||= nameFor(panel, destination.uri);
    const text = session.playthrough.play.save();
    await (isBoard(panel, destination.uri)
      ? writeBack(panel, writer, text)
      : writer.write(destination.uri, text));
    panel.saveTo = destination.uri;
    player.screen.log.add(request.typed, saveReply(name, true));
    player.screen.update();
    return true;
  } catch (error) {
    player.screen.log.add(request.typed, saveReply(name, false));
    player.note(messageOf(error));
    showError(new UserError(`The game was not saved to '${name}'. ${messageOf(error)}`));
    return false;
  }
}

function refuseFinished(panel: GamePanel): false {
  const message = panel.player.note('A finished game cannot be saved. Undo the last move first.');
  void vscode.window
    .showWarningMessage(message, 'Undo Move')
    .then((choice) => choice && panel.run(() => panel.player.undo()).catch(showError));
  return false;
}

function isBoard(panel: GamePanel, uri: vscode.Uri): boolean {
  return panel.follows && sameUri(uri, panel.uri);
}

function nameFor(panel: GamePanel, uri: vscode.Uri): string {
  const home = homeOf(panel.uri);
  return (home && relativePath(home, uri)) ?? uri.path;
}

async function choose(panel: GamePanel, { path, ask }: SaveRequest): Promise<Destination | undefined> {
  const home = homeOf(panel.uri);
  if (path === undefined) {
    if (panel.saveTo && !ask) return { uri: panel.saveTo, fromDialog: false };
    const { extension } = panel.session.game;
    const stem = stemOf(panel.uri, extension);
    const fresh = `${stem.endsWith(SAVE_MARK) ? stem : stem + SAVE_MARK}${extension}`;
    return askDestination('Save Game', home, panel.saveTo ? nameFor(panel, panel.saveTo) : fresh);
  }
  const uri =
    typeof path !== 'string'
      ? path
      : path === baseName(panel.uri) && panel.follows
        ? panel.uri
        : home && resolvePath(home, path);
  if (!uri || !(inWorkspace(uri) || isBoard(panel, uri) || sameUri(uri, panel.saveTo)))
    throw new UserError(OUTSIDE_WORKSPACE);
  return { uri, fromDialog: false };
}

async function agreed(panel: GamePanel, destination: Destination): Promise<boolean> {
  const again = sameUri(destination.uri, panel.saveTo);
  if (!isBoard(panel, destination.uri)) return mayReplace(destination, again);
  const detail =
    'The board becomes the present position. Undo in its editor brings back the level and this game.';
  return (
    again ||
    destination.fromDialog ||
    confirm(`Save the game into ${baseName(panel.uri)} itself?`, detail, 'Save into Board')
  );
}

async function writeBack(panel: GamePanel, writer: FileWriter, text: string): Promise<void> {
  const forget = panel.session.expectSave(text);
  try {
    await writer.writeThroughEditor(panel.uri, text);
  } catch (error) {
    await panel.reread();
    forget();
    throw error;
  }
  await panel.reread();
}
