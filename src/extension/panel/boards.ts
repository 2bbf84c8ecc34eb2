// Finds the board in a file.

import * as vscode from 'vscode';
import type { Game } from '../../engine/game';
import { freshSeed } from '../../engine/random';
import { Refusal } from '../../engine/refusal';
import { formatByContent, formatByName, readAny } from '../../games';
import { currentText, openDocument } from '../workspace/files';
import { baseName } from '../workspace/uris';
import { freshProgress, playable, Session } from './session';

export async function startSession(uri: vscode.Uri): Promise<Session> {
  const text = await currentText(uri);
  const { game, ...reading } = readAny(baseName(uri), text, openDocument(uri)?.languageId);
  const board = playable(reading);
  if (!game) throw new Refusal('It is not a board.');
  return new Session(
    game,
    baseName(uri),
    { text, progress: freshProgress(freshSeed(Math.random())) },
    [],
    board,
  );
}

/** Plain text is judged by its content. A file in any other language is not taken for a board. */
export function gameOfFile(uri: vscode.Uri): Game | undefined {
  const document = openDocument(uri);
  const beginning =
    document?.languageId === 'plaintext' ? document.getText(new vscode.Range(0, 0, 2000, 0)) : '';
  const format = formatByName(baseName(uri), document?.languageId) ?? formatByContent(beginning);
  return format?.moveLists ? undefined : format?.game;
}
