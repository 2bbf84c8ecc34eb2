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
