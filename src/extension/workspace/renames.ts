import * as vscode from 'vscode';
import { findDocument } from './tabs';
import { baseName } from './uris';

/** An untitled document that is closed without being saved is renamed into this scheme, since its own name will be used again. */
export const DISCARDED = 'maze-discarded';

/** Reports each file that gets a new name in the editor. Saving an untitled document is a rename too. */
export class Renames implements vscode.Disposable {
  private readonly emitter: vscode.EventEmitter<vscode.FileRenameEvent> = new vscode.EventEmitter();
  readonly onDidRename: vscode.Event<vscode.FileRenameEvent> = this.emitter.event;
  /** The editor does not say where an untitled document went. It saves a file with the same text, and then closes the document. */
  private readonly savedAs: WeakMap<vscode.TextDocument, { uri: vscode.Uri; text: string }> = new WeakMap();
  private readonly subscriptions: vscode.Disposable = vscode.Disposable.from(
    this.emitter,
    vscode.workspace.onDidRenameFiles((event) => this.emitter.fire(event)),
    vscode.workspace.onDidSaveTextDocument((document) => this.noteSave(document)),
    vscode.workspace.onDidCloseTextDocument((document) => {
      // A change of language also closes a document, and opens it again at once.
      if (document.isUntitled) setTimeout(() => this.reportClosed(document));
    }),
  );

  report(oldUri: vscode.Uri, newUri: vscode.Uri): void {
    this.emitter.fire({ files: [{ oldUri, newUri }] });
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private noteSave(saved: vscode.TextDocument): void {
    for (const document of vscode.workspace.textDocuments.filter(({ isUntitled }) => isUntitled)) {
      const text = withoutSpaces(document.getText());
      if (text === withoutSpaces(saved.getText())) this.savedAs.set(document, { uri: saved.uri, text });
    }
  }

  private reportClosed(document: vscode.TextDocument): void {
    if (findDocument(document.uri) === document) return;
    const saved = this.savedAs.get(document);
    const wasSaved = saved && ['', saved.text].includes(withoutSpaces(document.getText()));
    const discarded = {
      scheme: DISCARDED,
      path: `/closed/${baseName(document.uri)}`,
      fragment: crypto.randomUUID(),
    };
    this.report(document.uri, wasSaved ? saved.uri : vscode.Uri.from(discarded));
  }
}

/** Saving may trim or format a text. */
export function withoutSpaces(text: string): string {
  return text.replace(/\s+/g, '');
}
