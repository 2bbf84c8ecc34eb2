import * as vscode from 'vscode';
import { CancelPrevious } from '../../core/cancel-previous';
import type { Revision } from '../../games/files';
import type { TextChange } from '../../session/session';
import { explain, inBackground } from '../errors';
import type { Documents } from './documents';
import { statOf } from './files';
import { findDocument } from './tabs';
import { folderOf, isOnFileSystem, sameUri } from './uris';

/**
 * VS Code's watchers miss changes: just after they start, when a whole folder goes, on network drives,
 * and in file systems that have none. So a file that is in view is also polled at this interval.
 */
const POLL_MS = 2000;

export interface BoardListener {
  changed(change: TextChange): void;
  lost(reason: string): void;
  isInView(): boolean;
}

/** Follows one file's text, in its editor and on disk. It holds no document, since a closed one goes stale. */
export class BoardWatcher implements vscode.Disposable {
  private readonly subscriptions: vscode.Disposable[];
  private readonly reads: CancelPrevious = new CancelPrevious();
  /** The file's time and size when it was last read. Undefined makes the next poll read it again. */
  private stamp: string | undefined;
  /** What the file held when it was last read, or saved from its editor. */
  private savedText: string | undefined;

  constructor(
    private readonly uri: vscode.Uri,
    private readonly documents: Documents,
    private readonly listener: BoardListener,
  ) {
    const reread = (changed: vscode.Uri): void => {
      if (sameUri(changed, uri)) inBackground(this.read());
    };
    this.subscriptions = [
      documents.onDidEdit((document) => {
        if (!sameUri(document.uri, uri)) return;
        this.reads.cancel();
        this.report(documents.revisionOf(document));
      }),
      vscode.workspace.onDidSaveTextDocument((document) => {
        if (sameUri(document.uri, uri)) this.savedText = document.getText();
      }),
      // Closing without saving takes the text back to what is on disk.
      vscode.workspace.onDidCloseTextDocument((document) => reread(document.uri)),
    ];
    reread(uri);
    if (!isOnFileSystem(uri)) return;

    // The file's own name could be taken for a glob, so the whole folder is watched.
    const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folderOf(uri), '*'));
    // A poll waits for the last one. On a slow drive, each would otherwise cancel the read of the one before.
    let isPolling = false;
    const poll = setInterval(() => {
      if (isPolling) return;
      isPolling = true;
      inBackground(this.poll().finally(() => (isPolling = false)));
    }, POLL_MS);
    this.subscriptions.push(
      watcher,
      watcher.onDidChange(reread),
      watcher.onDidCreate(reread),
      watcher.onDidDelete(reread),
      new vscode.Disposable(() => clearInterval(poll)),
    );
  }

  /** Reads the file and tells the listener, unless newer text arrives first. */
  async read(): Promise<void> {
    const signal = this.reads.begin();
    const stamp = await this.takeStamp();
    const result = await this.documents.read(this.uri).catch(explain);
    if (signal.aborted) return;
    // The file may have come or gone between the stamp and the read.
    const stampIsRight = (typeof result === 'string') === (stamp === '');
    this.stamp = stampIsRight ? stamp : undefined;
    if (typeof result === 'string') this.listener.lost(result);
    else this.report(result);
  }

  dispose(): void {
    this.reads.cancel();
    vscode.Disposable.from(...this.subscriptions.splice(0)).dispose();
  }

  private report(revision: Revision): void {
    const isSaved = isOnFileSystem(this.uri) && !findDocument(this.uri)?.isDirty;
    this.listener.changed({ revision, isRewritten: isSaved && revision.text !== this.savedText });
    if (isSaved) this.savedText = revision.text;
  }

  private async poll(): Promise<void> {
    const hasChanged = this.listener.isInView() && (await this.takeStamp()) !== this.stamp;
    if (hasChanged && this.subscriptions.length > 0) await this.read();
  }

  /** A missing file has the empty stamp. */
  private async takeStamp(): Promise<string> {
    const stat = isOnFileSystem(this.uri) ? await statOf(this.uri) : undefined;
    return stat ? `${stat.mtime} ${stat.size}` : '';
  }
}
