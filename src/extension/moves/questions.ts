// Asks the user which board or moves file is meant.
import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { byName } from '../../games/level-names';
import { focusSettled } from '../messages';
import type { Services } from '../services';
import { baseName, folderInWorkspace, isOnFileSystem, sameUri } from '../workspace/uris';
import type { MovesKind } from './kinds';
import { filesBeside } from './neighbours';

/** Asks which board a moves file runs on, and keeps the answer. Open boards without a board's extension, such as untitled ones, come first. */
export async function pickBoard(
  { analyses, documents, pairing }: Services,
  moves: vscode.Uri,
  { game }: MovesKind,
): Promise<vscode.Uri | undefined> {
  const [extension] = game.format.extensions;
  const open = vscode.workspace.textDocuments
    .filter(
      (document) => analyses.isUnnamedBoard(document) && documents.revisionOf(document).kind?.game === game,
    )
    .map(({ uri }) => uri);
  const near = await filesBeside(moves, extension);
  const far = (await vscode.workspace.findFiles(`**/*${extension}`, undefined, 200))
    .filter((uri) => !near.some((other) => sameUri(other, uri)))
    .sort((a, b) => byName(a.path, b.path));
  const boards = [...open, ...near, ...far];
  if (boards.length === 0)
    throw new UserError(
      `There is no ${extension} file to run these moves on. Make one with Maze: New Board….`,
    );
  const board = await pickFile(boards, `Run ${baseName(moves)} on`);
  if (board) await pairing.pair(moves, board);
  return board;
}

export async function pickFile(files: readonly vscode.Uri[], title: string): Promise<vscode.Uri | undefined> {
  const items = files.map((uri) => ({
    label: baseName(uri),
    description: isOnFileSystem(uri) ? folderInWorkspace(uri) : 'not saved yet',
    uri,
  }));
  await focusSettled();
  return (await vscode.window.showQuickPick(items, { title }))?.uri;
}
