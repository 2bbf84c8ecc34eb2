import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import type { Feature, Features } from '../features';
import { loadPage, PAINTER_VIEW_TYPE } from '../page';
import { activeFile } from '../workspace/files';
import { uriArgument } from '../workspace/uris';
import { Painter } from './painter';

export async function start({
  context,
  language,
  panel,
}: Features): Promise<Feature & { provider: vscode.CustomTextEditorProvider }> {
  const { analyses } = await language.get();
  const { panels } = await panel.get();
  return {
    provider: {
      resolveCustomTextEditor(document, tab) {
        const painter = new Painter(document, tab.webview, analyses);
        tab.onDidDispose(() => painter.dispose());
        loadPage(tab.webview, context.extensionUri, 'painter');
      },
    },
    commands: {
      async paint(argument) {
        const uri =
          uriArgument(argument) ?? activeFile() ?? panels.all.findLast(({ follows }) => follows)?.uri;
        if (!uri) throw new UserError('Open a board first, or make one with Maze: New Board….');
        const column = vscode.window.activeTextEditor ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
        await vscode.commands.executeCommand('vscode.openWith', uri, PAINTER_VIEW_TYPE, column);
      },
    },
  };
}
