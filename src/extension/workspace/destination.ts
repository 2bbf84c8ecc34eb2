// Asks the user where a file should go.

import * as vscode from 'vscode';
import type { Game } from '../../core/game';
import { UserError } from '../../core/user-error';
import { kindByName } from '../../games/files';
import { TEST_EXTENSION } from '../../recordings/recording';
import { explain } from '../errors';
import { confirm, focusSettled } from '../messages';
import type { Platform } from '../platform';
import { statOf } from './files';
import { nameInUse } from './identity';
import { SAVE_SUFFIX } from './name-suffixes';
import { findDocument } from './tabs';
import { baseName, folderOf, resolvePath } from './uris';

export interface Destination {
  readonly uri: vscode.Uri;
  /** A dialog has already asked about replacing the file, and may lead outside the workspace. */
  readonly fromDialog: boolean;
}

export const OUTSIDE_WORKSPACE =
  'That is outside the workspace. To save there, pick the place in the dialog that Save Game As… offers.';

export function inWorkspace(uri: vscode.Uri): boolean {
  return vscode.workspace.getWorkspaceFolder(uri) !== undefined;
}

/**
 * Returns the name to use for one that was typed, with an extension if it needs one.
 * @throws UserError if the name will not do.
 */
export type CompleteName = (name: string) => string;

/** Adds an extension to any name that does not end in it. */
export function withExtension(name: string, extension: string): string {
  return name.toLowerCase().endsWith(extension) ? name : name + extension;
}

/** Adds the game's extension to a name that has none. Any other is kept, such as `.txt`, unless the file would then be read as something else. */
export function completeBoardName(name: string, { format }: Game): string {
  const [extension] = format.extensions;
  const kind = kindByName(name);
  if ((kind && kind.format !== format) || name.toLowerCase().endsWith(TEST_EXTENSION))
    throw new UserError(`A file of that name would not open as this game. End the name in ${extension}.`);
  return /\.[a-z]+$/i.test(name) && !name.endsWith(SAVE_SUFFIX) ? name : name + extension;
}

/** Asks for a name in a folder of the workspace, with a button for the dialog. Without such a folder, it shows the dialog. */
export async function askDestination(
  platform: Platform,
  title: string,
  folder: vscode.Uri | undefined,
  suggestion: string,
  complete: CompleteName,
): Promise<Destination | undefined> {
  await focusSettled();
  const answer =
    folder && inWorkspace(folder) ? await askName(title, folder, suggestion, complete) : 'dialog';
  if (answer !== 'dialog') return answer && { uri: await nameInUse(platform, answer), fromDialog: false };
  const start =
    folder ?? (platform.homeFolder === undefined ? undefined : vscode.Uri.file(platform.homeFolder));
  const uri = await vscode.window.showSaveDialog({
    title,
    defaultUri: start && resolvePath(start, suggestion),
  });
  if (!uri) return undefined;
  // The dialog has asked only about the name that was typed into it.
  const name = complete(baseName(uri));
  return {
    uri: await nameInUse(platform, vscode.Uri.joinPath(folderOf(uri), name)),
    fromDialog: name === baseName(uri),
  };
}

function askName(
  title: string,
  folder: vscode.Uri,
  suggestion: string,
  complete: CompleteName,
): Promise<vscode.Uri | 'dialog' | undefined> {
  const box = vscode.window.createInputBox();
  box.title = title;
  box.prompt = 'Name the file. A path starts from the folder of the board.';
  box.value = suggestion;
  // On a busy machine the page's focus can come later still, and must not cancel a save.
  box.ignoreFocusOut = true;
  const grace = setTimeout(() => (box.ignoreFocusOut = false), 1000);
  box.buttons = [{ iconPath: new vscode.ThemeIcon('folder-opened'), tooltip: 'Pick a Place…' }];
  return new Promise<vscode.Uri | 'dialog' | undefined>((resolve) => {
    box.onDidChangeValue(() => (box.validationMessage = undefined));
    box.onDidTriggerButton(() => resolve('dialog'));
    box.onDidHide(() => resolve(undefined));
    box.onDidAccept(() => {
      try {
        if (box.value.trim() === '') throw new UserError('Type a name.');
        const uri = resolvePath(folder, complete(box.value.trim()));
        if (!inWorkspace(uri))
          throw new UserError(
            'That is outside the workspace. Use the folder button above to pick a place there.',
          );
        resolve(uri);
      } catch (error) {
        box.validationMessage = explain(error);
      }
    });
    box.show();
  }).finally(() => {
    clearTimeout(grace);
    box.dispose();
  });
}

/** Says whether the file may be written: it is new, or the user agrees to replace it. */
export async function mayReplace(
  { uri, fromDialog }: Destination,
  why: string = 'A file of that name already exists.',
): Promise<boolean> {
  if (findDocument(uri)?.isDirty) {
    return confirm(
      `Replace ${baseName(uri)}, which has unsaved changes?`,
      'Undo in its editor brings them back.',
      'Replace',
    );
  }
  if (fromDialog || !(((await statOf(uri))?.type ?? 0) & vscode.FileType.File)) return true;
  return confirm(`Replace ${baseName(uri)}?`, why, 'Replace');
}
