import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import type { GameController } from '../../session/controller';
import type { Session } from '../../session/session';
import { digestOf } from '../digest';
import { explain, ignoreUserError, showError } from '../errors';
import { confirm } from '../messages';
import type { Services } from '../services';
import { hasSuffix, ORIGINAL_SUFFIX, SAVE_SUFFIX } from '../workspace/name-suffixes';
import { type Destination, mayReplace } from '../workspace/destination';
import { deleteFile, textOnDisk, unusedName } from '../workspace/files';
import { findDocument } from '../workspace/tabs';
import { baseName, folderOf, isOnFileSystem, sameUri, stemOf } from '../workspace/uris';
import { isSave, rememberSave } from './levels';
import type { Places } from './places';
import { chooseDestination, holdsLastSave, isBoard, nameFor, type SaveRequest } from './save-destination';

/** The game to save, and what saving it needs. */
interface Saving extends Places, Services {
  readonly controller: GameController;
  /** Returns the session of the panel that follows a file, if one does. */
  sessionOn(uri: vscode.Uri): Session | undefined;
}

/** Saves a game, says in its console what came of it, and returns where it went. A failure changes neither the game nor the old file. */
export async function saveGame(saving: Saving, request: SaveRequest): Promise<vscode.Uri | undefined> {
  const { controller } = saving;
  const { session } = controller;
  const note = (text: string): unknown => controller.dispatch({ type: 'print', text, note: true });
  const reply = (name: string, saved: boolean): unknown =>
    controller.dispatch({
      type: 'print',
      command: request.typed,
      text: session.game.messages.saveReply(name, saved),
    });

  // Nothing may play on behind the questions that follow.
  controller.dispatch({ type: 'cancel' });
  if (session.history.play.ending) {
    note('A finished game cannot be saved. Undo the last move first.');
    return undefined;
  }

  if (session.source?.request) {
    note(`This maze cannot be saved yet. ${session.source.request}`);
    return undefined;
  }

  let name = typeof request.path === 'string' ? request.path : '';
  try {
    const destination = await chooseDestination(saving, session, request);
    if (session.source && destination && sameUri(destination.uri, saving.uri))
      throw new UserError('It is the maze that was imported, which is never changed. Choose another name.');
    const agreement = destination && (await agreeOn(saving, destination));
    if (!destination || !agreement) {
      note('Not saved: you cancelled.');
      return undefined;
    }
    name ||= nameFor(saving, destination.uri);
    const copy = agreement.keeps ? await keepCopy(saving) : undefined;
    try {
      await write(saving, destination.uri, session.history.play.save());
    } catch (error) {
      await copy?.remove();
      throw error;
    }
    reply(name, true);
    if (request.typed && !name.toLowerCase().endsWith(baseName(destination.uri).toLowerCase()))
      note(`The file is ${nameFor(saving, destination.uri)}.`);
    if (copy) note(`The ${agreement.keeps} is kept as ${baseName(copy.uri)}.`);
    return destination.uri;
  } catch (error) {
    const reason = explain(error);
    reply(name, false);
    note(reason);
    showError(new UserError(`The game was not saved to '${name}'. ${reason}`));
    return undefined;
  }
}

/** The user's leave to write. `keeps` says what the board's file holds, if a copy of that must be kept. */
interface Agreement {
  readonly keeps?: 'level' | 'earlier save';
}

/** Asks, unless the file is new or holds exactly what this game last wrote. Gives undefined if the user says no. */
async function agreeOn(saving: Saving, destination: Destination): Promise<Agreement | undefined> {
  const { session } = saving.controller;
  const { uri, fromDialog } = destination;
  if (await holdsLastSave(uri, saving, session)) return {};
  if (!isBoard(saving, uri)) {
    const hasChanged = sameUri(uri, saving.saveTo) && session.provenance.savedDigest !== undefined;
    const why = hasChanged ? 'It has changed since this game was saved to it.' : undefined;
    return (await mayReplace(destination, why)) ? {} : undefined;
  }
  const revision = await saving.documents.read(uri).catch(ignoreUserError);
  const held = revision && (await isSave(saving, uri, revision)) ? 'earlier save' : 'level';
  const keeps = hasSuffix(uri, session.game.format.extensions[0], SAVE_SUFFIX) ? undefined : held;
  const detail = keeps
    ? `The board becomes the present position. A copy of the ${keeps} is kept beside it.`
    : 'The position that is saved in it is replaced.';
  if (
    !fromDialog &&
    !(await confirm(`Save the game into ${baseName(uri)} itself?`, detail, 'Save into Board'))
  )
    return undefined;
  return { keeps };
}

/** Copies the board's text, since the editor's undo does not outlast the window. An equal copy is used again. */
async function keepCopy({
  uri,
  documents,
  writer,
  controller,
}: Saving): Promise<{ uri: vscode.Uri; remove(): Promise<void> } | undefined> {
  const text = await documents.text(uri).catch(ignoreUserError);
  if (text === undefined) return undefined;
  const nothing = (): Promise<void> => Promise.resolve();
  if (!isOnFileSystem(uri)) {
    const copy = await vscode.workspace.openTextDocument({
      language: findDocument(uri)?.languageId,
      content: text,
    });
    return { uri: copy.uri, remove: nothing };
  }
  const stem = stemOf(uri, controller.session.game.format.extensions[0]);
  const ending = ORIGINAL_SUFFIX + baseName(uri).slice(stem.length);
  const usual = vscode.Uri.joinPath(folderOf(uri), stem + ending);
  if ((await textOnDisk(usual).catch(ignoreUserError)) === text) return { uri: usual, remove: nothing };
  const copy = await unusedName(folderOf(uri), stem, ending);
  await writer.write(copy, text);
  return { uri: copy, remove: () => deleteFile(copy) };
}

/** A panel that follows the file, this one or another, goes on from the save and does not replay its moves on it. */
async function write(saving: Saving, uri: vscode.Uri, text: string): Promise<void> {
  const { controller, documents, writer } = saving;
  const forget = saving.sessionOn(uri)?.expectSave(text);
  try {
    await (isBoard(saving, uri) ? writer.writeThroughEditor(uri, text) : writer.write(uri, text, 'granted'));
  } catch (error) {
    documents.flush(uri);
    forget?.();
    throw error;
  }
  documents.flush(uri);
  if (isBoard(saving, uri)) controller.dispatch({ type: 'textChanged', revision: await documents.read(uri) });
  const savedDigest = await digestOf(text);
  controller.session.provenance = { ...controller.session.provenance, savedDigest };
  await rememberSave(saving, uri, text);
}
