import type * as vscode from 'vscode';
import { GAMES } from '../../games';

export const BOARDS: vscode.DocumentFilter[] = GAMES.map(({ language, extension }) =>
  language ? { language } : { pattern: `**/*${extension}` },
);

export const MOVE_LISTS: vscode.DocumentFilter[] = GAMES.flatMap(({ moveLists }) =>
  moveLists ? [{ language: moveLists.language }] : [],
);
