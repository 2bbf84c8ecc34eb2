// Decides where a game is saved, and whether the user must be asked first.
import type * as vscode from 'vscode';
import type { Game } from '../../core/game';
import { UserError } from '../../core/user-error';
import type { Session } from '../../session/session';
import { digestOf } from '../digest';
import { ignoreUserError } from '../errors';
import type { Services } from '../services';
import {
  askDestination,
  completeBoardName,
  type CompleteName,
  type Destination,
  inWorkspace,
  OUTSIDE_WORKSPACE,
} from '../workspace/destination';
import { statOf, textOnDisk, unusedName } from '../workspace/files';
import { nameInUse } from '../workspace/identity';
import { hasSuffix, SAVE_SUFFIX } from '../workspace/name-suffixes';
import { findDocument } from '../workspace/tabs';
import {
  baseName,
  homeOf,
  isOnFileSystem,
  relativePath,
  resolvePath,
  sameUri,
  stemOf,
} from '../workspace/uris';
import type { Places } from './places';

export interface SaveRequest {
  /** Where to save. Without it, the last place is used, or else the user is asked. */
  readonly path?: string | vscode.Uri;
  readonly ask?: boolean;
  /** The console line that asked for the save, if one did. */
  readonly typed?: string;
}

export function isBoard(places: Places, uri: vscode.Uri): boolean {
  return places.follows && sameUri(uri, places.uri);
}

export function nameFor(places: Places, uri: vscode.Uri): string {
  const home = homeOf(places.uri);
  return (home && relativePath(home, uri)) ?? uri.path;
}

/**
 * Gives undefined if the user cancels. A game that has not been saved yet is offered a name that is free.
 * @throws UserError for a path outside the workspace.
 */
export async function chooseDestination(
  places: Places & Services,
  session: Session,
  { path, ask, typed }: SaveRequest,
): Promise<Destination | undefined> {
  const inUse = (uri: vscode.Uri): Promise<vscode.Uri> =>
    nameInUse(places.platform, uri, places.saveTo ? [places.uri, places.saveTo] : [places.uri]);
  if (path !== undefined) {
    const name =
      typed !== undefined && typeof path === 'string' ? await completeTyped(places, session, path) : path;
    const resolved = typeof name === 'string' ? resolveTyped(places, name) : name;
    const uri = resolved && (await inUse(resolved));
    if (!uri || !(inWorkspace(uri) || isBoard(places, uri) || sameUri(uri, places.saveTo)))
      throw new UserError(OUTSIDE_WORKSPACE);
    return { uri, fromDialog: false };
  }
  const saveTo = session.provenance.savedDigest === undefined ? undefined : places.saveTo;
  if (saveTo && !ask) return { uri: saveTo, fromDialog: false };
  const suggestion = saveTo ? nameFor(places, saveTo) : await freshName(places, session.game);
  const complete: CompleteName = (name) => completeSaveName(name, places, session.game);
  const chosen = await askDestination(places.platform, 'Save Game', homeOf(places.uri), suggestion, complete);
  return chosen && { ...chosen, uri: await inUse(chosen.uri) };
}

/** A save that is being continued is offered its own name. */
async function freshName({ uri }: Places, { format }: Game): Promise<string> {
  const [extension] = format.extensions;
  const stem = stemOf(uri, extension);
  if (hasSuffix(uri, extension, SAVE_SUFFIX)) return stem + extension;
  const home = homeOf(uri);
  return home
    ? baseName(await unusedName(home, stem, SAVE_SUFFIX + extension))
    : stem + SAVE_SUFFIX + extension;
}

function completeSaveName(name: string, { uri }: Places, game: Game): string {
  return isOnFileSystem(uri) && name === baseName(uri) ? name : completeBoardName(name, game);
}

/** A name that is typed in the console is completed as one in the box is, unless it names something that is already there. */
async function completeTyped(places: Places, { game }: Session, path: string): Promise<string> {
  const uri = resolveTyped(places, path);
  const exists = uri && (isBoard(places, uri) || (await statOf(uri)));
  return exists ? path : completeBoardName(path, game);
}

/** The board's own name means the board, even if it is untitled and has no folder. */
function resolveTyped({ uri, follows }: Places, path: string): vscode.Uri | undefined {
  if (follows && path === baseName(uri)) return uri;
  const home = homeOf(uri);
  return home && resolvePath(home, path);
}

/** Says whether a file holds exactly what this game last wrote to it, both in its editor and on disk. */
export async function holdsLastSave(
  uri: vscode.Uri,
  { saveTo }: Places,
  { provenance }: Session,
): Promise<boolean> {
  if (!sameUri(uri, saveTo)) return false;
  const document = findDocument(uri);
  const texts = document && (document.isDirty || document.isUntitled) ? [document.getText()] : [];
  if (!document?.isUntitled) texts.push((await textOnDisk(uri).catch(ignoreUserError)) ?? '');
  const digests = await Promise.all(texts.map(digestOf));
  return digests.every((digest) => digest === provenance.savedDigest);
}
