// The entry point for the web extension host.

import type * as vscode from 'vscode';
import type { Features } from './features';
import { start } from './start';

export function activate(context: vscode.ExtensionContext): Features | undefined {
  return start(context, {});
}
