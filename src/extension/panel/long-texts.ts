import * as vscode from 'vscode';
import { Refusal } from '../../engine/refusal';
import type { StoredText } from './stored';

const LONGEST_IN_RECORD = 20_000;

/**
 * Keeps the texts of large boards in files. At each change VS Code copies all of `workspaceState` three
 * times, so one large board in there would slow every move of every game.
 */
export class LongTexts {
  /** The text of each file that is in use in this window. */
  private readonly texts: Map<string, string> = new Map();

  /** A window without a folder has no storage of its own, and keeps all texts in their records. */
  constructor(private readonly folder: vscode.Uri | undefined) {}

  /** `before` is what the same game stored last time, and spares writing a text again. */
  async stow(text: string, before: readonly StoredText[]): Promise<StoredText> {
    if (!this.folder || text.length <= LONGEST_IN_RECORD) return text;
    const known = filesIn(before).find((file) => this.texts.get(file) === text);
    if (known) return { file: known };
    const file = crypto.randomUUID();
    const bytes = new TextEncoder().encode(text);
    try {
      await vscode.workspace.fs.writeFile(this.uriOf(file), bytes);
      if ((await vscode.workspace.fs.stat(this.uriOf(file))).size !== bytes.length)
        throw new Error('Cut off.');
    } catch {
      await this.delete(file);
      return text;
    }
    this.texts.set(file, text);
    return { file };
  }

  /** Throws a `Refusal` if the file is gone. */
  async fetch(stored: StoredText): Promise<string> {
    if (typeof stored === 'string') return stored;
    try {
      const text = new TextDecoder().decode(await vscode.workspace.fs.readFile(this.uriOf(stored.file)));
      this.texts.set(stored.file, text);
      return text;
    } catch {
      throw new Refusal('The stored copy of its board is missing.');
    }
  }

  /** Deletes the files that a game stored before and stores no longer. */
  async release(before: readonly StoredText[], now: readonly StoredText[]): Promise<void> {
    for (const file of filesIn(before)) if (!filesIn(now).includes(file)) await this.delete(file);
  }

  private async delete(file: string): Promise<void> {
    this.texts.delete(file);
    if (this.folder) await vscode.workspace.fs.delete(this.uriOf(file)).then(undefined, () => undefined);
  }

  private uriOf(file: string): vscode.Uri {
    if (!this.folder) throw new Error('This window has no storage.');
    return vscode.Uri.joinPath(this.folder, `${file}.txt`);
  }
}

function filesIn(texts: readonly StoredText[]): string[] {
  return texts.flatMap((text) => (typeof text === 'string' ? [] : text.file));
}
