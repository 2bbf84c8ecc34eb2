import * as vscode from 'vscode';
import type { Documents } from '../workspace/documents';
import { whenOpen } from '../workspace/tabs';

/** How long a closed document's text is kept. Its name will be used again, for a text that has nothing to do with it. */
const KEEP_MILLISECONDS = 10_000;

/** Reopen Editor With offers Paint Board for any untitled document, and VS Code then empties it. This keeps the text that it had. */
export class UntitledTexts implements vscode.Disposable {
  private readonly texts: Map<string, { content: string; language: string }> = new Map();
  private readonly subscriptions: vscode.Disposable;

  constructor(documents: Documents) {
    this.subscriptions = vscode.Disposable.from(
      whenOpen({ scheme: 'untitled' }, (document) => this.keep(document)),
      documents.onDidEdit((document) => this.keep(document)),
      vscode.workspace.onDidCloseTextDocument((document) => this.forgetSoon(document)),
    );
  }

  /** Opens a new untitled document with the text that this one last had. */
  async recover({ uri }: vscode.TextDocument): Promise<vscode.TextDocument> {
    return vscode.workspace.openTextDocument(this.texts.get(uri.toString()));
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private keep(document: vscode.TextDocument): void {
    const content = document.isUntitled ? document.getText() : '';
    if (content) this.texts.set(document.uri.toString(), { content, language: document.languageId });
  }

  private forgetSoon({ uri }: vscode.TextDocument): void {
    const key = uri.toString();
    const kept = this.texts.get(key);
    if (!kept) return;
    setTimeout(() => {
      if (this.texts.get(key) === kept) this.texts.delete(key);
    }, KEEP_MILLISECONDS);
  }
}
