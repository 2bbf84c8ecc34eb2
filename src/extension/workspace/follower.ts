import * as vscode from 'vscode';
import { finish, type Task } from '../../engine/task';
import { messageOf } from '../../engine/words';
import { Debounce, Latest, runTask, typingPause } from '../scheduling';
import { currentText, openDocument } from './files';
import { folderOf, isStored, sameUri } from './uris';

export interface FileListener {
  /** The task is run in slices, and is dropped if the text changes again first. */
  changed(text: string, language: string | undefined): Task<void>;
  lost(why: string): void;
}

/** Follows one file's text, in its editor while it has one and on disk otherwise. It never holds a document, which goes stale. */
export class FileFollower implements vscode.Disposable {
  private readonly subscriptions: vscode.Disposable[];
  private readonly reads: Latest = new Latest();
  private readonly typing: Debounce = new Debounce(() => this.readDocument());

  private reporting: Task<void> | undefined;

  constructor(
    private readonly uri: vscode.Uri,
    private readonly listener: FileListener,
  ) {
    const reread = (changed: vscode.Uri): void => {
      if (sameUri(changed, uri)) void this.read();
    };
    this.subscriptions = [
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length > 0 && sameUri(document.uri, uri))
          this.typing.schedule(typingPause(document.lineCount));
      }),
      // Closing without saving takes the text back to what is on disk.
      vscode.workspace.onDidCloseTextDocument((document) => reread(document.uri)),
    ];
    if (!isStored(uri)) return;
    // The file's own name could be read as a glob, so the whole folder is watched.
    const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folderOf(uri), '*'));
    this.subscriptions.push(
      watcher,
      watcher.onDidChange(reread),
      watcher.onDidCreate(reread),
      watcher.onDidDelete(reread),
    );
  }

  /** Reports at once any typing that is still being waited out. */
  flush(): void {
    this.typing.flush();
    if (this.reporting) finish(this.reporting);
  }

  async read(): Promise<void> {
    this.reporting = undefined;
    const token = this.reads.begin();
    const outcome = await currentText(this.uri).catch((error: unknown) => ({ why: messageOf(error) }));
    if (token.isCancellationRequested) return;
    if (typeof outcome === 'string') await this.report(outcome, openDocument(this.uri)?.languageId);
    else this.listener.lost(outcome.why);
  }

  dispose(): void {
    this.reads.cancel();
    this.typing.cancel();
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private readDocument(): void {
    const document = openDocument(this.uri);
    if (document) void this.report(document.getText(), document.languageId);
  }

  private report(text: string, language: string | undefined): Promise<void> {
    this.reporting = this.listener.changed(text, language);
    return runTask(this.reporting, this.reads.begin());
  }
}
