import * as vscode from 'vscode';
import { isListOf, isRecord, isText } from '../../core/guards';
import { UserError } from '../../core/user-error';
import {
  convertTexts,
  isFromLaterVersion,
  isStoredGame,
  type Stored,
  type StoredText,
  textsOf,
} from '../../session/record';
import { Queue } from '../scheduling';
import { afterRenames, saveAfterRenames } from '../workspace/uris';
import { fileNames, isLong, LongTexts } from './long-texts';

const PREFIX = 'game:';
/** A tab that is closed before it was ever shown again leaves its game behind. The oldest of those go. */
const MAX_STORED = 50;

/**
 * The games in `workspaceState`. Each has a key of its own that the page remembers, and names its board's URI.
 * The key is not the URI itself, because a hidden page cannot be told of a rename.
 * All that is asked of the store is done in the order asked.
 */
export class Store {
  private readonly state: vscode.Memento;
  /** A window without a folder has no storage of its own, and keeps all texts in their records. */
  private readonly longTexts: LongTexts | undefined;
  private readonly queue: Queue = new Queue();
  /** The newest state of each game that waits to be written. On a slow link, those before it are skipped. */
  private readonly unwritten: Map<string, Stored<string>> = new Map();

  constructor({ workspaceState, storageUri }: vscode.ExtensionContext) {
    this.state = workspaceState;
    this.longTexts = storageUri && new LongTexts(storageUri);
  }

  newKey(): string {
    const newestFirst = this.games().sort(([, a], [, b]) => b.time - a.time);
    for (const [key] of newestFirst.slice(MAX_STORED)) this.remove(key);
    return PREFIX + crypto.randomUUID();
  }

  keyOf(board: vscode.Uri): Promise<string | undefined> {
    return this.queue.add(() => this.games().find(([, { uri }]) => uri === board.toString())?.[0]);
  }

  /** The board of a record, which can often be told even if the rest cannot be used. */
  boardOf(key: string): Promise<vscode.Uri | undefined> {
    return this.queue.add(() => {
      const value = this.get(key);
      return isRecord(value) && typeof value.uri === 'string' && /^[\w+.-]+:/.test(value.uri)
        ? vscode.Uri.parse(value.uri)
        : undefined;
    });
  }

  /**
   * Undefined if nothing is stored, and with no text where its file is gone.
   * Throws a `UserError` if what is stored cannot be used.
   */
  load(key: string): Promise<Stored<string | undefined> | undefined> {
    return this.queue.add(() => {
      const value = this.get(key);
      if (value === undefined) return undefined;
      if (isFromLaterVersion(value))
        throw new UserError('It was stored by a later version of Maze Workbench.');
      if (!isStoredGame(value)) throw new UserError('What was stored is damaged.');
      return convertTexts(value, (text) => (isText(text) ? text : this.longTexts?.fetch(text.file)));
    });
  }

  /** Whether storing this game means copying a large board. It is asked at every move, so it leaves the moves unchecked. */
  isCostly(key: string): boolean {
    const value = this.get(key);
    if (!isRecord(value) || !isListOf(value.shelf, isRecord)) return false;
    return [value, ...value.shelf].some(({ text }) => isLong(text));
  }

  set(key: string, game: Stored<string>): void {
    this.unwritten.set(key, game);
    void this.queue.add(async () => {
      const newest = this.unwritten.get(key);
      if (!newest) return;
      this.unwritten.delete(key);
      const before = this.textsAt(key);
      await this.replace(
        key,
        await convertTexts(newest, (text) => this.longTexts?.stow(text, before) ?? text),
      );
    });
  }

  /** What a later version stored is never touched, so that it is still there for that version. */
  remove(key: string): void {
    this.unwritten.delete(key);
    void this.queue.add(async () => {
      if (this.get(key) !== undefined && !isFromLaterVersion(this.get(key)))
        await this.replace(key, undefined);
    });
  }

  followRenames(event: vscode.FileRenameEvent): void {
    void this.queue.add(async () => {
      for (const [key, stored] of this.games()) {
        const board = vscode.Uri.parse(stored.uri);
        const uri = afterRenames(board, event).toString();
        const saveTo =
          stored.saveTo && saveAfterRenames(vscode.Uri.parse(stored.saveTo), board, event).toString();
        if (uri !== stored.uri || saveTo !== stored.saveTo)
          await this.replace(key, { ...stored, uri, saveTo });
      }
    });
  }

  /** A file is written before a record names it, and deleted only after, so a crash leaves a whole game. */
  private async replace(key: string, stored: Stored | undefined): Promise<void> {
    const files = (): string => fileNames(this.textsAt(key)).join();
    const before = files();
    await this.state.update(key, stored);
    if (files() === before) return;
    // The records are searched as text, since a later version may name its files in another way.
    const records = JSON.stringify(this.state.keys().map((other) => this.get(other)));
    await this.longTexts?.sweep((file) => records.includes(file));
  }

  private get(key: string): unknown {
    return key.startsWith(PREFIX) ? this.state.get(key) : undefined;
  }

  private textsAt(key: string): StoredText[] {
    const value = this.get(key);
    return isStoredGame(value) ? textsOf(value) : [];
  }

  private games(): [string, Stored][] {
    return this.state.keys().flatMap((key) => {
      const value = this.get(key);
      return isStoredGame(value) ? [[key, value] as [string, Stored]] : [];
    });
  }
}
