// Gives an untitled board a file. VS Code's own Save would offer the board's first line as its name.
import * as vscode from 'vscode';
import type { Game } from '../../core/game';
import { describeFirstError } from '../../core/text/problem';
import { UserError } from '../../core/user-error';
import { GAMES } from '../../games';
import { asBoard, type Revision } from '../../games/files';
import { focusSettled } from '../messages';
import type { Services } from '../services';
import { askDestination, completeBoardName, mayReplace } from '../workspace/destination';
import { toWorkspaceEdit } from '../workspace/edits';
import { unusedName } from '../workspace/files';
import { activeFile, groupShowing, textTabsOf } from '../workspace/tabs';
import { baseName, homeOf } from '../workspace/uris';

/** The names that untitled boards would have had, if there had been a folder to write them to. */
export const intendedStems = new WeakMap<vscode.TextDocument, string>();

/** Runs Save Board. */
export async function saveBoard(services: Services): Promise<vscode.Uri | undefined> {
  const uri = activeFile();
  if (uri?.scheme !== 'untitled') throw new UserError('Open an untitled board first.');
  return saveUntitled(services, uri, 'Save Board');
}

/**
 * Asks for a name, writes the board there, and puts the file's tab in the place of the untitled one.
 * Returns the file, or undefined if the user cancels.
 * @throws UserError if the text is no board, or cannot be written.
 */
export async function saveUntitled(
  { documents, platform, renames, writer }: Services,
  untitled: vscode.Uri,
  title: string,
): Promise<vscode.Uri | undefined> {
  // An untitled document that has a path was opened under the name that it is to have.
  if (untitled.path.startsWith('/')) return vscode.workspace.save(untitled);
  const document = await vscode.workspace.openTextDocument(untitled);
  const game = await gameOf(documents.revisionOf(document), title);
  if (!game) return undefined;

  const [extension] = game.format.extensions;
  const stem = intendedStems.get(document) ?? 'board';
  const folder = homeOf(untitled);
  const suggestion = folder ? baseName(await unusedName(folder, stem, extension)) : stem + extension;
  const complete = (name: string): string => completeBoardName(name, game);
  const destination = await askDestination(platform, title, folder, suggestion, complete);
  if (!destination || !(await mayReplace(destination))) return undefined;

  const { uri } = destination;
  const text = document.getText();
  await writer.write(uri, text.trim() === '' ? (game.painter?.blank ?? text) : text, 'granted');
  await vscode.window.showTextDocument(uri, {
    viewColumn: groupShowing(untitled)?.viewColumn,
    preview: false,
  });
  // What was typed during the write is not in the file, so its tab stays.
  if (document.getText() !== text) return uri;
  renames.report(untitled, uri);
  // An empty untitled document closes without a question.
  await vscode.workspace.applyEdit(toWorkspaceEdit(document, [{ start: 0, end: text.length, text: '' }]));
  await vscode.window.tabGroups.close(textTabsOf(untitled), true);
  return uri;
}

/** An empty text can become a board of any game that has a painter, so the user is asked. */
async function gameOf(revision: Revision, title: string): Promise<Game | undefined> {
  const { kind, problems } = asBoard(revision);
  if (kind) return kind.game;
  if (revision.text.trim() !== '') throw new UserError(describeFirstError(problems));
  const items = GAMES.filter(({ painter }) => painter).map((game) => ({ label: game.title, game }));
  await focusSettled();
  return (await vscode.window.showQuickPick(items, { title, placeHolder: 'Game' }))?.game;
}
