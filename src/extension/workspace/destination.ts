// Asks the user where a file should go.

import * as vscode from 'vscode';
import { confirm, focusSettled } from '../messages';
import { statOf } from './files';
import { findDocument } from './tabs';
import { baseName, resolvePath } from './uris';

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

/** Asks for a name in a folder of the workspace, with a button for the dialog. Without such a folder, it shows the dialog. */
export async function askDestination(
  title: string,
  folder: vscode.Uri | undefined,
  suggestion: string,
): Promise<Destination | undefined> {
  await focusSettled();
  const answer = folder && inWorkspace(folder) ? await askName(title, folder, suggestion) : 'dialog';
  if (answer !== 'dialog') return answer && { uri: answer, fromDialog: false };
  const uri = await vscode.window.showSaveDialog({
    title,
    defaultUri: folder && resolvePath(folder, suggestion),
  });
  return uri && { uri, fromDialog: true };
}

function askName(
  title: string,
  folder: vscode.Uri,
  suggestion: string,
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
      const uri = resolvePath(folder, box.value.trim());
      if (box.value.trim() === '') box.validationMessage = 'Type a name.';
      else if (inWorkspace(uri)) resolve(uri);
      else
        box.validationMessage =
          'That is outside the workspace. Use the folder button above to pick a place there.';
    });
    box.show();
  }).finally(() => {
    clearTimeout(grace);
    box.dispose();
  });
}

/** Whether the file may be written: it is new, or the user agrees to replace it. `agreed` says they did before. */
export async function mayReplace(
  { uri, fromDialog }: Destination,
  agreed: boolean = false,
): Promise<boolean> {
  if (findDocument(uri)?.isDirty) {
    return confirm(
      `Replace ${baseName(uri)}, which has unsaved changes?`,
      'Undo in its editor brings them back.',
      'Replace',
    );
  }
  if (agreed || fromDialog || !(((await statOf(uri))?.type ?? 0) & vscode.FileType.File)) return true;
  return confirm(`Replace ${baseName(uri)}?`, 'A file of that name already exists.', 'Replace');
}
