import type * as vscode from 'vscode';
import type { Game } from '../../core/game';
import { DEFAULT_GAME } from '../../games';
import { canImport } from '../../notations';
import { activeFile, findDocument } from '../workspace/tabs';

/** What is needed of the panels to tell which board a command is meant for. */
export interface OpenBoards {
  readonly focused: object | undefined;
  subject(): { uri: vscode.Uri; game: Game } | undefined;
}

/** Returns the maze that the user is looking at, or played last. Another program's maze need not have been played yet. */
export function mazeAtHand(panels: OpenBoards): vscode.Uri | undefined {
  const active = panels.focused ? undefined : activeFile();
  const document = active && findDocument(active);
  if (document?.languageId === 'plaintext' && canImport(document.getText())) return active;
  const subject = panels.subject();
  return subject?.game === DEFAULT_GAME ? subject.uri : undefined;
}
