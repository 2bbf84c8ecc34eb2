// Runs inside the extension host, and logs what it measures for editor.ts.

import * as vscode from 'vscode';
import { extension, lenses, show } from '../host/editor';
import { eventually } from '../support/wait';

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export async function run() {
  // The host is busy with its own start-up at first, which is not the extension's time.
  await pause(5000);
  if (extension().isActive) throw new Error('The extension was active before anything needed it.');
  const start = performance.now();
  await extension().activate();
  const activation = performance.now() - start;

  const [uri] = await vscode.workspace.findFiles('large.*');
  await show(uri);
  await vscode.commands.executeCommand('maze.down');
  await eventually(async () => /^(Shortest|Can be won)/.test((await lenses(uri))[0]), 60);
  vscode.window.activeTextEditor.selection = new vscode.Selection(501, 501, 501, 501);

  let longest = 0;
  let last = performance.now();
  const watch = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }, 1);
  for (let key = 0; key < 40; key++) {
    await vscode.commands.executeCommand('deleteRight');
    await vscode.commands.executeCommand('type', { text: '.' });
    // Bursts of typing, with rests long enough for the panel and the verdict to catch up.
    await pause(key % 4 === 3 ? 1500 : 80);
  }
  clearInterval(watch);
  console.log(`measured ${JSON.stringify({ activation, longest })}`);
}
