import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { loadPage, PAINTER_VIEW_TYPE } from '../page';
import type { Panels } from '../panel/panels';
import type { Services } from '../services';
import { activeFile } from '../workspace/tabs';
import { PainterTab } from './painter';

export function registerPainter(services: Services): vscode.Disposable {
  const provider: vscode.CustomTextEditorProvider = {
    resolveCustomTextEditor(document, tab) {
      const painter = new PainterTab(document, tab.webview, services);
      tab.onDidDispose(() => painter.dispose());
      loadPage(tab.webview, services.context.extensionUri, 'painter');
    },
  };
  return vscode.window.registerCustomEditorProvider(PAINTER_VIEW_TYPE, provider, {
    supportsMultipleEditorsPerDocument: true,
  });
}

/** Runs Paint Board. */
export async function paint(panels: Panels, given: vscode.Uri | undefined): Promise<void> {
  const uri = given ?? activeFile() ?? panels.all.findLast(({ places }) => places.follows)?.uri;
  if (!uri) throw new UserError('Open a board first, or make one with Maze: New Board….');
  const column = vscode.window.activeTextEditor ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
  await vscode.commands.executeCommand('vscode.openWith', uri, PAINTER_VIEW_TYPE, column);
}
