import * as vscode from 'vscode';
import { once, type Task } from '../../core/task';
import { type FileReading, readAny } from '../../games';
import { runTask } from '../scheduling';
import { isUnsaved, openDocument, storedText } from './files';
import { baseName } from './uris';

/** A file's text at one moment. It is read once, however many features ask. */
export interface Revision {
  readonly text: string;
  read(): Task<FileReading>;
}

/** A minefield can have hundreds of thousands of lines, which take the editor a while to join. */
const LINES_BETWEEN_PAUSES = 4096;

const latest = new WeakMap<vscode.TextDocument, { state: string; revision: () => Task<Revision> }>();

/** The document's text as it stands when the task ends. */
export function* revisionOf(document: vscode.TextDocument): Task<Revision> {
  const stateNow = (): string => `${document.version} ${document.languageId}`;
  for (;;) {
    const state = stateNow();
    let known = latest.get(document);
    if (known?.state !== state)
      latest.set(document, (known = { state, revision: once(() => gather(document)) }));
    const revision = yield* known.revision();
    if (stateNow() === state) return revision;
  }
}

export function* readDocument(document: vscode.TextDocument): Task<FileReading & { text: string }> {
  const revision = yield* revisionOf(document);
  return { ...(yield* revision.read()), text: revision.text };
}

/** With unsaved changes if there are any. Throws a `UserError` if the file cannot be read. */
export async function currentRevision(uri: vscode.Uri): Promise<Revision> {
  const document = openDocument(uri);
  if (document && isUnsaved(document)) return runTask(revisionOf(document));
  const text = await storedText(uri);
  const shown = document && (await runTask(revisionOf(document)));
  return shown?.text === text ? shown : revise(uri, text, document?.languageId);
}

function* gather(document: vscode.TextDocument): Task<Revision> {
  const pieces: string[] = [];
  for (let line = 0; line < document.lineCount; line += LINES_BETWEEN_PAUSES) {
    if (line > 0) yield;
    pieces.push(document.getText(new vscode.Range(line, 0, line + LINES_BETWEEN_PAUSES, 0)));
  }
  return revise(document.uri, pieces.join(''), document.languageId);
}

function revise(uri: vscode.Uri, text: string, language: string | undefined): Revision {
  return { text, read: once(() => readAny(baseName(uri), text, language)) };
}
