import type * as vscode from 'vscode';
import { once, type Task } from '../../engine/task';
import { type FileReading, readAny } from '../../games';
import { currentText, openDocument } from './files';
import { baseName } from './uris';

/** A file's text at one moment. It is read once, however many features ask. */
export interface Revision {
  readonly text: string;
  read(): Task<FileReading>;
}

const latest = new WeakMap<vscode.TextDocument, { version: number; language: string; revision: Revision }>();

function revise(uri: vscode.Uri, text: string, language: string | undefined): Revision {
  return { text, read: once(() => readAny(baseName(uri), text, language)) };
}

export function revisionOf(document: vscode.TextDocument): Revision {
  const { uri, version, languageId: language } = document;
  const known = latest.get(document);
  if (known?.version === version && known.language === language) return known.revision;
  const revision = revise(uri, document.getText(), language);
  latest.set(document, { version, language, revision });
  return revision;
}

/** With unsaved changes if there are any. Throws a `Refusal` if the file cannot be read. */
export async function currentRevision(uri: vscode.Uri): Promise<Revision> {
  const text = await currentText(uri);
  const document = openDocument(uri);
  const shown = document && revisionOf(document);
  return shown?.text === text ? shown : revise(uri, text, document?.languageId);
}
