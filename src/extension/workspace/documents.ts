import * as vscode from 'vscode';
import { readAny, type Revision } from '../../games/files';
import { Debounce } from '../debounce';
import { textOnDisk } from './files';
import { findDocument, groupShowing } from './tabs';
import { baseName, sameUri } from './uris';

/** Reads boards for all features. Each version of a document is read once, however many features ask. */
export class Documents implements vscode.Disposable {
  private readonly revisions: WeakMap<vscode.TextDocument, { state: string; revision: Revision }> =
    new WeakMap();
  private readonly typing: Map<vscode.TextDocument, Debounce> = new Map();
  private readonly edits: vscode.EventEmitter<vscode.TextDocument> = new vscode.EventEmitter();
  /** Fires for a document that has changed, once the typing has paused. */
  readonly onDidEdit: vscode.Event<vscode.TextDocument> = this.edits.event;
  private readonly subscription: vscode.Disposable = vscode.workspace.onDidChangeTextDocument(
    ({ document, contentChanges }) => {
      if (contentChanges.length > 0) this.waitForPause(document);
    },
  );

  /** Returns the text as the editor shows it. Features that point into a document, or edit it, use this. */
  revisionOf(document: vscode.TextDocument): Revision {
    const state = `${document.version} ${document.languageId}`;
    const known = this.revisions.get(document);
    if (known?.state === state) return known.revision;
    const revision = revise(document.uri, document.getText(), document.languageId);
    this.revisions.set(document, { state, revision });
    return revision;
  }

  /**
   * Returns a file's unsaved text if it has any, and else the text on disk. An open document can lag behind its file.
   * @throws UserError if the file cannot be read.
   */
  async text(uri: vscode.Uri): Promise<string> {
    // After a reload, an untitled document is not open until its tab is shown.
    const isDormant = uri.scheme === 'untitled' && !findDocument(uri) && groupShowing(uri);
    const document = isDormant ? await vscode.workspace.openTextDocument(uri) : findDocument(uri);
    return document && (document.isDirty || document.isUntitled) ? document.getText() : textOnDisk(uri);
  }

  /** Reads what `text` returns. */
  async read(uri: vscode.Uri): Promise<Revision> {
    const text = await this.text(uri);
    const document = findDocument(uri);
    return document?.getText() === text ? this.revisionOf(document) : revise(uri, text, document?.languageId);
  }

  /** Fires `onDidEdit` now, if it is waiting for a pause in this file's typing. */
  flush(uri: vscode.Uri): void {
    for (const [document, pause] of this.typing) if (sameUri(document.uri, uri)) pause.flush();
  }

  dispose(): void {
    for (const pause of this.typing.values()) pause.cancel();
    vscode.Disposable.from(this.subscription, this.edits).dispose();
  }

  private waitForPause(document: vscode.TextDocument): void {
    const pause =
      this.typing.get(document) ??
      new Debounce(() => {
        this.typing.delete(document);
        if (!document.isClosed) this.edits.fire(document);
      });
    this.typing.set(document, pause);
    pause.schedule(typingPause(this.revisions.get(document)?.revision.text.length ?? 0));
  }
}

function revise(uri: vscode.Uri, text: string, languageId: string | undefined): Revision {
  return { text, ...readAny(baseName(uri), text, languageId) };
}

/** A longer text takes longer to read, so it waits for a longer pause. Several megabytes cannot be read between two keys. */
function typingPause(length: number): number {
  if (length < 20_000) return 60;
  return length < 2_000_000 ? 250 : 1500;
}
