// The entry point for extension hosts that run on Node.
import type * as vscode from 'vscode';
import { localProgram } from '../node/local-program';
import { isReadOnly, isSameFile, writeAtomic } from '../node/files';
import { markSubmissions, reviewMarks } from '../marking';
import { activateOn, type Internals } from './activate';

export { deactivate } from './activate';

export function activate(context: vscode.ExtensionContext): Internals | undefined {
  return activateOn(
    {
      writeLocalFile: writeAtomic,
      isLocalFileReadOnly: isReadOnly,
      isSameLocalFile: isSameFile,
      localProgram,
      homeFolder: process.env.USERPROFILE ?? process.env.HOME,
      python: process.platform === 'win32' ? 'python' : 'python3',
      markSubmissions,
      reviewMarks,
    },
    context,
  );
}
