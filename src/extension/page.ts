import * as vscode from 'vscode';

export const PANEL_VIEW_TYPE = 'maze.panel';
export const PAINTER_VIEW_TYPE = 'maze.painter';

/** Loads one of the two pages. Its HTML holds nothing of the user's: the script sets all text as text. */
export function loadPage(webview: vscode.Webview, extensionUri: vscode.Uri, page: 'panel' | 'painter'): void {
  const [scripts, styles] = [
    vscode.Uri.joinPath(extensionUri, 'dist'),
    vscode.Uri.joinPath(extensionUri, 'media', 'styles'),
  ];
  const address = (folder: vscode.Uri, file: string): string =>
    webview.asWebviewUri(vscode.Uri.joinPath(folder, file)).toString();
  const nonce = crypto.randomUUID();
  webview.options = { enableScripts: true, localResourceRoots: [scripts, styles] };
  webview.html = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Maze Workbench</title>
<link rel="stylesheet" href="${address(styles, 'board.css')}">
<link rel="stylesheet" href="${address(styles, `${page}.css`)}">
</head>
<body><script nonce="${nonce}" src="${address(scripts, `${page}.js`)}"></script></body>
</html>`;
}
