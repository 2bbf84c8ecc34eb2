import * as vscode from 'vscode';
import type { StoredText } from '../../session/record';
import { filesIn, statOf, storedText } from '../workspace/files';
import { stemOf } from '../workspace/uris';

const LONGEST_IN_RECORD = 20_000;
const EXTENSION = '.txt';

export function isLong(text: unknown): boolean {
  return typeof text === 'string' && text.length > LONGEST_IN_RECORD;
}

export function fileNames(texts: readonly StoredText[]): string[] {
  return texts.flatMap((text) => (typeof text === 'string' ? [] : text.file));
}

/**
 * Keeps the texts of large boards in files. At each change VS Code copies all of `workspaceState`,
 * so one large board in there would slow every move of every game.
 */
export class LongTexts {
  /** The text of each file that is in use in this window. */
  private readonly texts: Map<string, string> = new Map();

  constructor(private readonly folder: vscode.Uri) {}

  /** `before` is what the same game stored last time. A text that cannot be written stays in its record. */
  async stow(text: string, before: readonly StoredText[]): Promise<StoredText> {
    if (!isLong(text)) return text;
    const known = fileNames(before).find((file) => this.texts.get(file) === text);
    if (known) return { file: known };
    const { fs } = vscode.workspace;
    const file = crypto.randomUUID();
    const bytes = new TextEncoder().encode(text);
    const whole = await fs.writeFile(this.uriOf(file), bytes).then(
      async () => (await statOf(this.uriOf(file)))?.size === bytes.length,
      () => false,
    );
    if (whole) this.texts.set(file, text);
    else await this.delete(file);
    return whole ? { file } : text;
  }

  /** Undefined if the file cannot be read. */
  async fetch(file: string): Promise<string | undefined> {
    const text = await storedText(this.uriOf(file)).catch(() => undefined);
    if (text !== undefined) this.texts.set(file, text);
    return text;
  }

  /** Deletes each file that is not wanted, also any that a crash left behind. */
  async sweep(isWanted: (file: string) => boolean): Promise<void> {
    const files = (await filesIn(this.folder, EXTENSION)).map((uri) => stemOf(uri, EXTENSION));
    for (const file of files) if (!isWanted(file)) await this.delete(file);
  }

  private async delete(file: string): Promise<void> {
    this.texts.delete(file);
    await vscode.workspace.fs.delete(this.uriOf(file)).then(undefined, () => undefined);
  }

  private uriOf(file: string): vscode.Uri {
    return vscode.Uri.joinPath(this.folder, file + EXTENSION);
  }
}
