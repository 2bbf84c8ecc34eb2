import * as vscode from 'vscode';
import { isRecord } from '../../protocol';
import { afterRenames, saveAfterRenames } from '../workspace/uris';
import { isFromLaterVersion, isStoredGame, type Stored } from './stored';

const PREFIX = 'game:';

/** A tab that is closed before it was ever shown again leaves its game behind. The oldest of those go. */
const MAX_STORED = 50;

/**
 * The games in `workspaceState`. Each has a key of its own that the page remembers, and names its board's URI.
 * The key is not the URI itself, because a hidden page cannot be told of a rename.
 */
export class Store {
  constructor(private readonly state: vscode.Memento) {}

  newKey(): string {
    for (const [key] of this.games()
      .sort(([, a], [, b]) => b.time - a.time)
      .slice(MAX_STORED))
      this.remove(key);
    return PREFIX + crypto.randomUUID();
  }

  get(key: string): unknown {
    return key.startsWith(PREFIX) ? this.state.get(key) : undefined;
  }

  find(uri: vscode.Uri): [string, Stored] | undefined {
    return this.games().find(([, stored]) => stored.uri === uri.toString());
  }

  /** The board of a record that cannot be used, if even that much can be told. */
  boardOf(key: string): vscode.Uri | undefined {
    const value = this.get(key);
    return isRecord(value) && typeof value.uri === 'string' && /^[\w+.-]+:/.test(value.uri)
      ? vscode.Uri.parse(value.uri)
      : undefined;
  }

  set(key: string, stored: Stored): void {
    void this.state.update(key, stored);
  }

  /** What a later version stored is never touched, so that it is still there for that version. */
  remove(key: string): void {
    if (key.startsWith(PREFIX) && !isFromLaterVersion(this.get(key))) void this.state.update(key, undefined);
  }

  followRenames(event: vscode.FileRenameEvent): void {
    for (const [key, stored] of this.games()) {
      const board = vscode.Uri.parse(stored.uri);
      const uri = afterRenames(board, event).toString();
      const saveTo =
        stored.saveTo && saveAfterRenames(vscode.Uri.parse(stored.saveTo), board, event).toString();
      if (uri !== stored.uri || saveTo !== stored.saveTo) this.set(key, { ...stored, uri, saveTo });
    }
  }

  private games(): [string, Stored][] {
    return this.state.keys().flatMap((key) => {
      const value = this.get(key);
      return isStoredGame(value) ? [[key, value] as [string, Stored]] : [];
    });
  }
}
