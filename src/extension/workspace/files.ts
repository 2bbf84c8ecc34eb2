import * as vscode from 'vscode';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../../core/limits';
import { decode } from '../../core/text/decode';
import { messageOf, UserError } from '../../core/user-error';
import { logError } from '../errors';

const NO_FILE = 'The file does not exist.';

/** Returns undefined if there is no such file, or if it cannot be reached. */
export async function statOf(uri: vscode.Uri): Promise<vscode.FileStat | undefined> {
  try {
    return await vscode.workspace.fs.stat(uri);
  } catch (error) {
    if (!(error instanceof vscode.FileSystemError)) logError(error);
    return undefined;
  }
}

/** @throws UserError if the file cannot be read. */
export async function textOnDisk(uri: vscode.Uri): Promise<string> {
  return decode(await bytesOnDisk(uri));
}

/** @throws UserError if the file cannot be read. */
export async function bytesOnDisk(uri: vscode.Uri): Promise<Uint8Array> {
  const stat = await statOf(uri);
  if (!stat) throw new UserError(NO_FILE);
  if (!(stat.type & vscode.FileType.File))
    throw new UserError(
      stat.type & vscode.FileType.Directory ? 'It is a folder.' : 'It is not an ordinary file.',
    );
  if (stat.size > MAX_FILE_BYTES) throw new UserError(FILE_TOO_LARGE);
  try {
    return await vscode.workspace.fs.readFile(uri);
  } catch (error) {
    // The file may have gone since it was looked at.
    throw new UserError((await statOf(uri)) ? messageOf(error) : NO_FILE);
  }
}

/** Deletes a file if it is there. */
export async function deleteFile(uri: vscode.Uri): Promise<void> {
  if (await statOf(uri)) await vscode.workspace.fs.delete(uri);
}

/** Lists the files in a folder whose names end a certain way, in order. */
export async function filesIn(folder: vscode.Uri, ending: string): Promise<vscode.Uri[]> {
  const entries = (await statOf(folder)) ? await vscode.workspace.fs.readDirectory(folder) : [];
  const names = entries
    .filter(([name, type]) => type & vscode.FileType.File && name.toLowerCase().endsWith(ending))
    .map(([name]) => name);
  return names.sort().map((name) => vscode.Uri.joinPath(folder, name));
}

/** `name.ext`, or the first of `name-2.ext`, `name-3.ext` and so on that is not taken. */
export async function unusedName(
  folder: vscode.Uri,
  stem: string,
  extension: string,
  isTaken: (uri: vscode.Uri) => Promise<unknown> = statOf,
): Promise<vscode.Uri> {
  for (let number = 1; ; number++) {
    const uri = vscode.Uri.joinPath(folder, `${stem}${number > 1 ? `-${number}` : ''}${extension}`);
    if (!(await isTaken(uri))) return uri;
  }
}
