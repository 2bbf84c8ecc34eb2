// The folder in which Verify My Program keeps the differences of its last run.
import * as vscode from 'vscode';
import type { Verification } from '../../core/verification';
import { isKeptFault } from '../../verify/fault-files';
import { deleteFile, filesIn } from '../workspace/files';
import { baseName, folderOf } from '../workspace/uris';
import type { FileWriter } from '../workspace/writer';

export const KEPT_IN = 'maze-differences';

export function isKeptDifference(test: vscode.Uri): boolean {
  return baseName(folderOf(test)) === KEPT_IN;
}

/** Replaces the last run's differences with these, and returns their files. Files of other names are left alone. */
export async function keepFaults(
  { faults, rules }: Verification,
  folder: vscode.Uri,
  writer: FileWriter,
): Promise<vscode.Uri[]> {
  const home = vscode.Uri.joinPath(folder, KEPT_IN);
  const names = faults.map(({ file }) => file.name);
  for (const uri of await filesIn(home, ''))
    if (isKeptFault(baseName(uri), [...rules.keys()]) && !names.includes(baseName(uri)))
      await deleteFile(uri);
  if (faults.length > 0) await vscode.workspace.fs.createDirectory(home);
  for (const { file } of faults) await writer.write(vscode.Uri.joinPath(home, file.name), file.text);
  return names.map((name) => vscode.Uri.joinPath(home, name));
}
