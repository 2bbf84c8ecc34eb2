import * as vscode from 'vscode';
import { Refusal } from '../../engine/refusal';
import { command, uriArgument } from '../commands';
import type { Analyses } from '../language/analyses';
import { loadPage } from '../page';
import type { Panels } from '../panel/panels';
import { activeFile } from '../workspace/files';
import { Painter } from './painter';

const VIEW_TYPE = 'maze.painter';

export function registerPainter(
  extensionUri: vscode.Uri,
  analyses: Analyses,
  panels: Panels,
): vscode.Disposable[] {
  return [
    vscode.window.registerCustomEditorProvider(
      VIEW_TYPE,
      {
        resolveCustomTextEditor(document, tab) {
          const painter = new Painter(document, tab.webview, analyses);
          tab.onDidDispose(() => painter.dispose());
          loadPage(tab.webview, extensionUri, 'painter');
        },
      },
      { supportsMultipleEditorsPerDocument: true },
    ),
    command('paint', async (argument) => {
      const uri = uriArgument(argument) ?? activeFile() ?? panels.all.findLast(({ follows }) => follows)?.uri;
      if (!uri) throw new Refusal('Open a board first, or make one with Maze: New Board….');
      const beside = vscode.window.visibleTextEditors.some(
        (editor) => editor === vscode.window.activeTextEditor,
      );
      await vscode.commands.executeCommand(
        'vscode.openWith',
        uri,
        VIEW_TYPE,
        beside ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active,
      );
    }),
  ];
}
