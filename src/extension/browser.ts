// The entry point for the web extension host.

import type * as vscode from 'vscode';
import { type Internals, start } from './start';

export function activate(context: vscode.ExtensionContext): Internals | undefined {
  return start(context, {});
}
