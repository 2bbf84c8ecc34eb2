import type * as vscode from 'vscode';
import { stemOf } from './uris';

export { ORIGINAL_SUFFIX, SAVE_SUFFIX } from '../../games/level-names';

/** Says whether a file's name has a suffix before its extension. */
export function hasSuffix(uri: vscode.Uri, extension: string, suffix: string): boolean {
  return stemOf(uri, extension).endsWith(suffix);
}
