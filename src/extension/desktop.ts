// The entry point for extension hosts that run on Node.

import type * as vscode from 'vscode';
import { isReadOnly, writeWhole } from '../node/files';
import type { Features } from './features';
import { start } from './start';

export function activate(context: vscode.ExtensionContext): Features | undefined {
  return start(context, {
    writeLocalFile: writeWhole,
    isLocalFileReadOnly: isReadOnly,
    outsideProgram: async (command, limits) =>
      (await import('../node/outside')).outsideProgram(command, limits),
  });
}
