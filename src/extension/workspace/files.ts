import * as vscode from 'vscode';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../../core/limits';
import { decode } from '../../core/text/decode';
import type { Edit } from '../../core/text/edits';
import { withLineBreak } from '../../core/text/lines';
import { messageOf, UserError } from '../../core/user-error';
import { sameUri } from './uris';

const NO_FILE = 'The file does not exist.';

export function openDocument(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => !document.isClosed && sameUri(document.uri, uri));
}

export function isUnsaved({ isDirty, isUntitled }: vscode.TextDocument): boolean {
  return isDirty || isUntitled;
}

export async function statOf(uri: vscode.Uri): Promise<vscode.FileStat | undefined> {
  try {
    return await vscode.workspace.fs.stat(uri);
  } catch {
    return undefined;
  }
}

/** The text as the user sees it: with unsaved changes if there are any. Throws a `UserError`. */
export async function currentText(uri: vscode.Uri): Promise<string> {
  const document = openDocument(uri);
  return document && isUnsaved(document) ? document.getText() : storedText(uri);
}

export async function storedText(uri: vscode.Uri): Promise<string> {
  const stat = await statOf(uri);
  if (!stat) throw new UserError(NO_FILE);
  if (!(stat.type & vscode.FileType.File))
    throw new UserError(
      stat.type & vscode.FileType.Directory ? 'It is a folder.' : 'It is not an ordinary file.',
    );
  if (stat.size > MAX_FILE_BYTES) throw new UserError(FILE_TOO_LARGE);
  try {
    return decode(await vscode.workspace.fs.readFile(uri));
  } catch (error) {
    // The file may have gone since it was looked at.
    throw new UserError((await statOf(uri)) ? messageOf(error) : NO_FILE);
  }
}

/** The files in a folder whose names end a certain way, in order. */
export async function filesIn(folder: vscode.Uri, ending: string): Promise<vscode.Uri[]> {
  const entries = await vscode.workspace.fs.readDirectory(folder).then(undefined, () => []);
  const names = entries
    .filter(([name, type]) => type & vscode.FileType.File && name.toLowerCase().endsWith(ending))
    .map(([name]) => name);
  return names.sort().map((name) => vscode.Uri.joinPath(folder, name));
}

/** `name.ext`, or the first of `name-2.ext`, `name-3.ext` and so on that is not taken. */
export async function unusedName(folder: vscode.Uri, stem: string, extension: string): Promise<vscode.Uri> {
  for (let number = 1; ; number++) {
    const uri = vscode.Uri.joinPath(folder, `${stem}${number > 1 ? `-${number}` : ''}${extension}`);
    if (!(await statOf(uri))) return uri;
  }
}

export function withLineBreaksOf(document: vscode.TextDocument, text: string): string {
  return withLineBreak(text, document.eol === vscode.EndOfLine.CRLF ? '\r\n' : '\n');
}

export function toTextEdits(document: vscode.TextDocument, edits: readonly Edit[]): vscode.TextEdit[] {
  return edits.map(({ start, end, text }) =>
    vscode.TextEdit.replace(new vscode.Range(document.positionAt(start), document.positionAt(end)), text),
  );
}

/** One step of the editor's undo. */
export function toWorkspaceEdit(document: vscode.TextDocument, edits: readonly Edit[]): vscode.WorkspaceEdit {
  const edit = new vscode.WorkspaceEdit();
  edit.set(document.uri, toTextEdits(document, edits));
  return edit;
}

/** Shows a file's text, in the tab it already has if there is one. */
export async function showText(uri: vscode.Uri, line?: number): Promise<vscode.TextEditor> {
  const isIt = ({ input }: vscode.Tab): boolean =>
    input instanceof vscode.TabInputText && sameUri(input.uri, uri);
  const viewColumn =
    vscode.window.tabGroups.all.find((group) => group.tabs.some(isIt))?.viewColumn ?? vscode.ViewColumn.One;
  return vscode.window.showTextDocument(uri, {
    viewColumn,
    selection: line === undefined ? undefined : new vscode.Range(line, 0, line, 0),
  });
}

/** The file in the active tab, whether it shows as text or in the painter. */
export function activeFile(): vscode.Uri | undefined {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  return input instanceof vscode.TabInputCustom ? input.uri : vscode.window.activeTextEditor?.document.uri;
}
