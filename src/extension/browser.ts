// The entry point for the web extension host.
import type * as vscode from 'vscode';
import { activateOn, type Internals } from './activate';

export { deactivate } from './activate';

export function activate(context: vscode.ExtensionContext): Internals | undefined {
  return activateOn({}, context);
}
