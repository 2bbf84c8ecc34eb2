// The entry point for the web extension host.

import type * as vscode from 'vscode';
import { start } from './activate';
import type { Features } from './features';

export function activate(context: vscode.ExtensionContext): Features | undefined {
  return start(context, {});
}
