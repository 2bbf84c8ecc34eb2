// Turns the engine's edits into the editor's.
import * as vscode from 'vscode';
import type { Edit } from '../../core/text/edits';
import { withLineBreak } from '../../core/text/lines';

export function withLineBreaksOf(document: vscode.TextDocument, text: string): string {
  return withLineBreak(text, document.eol === vscode.EndOfLine.CRLF ? '\r\n' : '\n');
}

export function toTextEdits(document: vscode.TextDocument, edits: readonly Edit[]): vscode.TextEdit[] {
  return edits.map(({ start, end, text }) =>
    vscode.TextEdit.replace(new vscode.Range(document.positionAt(start), document.positionAt(end)), text),
  );
}

/** One step of the editor's undo. */
export function toWorkspaceEdit(document: vscode.TextDocument, edits: readonly Edit[]): vscode.WorkspaceEdit {
  const edit = new vscode.WorkspaceEdit();
  edit.set(document.uri, toTextEdits(document, edits));
  return edit;
}
