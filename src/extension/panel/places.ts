import * as vscode from 'vscode';
import type { GameRecord } from '../../session/record';
import { DISCARDED } from '../workspace/renames';
import { afterRenames, baseName, folderOf, sameUri } from '../workspace/uris';

/** Where a panel's game comes from, and where it is saved to. */
export interface Places {
  readonly uri: vscode.Uri;
  /** False for a board that has no text of its own to follow: a built-in board, or the board of a test. */
  readonly follows: boolean;
  /** Where Save Game writes without asking for a name. */
  readonly saveTo?: vscode.Uri;
}

type StoredPlaces = Pick<GameRecord, keyof Places>;

export function placesIn({ uri, follows, saveTo }: StoredPlaces): Places {
  return {
    uri: vscode.Uri.parse(uri),
    follows,
    saveTo: saveTo === undefined ? undefined : vscode.Uri.parse(saveTo),
  };
}

export function toStrings({ uri, follows, saveTo }: Places): StoredPlaces {
  return { uri: uri.toString(), follows, saveTo: saveTo?.toString() };
}

/** A save follows its folder. If the save alone is renamed, the user is putting it aside, so its old name stays in use. */
export function placesAfterRenames({ uri, follows, saveTo }: Places, event: vscode.FileRenameEvent): Places {
  const renamed = afterRenames(uri, event);
  if (renamed.scheme === DISCARDED)
    return { uri: renamed, follows: false, saveTo: sameUri(saveTo, uri) ? undefined : saveTo };
  if (!saveTo) return { uri: renamed, follows };
  const inRenamedFolder = vscode.Uri.joinPath(afterRenames(folderOf(saveTo), event), baseName(saveTo));
  return { uri: renamed, follows, saveTo: sameUri(saveTo, uri) ? renamed : inRenamedFolder };
}
