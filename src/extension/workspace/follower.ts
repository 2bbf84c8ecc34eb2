import * as vscode from 'vscode';
import { immediately, type Task } from '../../core/task';
import { messageOf } from '../../core/user-error';
import { Debounce, Latest, Queue, runTask, typingPause } from '../scheduling';
import { openDocument, statOf } from './files';
import { currentRevision, type Revision, revisionOf } from './revision';
import { folderOf, isStored, sameUri } from './uris';

/**
 * Watchers miss changes: just after they start, when a whole folder goes, on network drives, and in
 * file systems that have none. So a file that is in view is also looked at this often.
 */
const POLL_MS = 2000;
/** The stamp of a file that is not there. */
const MISSING = '';

export interface FileListener {
  /** The task is run in slices, and is dropped if the text changes again first. */
  changed(revision: Revision): Task<void>;
  lost(why: string): void;
  isInView(): boolean;
}

/** Follows one file's text, in its editor while it has one and on disk otherwise. It never holds a document, which goes stale. */
export class FileFollower implements vscode.Disposable {
  private readonly subscriptions: vscode.Disposable[];
  private readonly typing: Debounce = new Debounce(() => this.reportTyping());
  private readonly reads: Queue = new Queue();
  private readonly reports: Latest = new Latest();
  private nextRead: Promise<void> | undefined;
  private reporting: Promise<void> | undefined;
  private edits: number = 0;
  /** The file's time and size when it was last read. Undefined if the next poll must read it again. */
  private stamp: string | undefined;
  private disposed: boolean = false;

  constructor(
    private readonly uri: vscode.Uri,
    private readonly listener: FileListener,
  ) {
    const reread = (changed: vscode.Uri): void => {
      if (sameUri(changed, uri)) void this.read();
    };
    this.subscriptions = [
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length === 0 || !sameUri(document.uri, uri)) return;
        this.edits++;
        this.reports.cancel();
        this.typing.schedule(typingPause(document.lineCount));
      }),
      // Closing without saving takes the text back to what is on disk.
      vscode.workspace.onDidCloseTextDocument((document) => reread(document.uri)),
    ];
    if (!isStored(uri)) return;
    // The file's own name could be read as a glob, so the whole folder is watched.
    const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folderOf(uri), '*'));
    const poll = setInterval(() => void this.poll(), POLL_MS);
    this.subscriptions.push(
      watcher,
      watcher.onDidChange(reread),
      watcher.onDidCreate(reread),
      watcher.onDidDelete(reread),
      new vscode.Disposable(() => clearInterval(poll)),
    );
  }

  /** Waits until the listener has taken in all that was typed, and the last text that `read` fetched. */
  async caughtUp(): Promise<void> {
    for (this.typing.flush(); this.reporting; this.typing.flush()) await this.reporting;
  }

  /** Fetches the text, and sets the listener to work on it. Calls that have to wait share one fetch. */
  read(): Promise<void> {
    return (this.nextRead ??= this.reads.add(async () => {
      this.nextRead = undefined;
      if (!this.disposed) await this.fetch();
    }));
  }

  dispose(): void {
    this.disposed = true;
    this.reports.cancel();
    this.typing.cancel();
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private async fetch(): Promise<void> {
    const { edits } = this;
    const stamp = await this.takeStamp();
    const outcome = await currentRevision(this.uri).catch(messageOf);
    const agrees = typeof outcome === 'string' ? stamp === MISSING : stamp !== MISSING;
    this.stamp = agrees ? stamp : undefined;
    // Typing since then is newer, and is reported by itself.
    if (this.disposed || this.edits !== edits) return;
    if (typeof outcome !== 'string') return this.report(immediately(outcome));
    this.reports.cancel();
    this.listener.lost(outcome);
  }

  private async poll(): Promise<void> {
    if (this.listener.isInView() && (await this.takeStamp()) !== this.stamp) await this.read();
  }

  private async takeStamp(): Promise<string> {
    const stat = isStored(this.uri) ? await statOf(this.uri) : undefined;
    return stat ? `${stat.mtime} ${stat.size}` : MISSING;
  }

  private reportTyping(): void {
    const document = openDocument(this.uri);
    if (document) this.report(revisionOf(document));
  }

  private report(revision: Task<Revision>): void {
    const { listener } = this;
    function* tell(): Task<void> {
      yield* listener.changed(yield* revision);
    }
    const reporting = runTask(tell(), this.reports.begin()).finally(() => {
      if (this.reporting === reporting) this.reporting = undefined;
    });
    this.reporting = reporting;
  }
}
