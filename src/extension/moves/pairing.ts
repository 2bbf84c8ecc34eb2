import * as vscode from 'vscode';
import type { MovesFormat } from '../../core/format';
import type { Game } from '../../core/game';
import { UserError } from '../../core/user-error';
import { kindByName } from '../../games/files';
import { focusSettled } from '../messages';
import { isLevel } from '../workspace/companions';
import { filesIn, statOf } from '../workspace/files';
import { baseName, folderOf, homeOf, isOnFileSystem, sameUri, stemOf } from '../workspace/uris';

/** The user's picks: a board's URI for each moves file's. */
const PICKS = 'movesBoards:1';

/** A format of moves files, and the game that they are played in. */
export interface MovesKind {
  readonly game: Game;
  readonly format: MovesFormat;
}

export function movesKindOf({ uri, languageId }: vscode.TextDocument): MovesKind | undefined {
  const kind = kindByName(baseName(uri), languageId);
  return kind?.holds === 'moves' ? kind : undefined;
}

/** Decides which board a moves file runs on, and which moves file a board's runs go to. */
export class Pairing {
  constructor(private readonly state: vscode.Memento) {}

  /** The board that the user picked, else the one of the same stem, else the only one in the folder. */
  async boardFor(moves: vscode.Uri, { game, format }: MovesKind): Promise<vscode.Uri | undefined> {
    const picked = this.picks()[moves.toString()];
    if (typeof picked === 'string' && (await statOf(vscode.Uri.parse(picked))))
      return vscode.Uri.parse(picked);
    const [extension] = game.format.extensions;
    const boards = isOnFileSystem(moves) ? await filesIn(folderOf(moves), extension) : [];
    const levels = boards.filter((board) => isLevel(board, extension));
    return (
      boards.find((board) => stemOf(board, extension) === stemOf(moves, format.extensions[0])) ??
      (levels.length === 1 ? levels[0] : undefined)
    );
  }

  async pickBoard(moves: vscode.Uri, { game }: MovesKind): Promise<vscode.Uri | undefined> {
    const [extension] = game.format.extensions;
    const near = isOnFileSystem(moves) ? await filesIn(folderOf(moves), extension) : [];
    const far = (await vscode.workspace.findFiles(`**/*${extension}`, undefined, 200)).filter(
      (uri) => !near.some((other) => sameUri(other, uri)),
    );
    if (near.length + far.length === 0)
      throw new UserError(
        `There is no ${extension} file to run these moves on. Make one with Maze: New Board….`,
      );
    const board = await pickFile([...near, ...far], `Run ${baseName(moves)} on`);
    if (board) await this.state.update(PICKS, { ...this.picks(), [moves.toString()]: board.toString() });
    return board;
  }

  /** A moves file that runs on this board. If there is none, a new one of the same stem. */
  async movesFor(board: vscode.Uri, kind: MovesKind): Promise<vscode.Uri | undefined> {
    const home = homeOf(board);
    if (!home || !isOnFileSystem(board))
      throw new UserError('Save the board as a file first, so that its moves file can go beside it.');
    const [extension] = kind.format.extensions;
    const namesake = vscode.Uri.joinPath(home, stemOf(board, kind.game.format.extensions[0]) + extension);
    const paired: vscode.Uri[] = [];
    for (const moves of await filesIn(home, extension))
      if (sameUri(await this.boardFor(moves, kind), board)) paired.push(moves);
    if (paired.length === 0 || paired.some((moves) => sameUri(moves, namesake))) return namesake;
    return paired.length === 1 ? paired[0] : pickFile(paired, 'Append the run to');
  }

  private picks(): Record<string, unknown> {
    return this.state.get(PICKS) ?? {};
  }
}

async function pickFile(files: readonly vscode.Uri[], title: string): Promise<vscode.Uri | undefined> {
  const items = files.map((uri) => ({
    label: baseName(uri),
    description: vscode.workspace.asRelativePath(folderOf(uri)),
    uri,
  }));
  await focusSettled();
  return (await vscode.window.showQuickPick(items, { title }))?.uri;
}
