import * as vscode from 'vscode';
import type { Game, MoveLists } from '../../core/game';
import { UserError } from '../../core/user-error';
import { focusSettled } from '../messages';
import { filesIn, statOf } from '../workspace/files';
import { baseName, folderOf, homeOf, isStored, sameUri, SAVE_MARK, stemOf } from '../workspace/uris';

/** The user's picks: a board's URI for each moves file's. */
const PICKS = 'movesBoards:1';

/** Decides which board a moves file runs on, and which moves file a board's runs go to. */
export class Pairing {
  constructor(private readonly state: vscode.Memento) {}

  /** The board that the user picked, else the one of the same stem, else the only one in the folder. */
  async boardFor(moves: vscode.Uri, game: Game, { extension }: MoveLists): Promise<vscode.Uri | undefined> {
    const picked = this.picks()[moves.toString()];
    if (typeof picked === 'string' && (await statOf(vscode.Uri.parse(picked))))
      return vscode.Uri.parse(picked);
    const boards = isStored(moves) ? await filesIn(folderOf(moves), game.extension) : [];
    const levels = boards.filter((board) => !stemOf(board, game.extension).endsWith(SAVE_MARK));
    return (
      boards.find((board) => stemOf(board, game.extension) === stemOf(moves, extension)) ??
      (levels.length === 1 ? levels[0] : undefined)
    );
  }

  async pickBoard(moves: vscode.Uri, game: Game): Promise<vscode.Uri | undefined> {
    const near = isStored(moves) ? await filesIn(folderOf(moves), game.extension) : [];
    const far = (await vscode.workspace.findFiles(`**/*${game.extension}`, undefined, 200)).filter(
      (uri) => !near.some((other) => sameUri(other, uri)),
    );
    if (near.length + far.length === 0)
      throw new UserError(
        `There is no ${game.extension} file to run these moves on. Make one with Maze: New Board….`,
      );
    const board = await pickFile([...near, ...far], `Run ${baseName(moves)} on`);
    if (board) await this.state.update(PICKS, { ...this.picks(), [moves.toString()]: board.toString() });
    return board;
  }

  /** A moves file that runs on this board. If there is none, a new one of the same stem. */
  async movesFor(board: vscode.Uri, game: Game, moveLists: MoveLists): Promise<vscode.Uri | undefined> {
    const home = homeOf(board);
    if (!home || !isStored(board))
      throw new UserError('Save the board as a file first, so that its moves file can go beside it.');
    const namesake = vscode.Uri.joinPath(home, stemOf(board, game.extension) + moveLists.extension);
    const paired: vscode.Uri[] = [];
    for (const moves of await filesIn(home, moveLists.extension))
      if (sameUri(await this.boardFor(moves, game, moveLists), board)) paired.push(moves);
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
