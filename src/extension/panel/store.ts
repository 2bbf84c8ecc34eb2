import * as vscode from 'vscode';
import { decode } from '../../core/text/decode';
import { UserError } from '../../core/user-error';
import { boardUriIn, type GameRecord, longTextFilesIn, readRecord, versionOf } from '../../session/record';
import { Debounce } from '../debounce';
import { explain, ignoreUserError, inBackground, logError } from '../errors';
import type { Platform } from '../platform';
import { Queue } from '../queue';
import type { Documents } from '../workspace/documents';
import { deleteFile, filesIn, textOnDisk } from '../workspace/files';
import { stemOf } from '../workspace/uris';
import type { FileWriter } from '../workspace/writer';
import { placesAfterRenames, placesIn, toStrings } from './places';
import { titleIn } from './tab-titles';

/** Every game's key starts with this. Version 1 kept its records under such keys in `workspaceState`. */
const PREFIX = 'game:';
/** The key in `workspaceState` that names this workspace's folder of games. */
const FOLDER_KEY = 'gamesFolder';
/** A crash, or a tab that is closed while the extension is off, leaves a game behind. The oldest of those are dropped. */
const MAX_STORED = 50;

/** A record that cannot be read has an error in its place. It is left as it is, since a later version may read it. */
export interface Entry {
  readonly uri: string | undefined;
  readonly record?: GameRecord;
  readonly error?: unknown;
}

/**
 * Keeps each game as one JSON file, under a key that its page remembers. The key is not the board's URI,
 * because a hidden page cannot be told of a rename. The files are in global storage, because a workspace's
 * own storage folder is left behind when a second folder is added to the window.
 */
export class Store {
  private loaded: Promise<Map<string, Entry>> | undefined;
  private hasFolder: boolean = false;
  private readonly queue: Queue = new Queue();
  /** The games that have changed since they were written. */
  private readonly pending: Map<string, { timer: Debounce; record: () => GameRecord }> = new Map();

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly documents: Documents,
    private readonly writer: FileWriter,
    private readonly platform: Platform,
  ) {}

  /** Returns a key for a new game, and makes room for it. */
  async newKey(): Promise<string> {
    for (const [key] of (await this.newestFirst()).slice(MAX_STORED)) await this.remove(key);
    return PREFIX + crypto.randomUUID();
  }

  async keyOf(board: vscode.Uri): Promise<string | undefined> {
    return (await this.newestFirst()).find(([, { uri }]) => uri === board.toString())?.[0];
  }

  get(key: string): Promise<Entry | undefined> {
    return this.inTurn((entries) => entries.get(key));
  }

  /** Writes a game within a delay, together with whatever changes follow meanwhile. `record` is called only then. */
  schedule(key: string, milliseconds: number, record: () => GameRecord): void {
    const timer = this.pending.get(key)?.timer ?? new Debounce(() => inBackground(this.writePending(key)));
    this.pending.set(key, { timer, record });
    if (!timer.waiting) timer.schedule(milliseconds);
  }

  async flush(): Promise<void> {
    await Promise.all([...this.pending.keys()].map((key) => this.writePending(key)));
    await this.queue.add(() => undefined);
  }

  remove(key: string): Promise<void> {
    this.takePending(key);
    return this.inTurn(async (entries) => {
      entries.delete(key);
      await deleteFile(this.fileOf(key));
      await this.removeVersion1(key);
    });
  }

  followRenames(event: vscode.FileRenameEvent): Promise<void> {
    return this.inTurn(async (entries) => {
      for (const [key, { record }] of entries) {
        if (!record) continue;
        const renamed = {
          ...record,
          title: titleIn(record),
          ...toStrings(placesAfterRenames(placesIn(record), event)),
        };
        if (renamed.uri !== record.uri || renamed.saveTo !== record.saveTo)
          await this.write(entries, key, renamed);
      }
    });
  }

  private takePending(key: string): (() => GameRecord) | undefined {
    const pending = this.pending.get(key);
    pending?.timer.cancel();
    this.pending.delete(key);
    return pending?.record;
  }

  /** The record is made when its turn comes, so on a slow disk several changes share one write. */
  private writePending(key: string): Promise<void> {
    return this.inTurn(async (entries) => {
      const record = this.takePending(key);
      if (record) await this.write(entries, key, record());
    });
  }

  private async write(entries: Map<string, Entry>, key: string, record: GameRecord): Promise<void> {
    const { workspaceState } = this.context;
    entries.set(key, { uri: record.uri, record });
    if (!workspaceState.get(FOLDER_KEY)) await workspaceState.update(FOLDER_KEY, crypto.randomUUID());
    try {
      if (!this.hasFolder) await vscode.workspace.fs.createDirectory(this.folder);
      this.hasFolder = true;
      const [file, text] = [this.fileOf(key), JSON.stringify({ ...record, version: versionOf(record) })];
      // On Node the storage is always a local folder. Writing to it directly still works while the window closes.
      await (this.platform.writeLocalFile?.(file.fsPath, text) ?? this.writer.write(file, text, 'granted'));
    } catch (error) {
      this.hasFolder = false;
      throw new UserError(
        `The game could not be stored, so it may not outlast this window. ${explain(error)}`,
      );
    }
    await this.removeVersion1(key);
  }

  private async removeVersion1(key: string): Promise<void> {
    const value: unknown = this.context.workspaceState.get(key);
    if (value === undefined) return;
    await this.context.workspaceState.update(key, undefined);
    for (const name of longTextFilesIn(value)) await deleteFile(this.longTextFile(name));
  }

  /** Lists the games that can be read, with their keys. */
  newestFirst(): Promise<[string, GameRecord][]> {
    return this.inTurn((entries) =>
      [...entries]
        .flatMap(([key, { record }]): [string, GameRecord][] => (record ? [[key, record]] : []))
        .sort(([, a], [, b]) => b.time - a.time),
    );
  }

  /** Runs a job after all that were asked for before it. */
  private inTurn<T>(job: (entries: Map<string, Entry>) => T | Promise<T>): Promise<T> {
    return this.queue.add(async () => job(await (this.loaded ??= this.load())));
  }

  private async load(): Promise<Map<string, Entry>> {
    const { workspaceState } = this.context;
    const entries = new Map<string, Entry>();
    for (const key of workspaceState.keys().filter((name) => name.startsWith(PREFIX)))
      entries.set(key, await this.readEntry(() => workspaceState.get(key)));
    // A folder that cannot be listed must not keep a new game from starting.
    const files = workspaceState.get(FOLDER_KEY) ? await filesIn(this.folder, '.json').catch(logError) : [];
    for (const file of files ?? [])
      entries.set(PREFIX + stemOf(file, '.json'), await this.readEntry(() => readJson(file)));
    return entries;
  }

  private async readEntry(fetch: () => unknown): Promise<Entry> {
    let value: unknown;
    try {
      value = await fetch();
      const record = await readRecord(value, {
        longText: (name) => textOnDisk(this.longTextFile(name)).catch(ignoreUserError),
        boardText: (uri) => this.documents.text(vscode.Uri.parse(uri)),
      });
      return { uri: record.uri, record };
    } catch (error) {
      return { uri: boardUriIn(value), error };
    }
  }

  private get folder(): vscode.Uri {
    const { globalStorageUri, workspaceState } = this.context;
    return vscode.Uri.joinPath(globalStorageUri, 'games', workspaceState.get(FOLDER_KEY, ''));
  }

  private fileOf(key: string): vscode.Uri {
    return vscode.Uri.joinPath(this.folder, `${key.slice(PREFIX.length)}.json`);
  }

  private longTextFile(name: string): vscode.Uri {
    return vscode.Uri.joinPath(this.context.storageUri ?? this.folder, `${name}.txt`);
  }
}

/** A record can be larger than a board's file may be, so it is read without that limit. */
async function readJson(file: vscode.Uri): Promise<unknown> {
  return JSON.parse(decode(await vscode.workspace.fs.readFile(file)));
}
