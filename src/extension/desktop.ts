// The entry point for extension hosts that run on Node.

import type * as vscode from 'vscode';
import { isReadOnly, writeAtomic } from '../node/files';
import { start } from './activate';
import type { Features } from './features';

export function activate(context: vscode.ExtensionContext): Features | undefined {
  return start(context, {
    writeLocalFile: writeAtomic,
    isLocalFileReadOnly: isReadOnly,
    externalProgram: async (command, limits) =>
      (await import('../node/external-program')).externalProgram(command, limits),
  });
}
