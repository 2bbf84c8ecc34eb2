import * as vscode from 'vscode';

/** A command's argument, if it is a URI. */
export function uriArgument(argument: unknown): vscode.Uri | undefined {
  return argument instanceof vscode.Uri ? argument : undefined;
}

export function baseName(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}

/** Returns the part of a name from its last dot on, in lower case, or nothing if it has no dot. */
export function lastExtension(uri: vscode.Uri): string {
  return /\.[^./]*$/.exec(uri.path)?.[0].toLowerCase() ?? '';
}

export function folderOf(uri: vscode.Uri): vscode.Uri {
  return vscode.Uri.joinPath(uri, '..');
}

/** Returns a file's folder as the editor shows it. It is empty at the top of the workspace. */
export function folderInWorkspace(uri: vscode.Uri): string {
  return vscode.workspace.asRelativePath(uri).slice(0, -baseName(uri).length - 1);
}

export function sameUri(a: vscode.Uri | undefined, b: vscode.Uri | undefined): boolean {
  return a !== undefined && a.toString() === b?.toString();
}

/** A file's name without its extension, which may have two parts. */
export function stemOf(uri: vscode.Uri, extension: string): string {
  const name = baseName(uri);
  return name.toLowerCase().endsWith(extension)
    ? name.slice(0, -extension.length)
    : name.replace(/(.)\.[^.]*$/, '$1');
}

/** Whether a URI names something in a file system, unlike an untitled or a built-in board. */
export function isOnFileSystem(uri: vscode.Uri): boolean {
  return vscode.workspace.fs.isWritableFileSystem(uri.scheme) !== undefined;
}

/** Returns the workspace folder that holds a file, or else the first one. */
export function workspaceFolderFor(uri: vscode.Uri | undefined): vscode.Uri | undefined {
  return ((uri && vscode.workspace.getWorkspaceFolder(uri)) ?? vscode.workspace.workspaceFolders?.[0])?.uri;
}

/** Where files that go with a board belong: beside it, or else in the first workspace folder. */
export function homeOf(uri: vscode.Uri | undefined): vscode.Uri | undefined {
  return uri && isOnFileSystem(uri) ? folderOf(uri) : vscode.workspace.workspaceFolders?.[0]?.uri;
}

/** A path as a person types it: absolute, or from a folder, with either kind of slash. */
export function resolvePath(folder: vscode.Uri, typed: string): vscode.Uri {
  const path = typed.replaceAll('\\', '/').replace(/^[a-z]:\//i, '/$&');
  return vscode.Uri.joinPath(path.startsWith('/') ? folder.with({ path: '/' }) : folder, path);
}

/** Returns the path that leads from a folder to a file, if they are in one file system and on one drive. */
export function relativePath(folder: vscode.Uri, file: vscode.Uri): string | undefined {
  // The editor spells a Windows drive in either case.
  const driveOf = ({ path }: vscode.Uri): string => /^\/[a-z]:/i.exec(path)?.[0].toLowerCase() ?? '';
  const rootOf = (uri: vscode.Uri): string => `${uri.scheme}://${uri.authority.toLowerCase()}${driveOf(uri)}`;
  if (rootOf(folder) !== rootOf(file)) return undefined;
  const [from, to] = [folder, file].map((uri) =>
    uri.path.slice(driveOf(uri).length).split('/').filter(Boolean),
  );
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return [...from.slice(shared).map(() => '..'), ...to.slice(shared)].join('/');
}

/** Where a URI is after some renames, of the file itself or of a folder above it. */
export function afterRenames(uri: vscode.Uri, { files }: vscode.FileRenameEvent): vscode.Uri {
  for (const { oldUri, newUri } of files) {
    if (`${uri.toString()}/`.startsWith(`${oldUri.toString()}/`))
      return newUri.with({ path: newUri.path + uri.path.slice(oldUri.path.length) });
  }
  return uri;
}
