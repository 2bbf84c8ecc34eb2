import * as vscode from 'vscode';
import { freshSeed } from '../../clock';
import type { Game } from '../../core/game';
import { completeOptions } from '../../core/generator';
import { isRecord } from '../../core/guards';
import { formatByName, GAMES, gameWithId } from '../../games';
import { focusSettled } from '../messages';
import { activeFile, filesIn, storedText, unusedName } from '../workspace/files';
import { baseName, stemOf } from '../workspace/uris';
import type { FileWriter } from '../workspace/writer';
import { withProgress } from './progress';
import { askOrder, type Order } from './questions';

export async function newBoard(writer: FileWriter, argument: unknown): Promise<vscode.Uri | undefined> {
  const order = orderIn(argument) ?? (await askOrder());
  if (!order) return undefined;
  const { game, wishes } = order;
  const recipe = completeOptions(game.recipes, { seed: freshSeed(), ...wishes });
  const text = await withProgress('Making a board', game.generate(recipe));
  return text ? openNew(writer, game, `${recipe.style}-${recipe.seed}`, text) : undefined;
}

export async function openSample(writer: FileWriter, extensionUri: vscode.Uri): Promise<void> {
  const folder = vscode.Uri.joinPath(extensionUri, 'media', 'samples');
  const samples = (await Promise.all(GAMES.map(({ extension }) => filesIn(folder, extension)))).flat();
  const items = samples.map((uri) => ({
    label: baseName(uri),
    description: formatByName(uri.path)?.game.title,
    uri,
  }));
  await focusSettled();
  const sample = (
    await vscode.window.showQuickPick(items, {
      title: 'Open Sample Board',
      placeHolder: 'You get a copy of your own',
    })
  )?.uri;
  const game = sample && formatByName(sample.path)?.game;
  if (game)
    await vscode.commands.executeCommand(
      'maze.play',
      await openNew(writer, game, stemOf(sample, game.extension), await storedText(sample)),
    );
}

/** A caller can skip the questions with `{ game, width, height, seed, style, difficulty, density }`. */
function orderIn(argument: unknown): Order | undefined {
  const game = isRecord(argument) ? gameWithId(String(argument.game)) : undefined;
  return game && { game, wishes: argument as Order['wishes'] };
}

/** As a new file in the workspace, or as an untitled one if there is nowhere to write. */
async function openNew(writer: FileWriter, game: Game, stem: string, text: string): Promise<vscode.Uri> {
  const active = activeFile();
  const folder = (
    (active && vscode.workspace.getWorkspaceFolder(active)) ??
    vscode.workspace.workspaceFolders?.[0]
  )?.uri;
  const uri =
    folder && vscode.workspace.fs.isWritableFileSystem(folder.scheme)
      ? await unusedName(folder, stem, game.extension)
      : undefined;
  if (uri) await writer.write(uri, text);
  const document = await (uri
    ? vscode.workspace.openTextDocument(uri)
    : vscode.workspace.openTextDocument({ language: game.language ?? 'json', content: text }));
  await vscode.window.showTextDocument(document, { preview: false, viewColumn: vscode.ViewColumn.One });
  return document.uri;
}
