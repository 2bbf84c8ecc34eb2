import * as vscode from 'vscode';
import { inBackground } from '../errors';
import { Queue } from '../queue';
import { statOf } from '../workspace/files';
import type { Renames } from '../workspace/renames';
import { findDocument, groupShowing } from '../workspace/tabs';
import { folderOf, isOnFileSystem, sameUri, stemOf } from '../workspace/uris';
import { MOVES_KINDS, type MovesKind } from './kinds';
import { Links } from './links';
import { boardByName, filesBeside, pairsBrokenBy } from './neighbours';

/** Decides which board a moves file runs on, and which moves files a board's runs may go to. */
export class Pairing implements vscode.Disposable {
  /** The board of each moves file that does not go by its name. */
  private readonly picks: Links;
  /** The moves file that was last played on each board, or appended to. */
  private readonly lastUsed: Links;
  /** Questions wait here until the renames before them have been followed. */
  private readonly queue: Queue = new Queue();
  private readonly changes: vscode.EventEmitter<void> = new vscode.EventEmitter();
  readonly onDidChange: vscode.Event<void> = this.changes.event;
  private readonly subscriptions: vscode.Disposable;

  constructor(state: vscode.Memento, renames: Renames) {
    this.picks = new Links(state, 'movesBoards:1');
    this.lastUsed = new Links(state, 'movesLastUsed:1');
    this.subscriptions = vscode.Disposable.from(
      this.changes,
      renames.onDidRename((event) => inBackground(this.queue.add(() => this.followRenames(event)))),
    );
  }

  /** Returns the board that was picked, else the one of the same stem, else the only one in the folder. */
  boardFor(moves: vscode.Uri, kind: MovesKind): Promise<vscode.Uri | undefined> {
    return this.queue.add(() => this.findBoard(moves, kind));
  }

  /** Returns the moves files that run on a board. If the one last used or the board's namesake does, it is the only answer. */
  movesFor(board: vscode.Uri, kind: MovesKind): Promise<vscode.Uri[]> {
    return this.queue.add(async () => {
      const near = await filesBeside(board, kind.format.extensions[0]);
      const far = this.picks.sourcesOf(board).filter((uri) => !near.some((other) => sameUri(other, uri)));
      const paired: vscode.Uri[] = [];
      for (const moves of [...near, ...far]) {
        if ((await exists(moves)) && sameUri(await this.findBoard(moves, kind), board)) paired.push(moves);
      }
      const preferred =
        paired.find((moves) => sameUri(moves, this.lastUsed.get(board))) ??
        paired.find((moves) => sameUri(moves, namesakeOf(board, kind)));
      return preferred ? [preferred] : paired;
    });
  }

  async pair(moves: vscode.Uri, board: vscode.Uri): Promise<void> {
    await this.queue.add(() => this.picks.set(moves, board));
    this.changes.fire();
  }

  noteUsed(moves: vscode.Uri, board: vscode.Uri): Promise<void> {
    return this.queue.add(() => this.lastUsed.set(board, moves));
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private async findBoard(moves: vscode.Uri, kind: MovesKind): Promise<vscode.Uri | undefined> {
    return (
      (await this.pickedFor(moves)) ??
      boardByName(moves, await filesBeside(moves, kind.game.format.extensions[0]), kind)
    );
  }

  private async pickedFor(moves: vscode.Uri): Promise<vscode.Uri | undefined> {
    const picked = this.picks.get(moves);
    return picked && (await exists(picked)) ? picked : undefined;
  }

  /** A pair that its names no longer give becomes a pick. */
  private async followRenames(event: vscode.FileRenameEvent): Promise<void> {
    await this.picks.followRenames(event);
    await this.lastUsed.followRenames(event);
    for (const kind of MOVES_KINDS) {
      for (const { moves, board } of await pairsBrokenBy(event, kind))
        if (!(await this.pickedFor(moves))) await this.picks.set(moves, board);
    }
    this.changes.fire();
  }
}

/** Names the moves file that has a board's stem and lies beside it. */
export function namesakeOf(board: vscode.Uri, { game, format }: MovesKind): vscode.Uri {
  return vscode.Uri.joinPath(
    folderOf(board),
    stemOf(board, game.format.extensions[0]) + format.extensions[0],
  );
}

/** Says whether a URI names a file, or an untitled document that is open. After a reload, only its tab may be. */
export async function exists(uri: vscode.Uri): Promise<boolean> {
  if (uri.scheme === 'untitled') return (findDocument(uri) ?? groupShowing(uri)) !== undefined;
  return isOnFileSystem(uri) && (await statOf(uri)) !== undefined;
}
