// The entry point for the web extension host.
import type * as vscode from 'vscode';
import { activateOn, type Internals } from './activate';

// The bundle for Node hosts takes these from this one. `instanceof UserError` needs both to have the same class.
export * from '../core/user-error';
export { activateOn, deactivate } from './activate';

export function activate(context: vscode.ExtensionContext): Internals | undefined {
  return activateOn({}, context);
}
