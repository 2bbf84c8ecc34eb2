import type * as vscode from 'vscode';
import type { MovesFormat } from '../../core/format';
import type { Game } from '../../core/game';
import { FILE_KINDS, kindByName } from '../../games/files';
import { baseName } from '../workspace/uris';

/** A format of moves files, and the game that they are played in. */
export interface MovesKind {
  readonly game: Game;
  readonly format: MovesFormat;
}

export const MOVES_KINDS: readonly MovesKind[] = FILE_KINDS.filter((kind) => kind.holds === 'moves');

export function movesKindOf({ uri, languageId }: vscode.TextDocument): MovesKind | undefined {
  const kind = kindByName(baseName(uri), languageId);
  return kind?.holds === 'moves' ? kind : undefined;
}
