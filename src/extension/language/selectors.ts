import type * as vscode from 'vscode';
import { FILE_KINDS, type FileKind } from '../../games/files';

function selectorFor(holds: FileKind['holds']): vscode.DocumentFilter[] {
  return FILE_KINDS.filter((kind) => kind.holds === holds).flatMap(({ format }): vscode.DocumentFilter[] =>
    format.language
      ? [{ language: format.language.id }]
      : format.extensions.map((extension) => ({ pattern: `**/*${extension}` })),
  );
}

export const BOARD_FILES = selectorFor('board');
export const MOVES_FILES = selectorFor('moves');

/** A board that has no name to tell it by gets a board's features too, once it is known to be one. */
export const POSSIBLE_BOARDS: vscode.DocumentFilter[] = [
  ...BOARD_FILES,
  { language: 'plaintext' },
  { language: 'json' },
  { language: 'jsonc' },
];
