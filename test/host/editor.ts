// Short ways to use the editor's API in tests.

import * as vscode from 'vscode';
import { eventually } from '../support/wait';

export const EASY = '3 4 0 3\n######\n#@ &2#\n##  ##\n';
export const EASY_AFTER_RIGHT = '3 3 2 3\n######\n#@ .&#\n##  ##\n';

export const extension = () => vscode.extensions.getExtension('maze-workbench.maze-workbench');
export const internals = () => extension().exports;

/** The names of the files that hold this window's games. */
export async function storedGames() {
  const { store } = internals();
  await store.flush();
  return listing(store.folder).catch(() => []);
}

/** Puts a record where the first release kept them, and makes the store read everything again, as in a new window. */
export async function plantRecord(key, record) {
  const { store, context } = internals();
  await store.flush();
  await context.workspaceState.update(key, record);
  store.loaded = undefined;
}

export const run = (name, ...args) => vscode.commands.executeCommand(`maze.${name}`, ...args);
export const execute = vscode.commands.executeCommand;

let folders = 0;

/** A new folder in a workspace folder, holding these files. Returns a way to name files in it. */
export async function place(files, root = vscode.workspace.workspaceFolders[0].uri) {
  const folder = vscode.Uri.joinPath(root, `case-${++folders}`);
  const at = (name) => vscode.Uri.joinPath(folder, name);
  await vscode.workspace.fs.createDirectory(folder);
  for (const [name, text] of Object.entries(files)) await write(at(name), text);
  return at;
}

export const write = (uri, text) => vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(text));
export const read = async (uri) => new TextDecoder().decode(await vscode.workspace.fs.readFile(uri));
export const listing = async (uri) =>
  (await vscode.workspace.fs.readDirectory(uri)).map(([name]) => name).sort();

export async function show(uri) {
  const { document } = await vscode.window.showTextDocument(uri, {
    preview: false,
    viewColumn: vscode.ViewColumn.One,
  });
  return document;
}

export async function open(name, text) {
  return show((await place({ [name]: text }))(name));
}

/** Opens a board's panel, and returns it. */
export async function play(uri) {
  await run('play', uri);
  return internals().panels.find(uri);
}

export async function replace(document, line, column, length, text) {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, new vscode.Range(line, column, line, column + length), text);
  await vscode.workspace.applyEdit(edit);
}

export const problems = (uri) =>
  vscode.languages
    .getDiagnostics(uri)
    .map(({ code, range }) => `${range.start.line + 1}:${range.start.character + 1} ${code}`);

export function verdict(uri) {
  const document = vscode.workspace.textDocuments.find((each) => String(each.uri) === String(uri));
  return internals().analyses.verdictOf(document)?.text ?? '';
}

export const lenses = async (uri) =>
  (await execute('vscode.executeCodeLensProvider', uri)).map(({ command }) => command.title);

/** Closes a document without saving it. A page that is still loading may become the active editor, and be closed first. */
export const discard = (document) =>
  eventually(async () => {
    if (document.isClosed || !document.isDirty) return true;
    await show(document.uri);
    await execute('workbench.action.revertAndCloseActiveEditor');
    await eventually(() => document.isClosed || !document.isDirty, 2);
  });

export async function closeAll() {
  for (const document of vscode.workspace.textDocuments) await discard(document);
  await execute('workbench.action.closeAllEditors');
  await eventually(() => !extension().isActive || internals().panels.all.length === 0);
}
