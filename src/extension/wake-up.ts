// Turtle settings are plain JSON, so no language of ours starts the extension for them, and starting for
// every JSON file would be wasteful. Instead the manifest gives them a second, empty schema under this
// scheme. The JSON service asks for it only when such a file is open, which activates the extension.

import * as vscode from 'vscode';

const SCHEME = 'maze-schema';
const EMPTY_SCHEMA = new TextEncoder().encode('{}');

export function registerWakeUp(): vscode.Disposable {
  const refuse = (): never => {
    throw vscode.FileSystemError.NoPermissions();
  };
  const nothingToDispose = (): vscode.Disposable => vscode.Disposable.from();
  const provider: vscode.FileSystemProvider = {
    onDidChangeFile: nothingToDispose,
    watch: nothingToDispose,
    stat: () => ({ type: vscode.FileType.File, ctime: 0, mtime: 0, size: EMPTY_SCHEMA.length }),
    readFile: () => EMPTY_SCHEMA,
    readDirectory: refuse,
    createDirectory: refuse,
    writeFile: refuse,
    delete: refuse,
    rename: refuse,
  };
  return vscode.workspace.registerFileSystemProvider(SCHEME, provider, { isReadonly: true });
}
