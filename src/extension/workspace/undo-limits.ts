// VS Code's Save As opens its target, and fills it by an ordinary edit. Undoing that edit would empty the board,
// or turn it into the file that it replaced. No API can clear an undo history, so such an undo is redone at once.
import * as vscode from 'vscode';
import { smallestEdit } from '../../core/text/edits';
import { kindByName } from '../../games/files';
import { inBackground } from '../errors';
import { Queue } from '../queue';
import type { Documents } from './documents';
import { toWorkspaceEdit } from './edits';
import { activeFile, groupShowing } from './tabs';
import { withoutSpaces } from './renames';
import { baseName, sameUri } from './uris';

interface Limit {
  /** What the file held before Save As wrote the board into it. */
  readonly replaced: string;
  /** The board as Save As wrote it, without its spaces. */
  readonly written: string;
  /** The text before the change that is being looked at. */
  previous: string;
}

/** Stops Undo at the moment when Save As wrote a board. */
export class UndoLimits implements vscode.Disposable {
  /** The text that each document was opened with, until it is first saved. */
  private readonly openedWith: WeakMap<vscode.TextDocument, string> = new WeakMap();
  /** These go by URI, since a file's undo history outlasts its tab. */
  private readonly limits: Map<string, Limit> = new Map();
  private readonly repairs: Queue = new Queue();
  private readonly subscriptions: vscode.Disposable = vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument((document) => this.noteOpen(document)),
    vscode.workspace.onDidSaveTextDocument((document) => this.noteSave(document)),
    vscode.workspace.onDidChangeTextDocument((event) => this.check(event)),
  );

  constructor(private readonly documents: Documents) {}

  /** Waits until an undo that went too far has been redone. */
  settled(): Promise<void> {
    return this.repairs.add(() => undefined);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private noteOpen(document: vscode.TextDocument): void {
    const { uri, languageId, version } = document;
    const mayBeBoard = languageId === 'plaintext' || kindByName(baseName(uri), languageId);
    if (mayBeBoard && version === 1) this.openedWith.set(document, document.getText());
  }

  /** Save As shows by a file that is saved before it has a tab, with the text of another open board. */
  private noteSave(saved: vscode.TextDocument): void {
    const replaced = this.openedWith.get(saved);
    this.openedWith.delete(saved);
    if (replaced === undefined || replaced === saved.getText() || groupShowing(saved.uri)) return;
    if (this.documents.revisionOf(saved).kind?.holds !== 'board') return;
    const written = withoutSpaces(saved.getText());
    const isSource = (other: vscode.TextDocument): boolean =>
      other !== saved && withoutSpaces(other.getText()) === written;
    if (vscode.workspace.textDocuments.some(isSource))
      this.limits.set(saved.uri.toString(), { replaced, written, previous: saved.getText() });
  }

  private check({ document, reason }: vscode.TextDocumentChangeEvent): void {
    const limit = this.limits.get(document.uri.toString());
    if (!limit) return;
    const { previous, replaced, written } = limit;
    limit.previous = document.getText();
    if (reason !== vscode.TextDocumentChangeReason.Undo || limit.previous !== replaced) return;
    if (withoutSpaces(previous) === written)
      inBackground(this.repairs.add(() => restore(document, replaced, previous)));
  }
}

/** Redo keeps the later steps of the history, but acts only on the active tab. */
async function restore(document: vscode.TextDocument, undone: string, wanted: string): Promise<void> {
  if (document.getText() === undone && sameUri(activeFile(), document.uri))
    await vscode.commands.executeCommand('redo');
  if (document.getText() === undone)
    await vscode.workspace.applyEdit(toWorkspaceEdit(document, smallestEdit(undone, wanted)));
}
