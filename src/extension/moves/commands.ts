import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import type { Commands } from '../commands';
import type { Panels } from '../panel/panels';
import type { Services } from '../services';
import { activeFile } from '../workspace/tabs';
import { baseName, uriArgument } from '../workspace/uris';
import { type MovesKind, movesKindOf } from './kinds';
import { pickBoard } from './questions';

export function movesCommands(services: Services, panels: Panels): Commands {
  const { pairing } = services;
  return {
    async pickSettings(argument) {
      const { document, kind } = await openMovesFile(argument);
      await pickBoard(services, document.uri, kind);
    },
    async playLine(argument, given) {
      const { document, kind } = await openMovesFile(argument);
      const board =
        (await pairing.boardFor(document.uri, kind)) ?? (await pickBoard(services, document.uri, kind));
      if (!board) return;
      const line =
        typeof given === 'number' && Number.isInteger(given) && given >= 0 ? given : lineAtCursor(document);
      const steps = kind.format.parseLine(document.lineAt(Math.min(line, document.lineCount - 1)).text);
      if (!steps) throw new UserError(`Line ${line + 1} has an error, so it cannot be played.`);
      const panel = await panels.open(board, true);
      await pairing.noteUsed(document.uri, board);
      const title = `Line ${line + 1} of ${baseName(document.uri)}`;
      if (steps.length > 0) await panel.dispatch({ type: 'showSteps', title, steps, playing: true });
    },
  };
}

async function openMovesFile(argument: unknown): Promise<{ document: vscode.TextDocument; kind: MovesKind }> {
  const uri = uriArgument(argument) ?? activeFile();
  const document = uri && (await vscode.workspace.openTextDocument(uri));
  const kind = document && movesKindOf(document);
  if (!document || !kind) throw new UserError('Open a moves file first.');
  return { document, kind };
}

function lineAtCursor(document: vscode.TextDocument): number {
  return (
    vscode.window.visibleTextEditors.find((editor) => editor.document === document)?.selection.active.line ??
    0
  );
}
