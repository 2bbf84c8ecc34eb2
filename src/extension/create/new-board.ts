import * as v from 'valibot';
import * as vscode from 'vscode';
import { freshSeed } from '../../clock';
import type { Game } from '../../core/game';
import { completeOptions } from '../../core/generator';
import { GAMES, gameWithId } from '../../games';
import { kindByName } from '../../games/files';
import { focusSettled } from '../messages';
import { filesIn, textOnDisk, unusedName } from '../workspace/files';
import { activeFile } from '../workspace/tabs';
import { baseName, stemOf, workspaceFolderFor } from '../workspace/uris';
import type { FileWriter } from '../workspace/writer';
import { withProgress } from './progress';
import { askForBoard, type NewBoardRequest } from './questions';
import { intendedStems } from './save-untitled';

export async function newBoard(writer: FileWriter, argument: unknown): Promise<vscode.Uri | undefined> {
  const request = requestIn(argument) ?? (await askForBoard());
  if (!request) return undefined;
  const { game, generator } = request;
  const options = completeOptions(generator, { seed: freshSeed(), ...request.options });
  const text = await withProgress('Making a board', generator.generate(options));
  return text ? openNew(writer, game, `${options.style}-${options.seed}`, text) : undefined;
}

export async function openSample(writer: FileWriter, extensionUri: vscode.Uri): Promise<void> {
  const folder = vscode.Uri.joinPath(extensionUri, 'media', 'samples');
  const samples = (
    await Promise.all(GAMES.map(({ format }) => filesIn(folder, format.extensions[0])))
  ).flat();
  const items = samples.map((uri) => ({
    label: baseName(uri),
    description: kindByName(uri.path)?.game.title,
    uri,
  }));
  await focusSettled();
  const sample = (
    await vscode.window.showQuickPick(items, {
      title: 'Open Sample Board',
      placeHolder: 'You get a copy of your own',
    })
  )?.uri;
  const game = sample && kindByName(sample.path)?.game;
  if (game)
    await vscode.commands.executeCommand(
      'maze.play',
      await openNew(writer, game, stemOf(sample, game.format.extensions[0]), await textOnDisk(sample)),
    );
}

/** A caller can skip the questions with `{ game, width, height, seed, style, difficulty, density }`. */
function requestIn(argument: unknown): NewBoardRequest | undefined {
  const game = v.is(v.object({ game: v.string() }), argument) ? gameWithId(argument.game) : undefined;
  // `completeOptions` checks each option, and says what is wrong with it.
  return (
    game?.generator && { game, generator: game.generator, options: argument as NewBoardRequest['options'] }
  );
}

/** Opens a board as a new file in the workspace, or as an untitled one if there is nowhere to write. */
export async function openNew(
  writer: FileWriter,
  game: Game,
  stem: string,
  text: string,
): Promise<vscode.Uri> {
  const folder = workspaceFolderFor(activeFile());
  const uri =
    folder && vscode.workspace.fs.isWritableFileSystem(folder.scheme)
      ? await unusedName(folder, stem, game.format.extensions[0])
      : undefined;
  if (uri) await writer.write(uri, text);
  const document = await (uri
    ? vscode.workspace.openTextDocument(uri)
    : vscode.workspace.openTextDocument({ language: game.format.language?.id ?? 'json', content: text }));
  intendedStems.set(document, stem);
  await vscode.window.showTextDocument(document, { preview: false, viewColumn: vscode.ViewColumn.One });
  return document.uri;
}
