import * as vscode from 'vscode';
import type { DocumentAction } from '../../protocol';

/** Undoes, redoes or saves a painter's document. How that is done depends on the kind of tab. */
export type DocumentActions = Readonly<Record<DocumentAction, () => PromiseLike<unknown>>>;

/** In a custom editor, VS Code's own commands do the work. They act on the active tab, so that must still be this one. */
export function customEditorActions(
  document: vscode.TextDocument,
  tab: vscode.WebviewPanel,
): DocumentActions {
  const run = async (command: string): Promise<unknown> =>
    tab.active ? vscode.commands.executeCommand(command) : undefined;
  return {
    undo: () => run('undo'),
    redo: () => run('redo'),
    save: () => document.save(),
    saveAs: () => run('workbench.action.files.saveAs'),
  };
}
