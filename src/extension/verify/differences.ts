import type * as vscode from 'vscode';
import { baseName, folderOf } from '../workspace/uris';

/** The folder in which Verify My Program keeps the differences that it has found. */
export const KEPT_IN = 'maze-differences';

export function isKeptDifference(test: vscode.Uri): boolean {
  return baseName(folderOf(test)) === KEPT_IN;
}
