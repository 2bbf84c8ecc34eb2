// One file can have several names: in another letter case, or through a link. The editor decides that here.
import * as vscode from 'vscode';
import type { Platform } from '../platform';
import { statOf } from './files';
import { baseName, folderOf, sameUri } from './uris';

/**
 * Returns the name under which a file is already in use, as one of `others` or as an open document.
 * A name that the user gives goes through this once, and can then be compared with `sameUri`.
 */
export async function nameInUse(
  platform: Platform,
  uri: vscode.Uri,
  others: readonly vscode.Uri[] = [],
): Promise<vscode.Uri> {
  const names = [...others, ...vscode.workspace.textDocuments.map((document) => document.uri)];
  for (const name of names) if (sameUri(name, uri) || (await isSameFile(platform, name, uri))) return name;
  return uri;
}

async function isSameFile({ isSameLocalFile }: Platform, a: vscode.Uri, b: vscode.Uri): Promise<boolean> {
  if (isSameLocalFile && a.scheme === 'file' && b.scheme === 'file')
    return isSameLocalFile(a.fsPath, b.fsPath);
  // Other file systems do not tell a file's identity. One that ignores case opens both names, but lists only one.
  if (a.toString().toLowerCase() !== b.toString().toLowerCase() || !(await statOf(a)) || !(await statOf(b)))
    return false;
  const listed = (await vscode.workspace.fs.readDirectory(folderOf(a))).map(([name]) => name);
  return sameUri(folderOf(a), folderOf(b)) && !(listed.includes(baseName(a)) && listed.includes(baseName(b)));
}
