// Finds the boards that have no name to tell them by: untitled documents, and files with no extension.
import * as vscode from 'vscode';
import { inBackground } from '../errors';
import type { Services } from '../services';
import { findDocument, whenOpen } from '../workspace/tabs';
import { baseName, isOnFileSystem } from '../workspace/uris';

/** A longer text is not read just to see whether it is a board. */
const MAX_LENGTH = 2_000_000;

/** Only a whole, valid board in a format that is sure of itself is claimed. Anything else is someone else's file. */
export function claimNamelessBoards({ documents, analyses }: Services): vscode.Disposable {
  /** A user who sets a claimed file back to plain text is not overruled. */
  const claimed = new Set<string>();
  const consider = (document: vscode.TextDocument): void => {
    if (!isNameless(document) || document.offsetAt(new vscode.Position(document.lineCount, 0)) > MAX_LENGTH)
      return;
    const { kind, board } = documents.revisionOf(document);
    if (kind?.holds !== 'board' || !board || kind.format.isGuessed) return;
    const { language } = kind.format;
    if (!language) return analyses.include(document);
    if (claimed.has(document.uri.toString())) return;
    claimed.add(document.uri.toString());
    inBackground(vscode.languages.setTextDocumentLanguage(document, language.id));
  };
  return vscode.Disposable.from(
    whenOpen('*', consider),
    documents.onDidEdit(consider),
    vscode.workspace.onDidCloseTextDocument(({ uri }) =>
      setTimeout(() => {
        if (!findDocument(uri)) claimed.delete(uri.toString());
      }),
    ),
  );
}

function isNameless({ uri, isUntitled, languageId }: vscode.TextDocument): boolean {
  if (isUntitled) return ['plaintext', 'json', 'jsonc'].includes(languageId);
  return (
    languageId === 'plaintext' && !baseName(uri).includes('.') && isOnFileSystem(uri) && uri.scheme !== 'git'
  );
}
