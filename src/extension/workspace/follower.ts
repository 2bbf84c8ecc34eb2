import * as vscode from 'vscode';
import { messageOf } from '../../engine/words';
import { Debounce, Latest, typingPause } from '../scheduling';
import { currentText, openDocument } from './files';
import { folderOf, isStored, sameUri } from './uris';

export interface FileListener {
  changed(text: string, language: string | undefined): void;
  lost(why: string): void;
}

/** Follows one file's text, in its editor while it has one and on disk otherwise. It never holds a document, which goes stale. */
export class FileFollower implements vscode.Disposable {
  private readonly subscriptions: vscode.Disposable[];
  private readonly reads: Latest = new Latest();
  private readonly typing: Debounce = new Debounce(() => this.readDocument());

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
  }

  async read(): Promise<void> {
    const token = this.reads.begin();
    const outcome = await currentText(this.uri).catch((error: unknown) => ({ why: messageOf(error) }));
    if (token.isCancellationRequested) return;
    if (typeof outcome === 'string') this.listener.changed(outcome, openDocument(this.uri)?.languageId);
    else this.listener.lost(outcome.why);
  }

  dispose(): void {
    this.reads.cancel();
    this.typing.cancel();
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private readDocument(): void {
    const document = openDocument(this.uri);
    if (!document) return;
    this.reads.cancel();
    this.listener.changed(document.getText(), document.languageId);
  }
}
