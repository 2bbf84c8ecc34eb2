// The files that go with a board. Each has the board's name, with a mark before the extension.
import type * as vscode from 'vscode';
import { stemOf } from './uris';

export const SAVE_MARK = '.save';
/** Marks the copy of a level that is kept when a game is saved into the level's own file. */
export const ORIGINAL_MARK = '.original';

export function hasMark(uri: vscode.Uri, extension: string, mark: string): boolean {
  return stemOf(uri, extension).endsWith(mark);
}

/** Says whether a board is a level in its own right, and not a save or a kept copy. */
export function isLevel(uri: vscode.Uri, extension: string): boolean {
  return !hasMark(uri, extension, SAVE_MARK) && !hasMark(uri, extension, ORIGINAL_MARK);
}
