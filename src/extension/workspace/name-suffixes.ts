// A save and a kept original have the board's name, with a suffix before the extension.
import type * as vscode from 'vscode';
import { stemOf } from './uris';

export const SAVE_SUFFIX = '.save';
/** The suffix of the copy of a level that is kept when a game is saved into the level's own file. */
export const ORIGINAL_SUFFIX = '.original';

export function hasSuffix(uri: vscode.Uri, extension: string, suffix: string): boolean {
  return stemOf(uri, extension).endsWith(suffix);
}

/** Says whether a board is a level in its own right, and not a save or a kept copy. */
export function isLevel(uri: vscode.Uri, extension: string): boolean {
  return !hasSuffix(uri, extension, SAVE_SUFFIX) && !hasSuffix(uri, extension, ORIGINAL_SUFFIX);
}
