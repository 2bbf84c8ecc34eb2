// Finds the board in a file.

import * as vscode from 'vscode';
import { freshSeed } from '../../clock';
import type { Game } from '../../core/game';
import { formatByContent, formatByName } from '../../games';
import { Session } from '../../session/session';
import { runTask } from '../scheduling';
import { openDocument } from '../workspace/files';
import { currentRevision } from '../workspace/revision';
import { baseName } from '../workspace/uris';

/** Throws a `UserError` if the file holds no board that can be played. */
export async function startSession(uri: vscode.Uri): Promise<Session> {
  return runTask(Session.ofFile(baseName(uri), await currentRevision(uri), freshSeed()));
}

/** Plain text is judged by its content. A file in any other language is not taken for a board. */
export function gameOfFile(uri: vscode.Uri): Game | undefined {
  const document = openDocument(uri);
  const beginning =
    document?.languageId === 'plaintext' ? document.getText(new vscode.Range(0, 0, 2000, 0)) : '';
  const format = formatByName(baseName(uri), document?.languageId) ?? formatByContent(beginning);
  return format?.moveLists ? undefined : format?.game;
}
