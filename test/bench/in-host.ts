// Runs inside the extension host, and logs what it measures for editor.ts.

import { existsSync, readFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { extension, internals, lenses, show } from '../host/editor';
import { eventually } from '../support/wait';

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The milliseconds for which this thread has had a core, where Linux says. A gap beyond that is other processes' doing. */
const SCHEDULER = '/proc/thread-self/schedstat';
const onCore = existsSync(SCHEDULER)
  ? () => parseInt(readFileSync(SCHEDULER, 'utf8')) / 1e6
  : () => performance.now();

/** The longest gap of a 1 ms timer during some work, and the longest that the host had a core within one gap. */
async function longestBlock(work) {
  const longest = { gap: 0, work: 0 };
  let last = { gap: performance.now(), work: onCore() };
  const watch = setInterval(() => {
    const now = { gap: performance.now(), work: onCore() };
    for (const clock of ['gap', 'work']) longest[clock] = Math.max(longest[clock], now[clock] - last[clock]);
    last = now;
  }, 1);
  await work();
  clearInterval(watch);
  return longest;
}

/** In rows of squares each key changes one. In JSON it adds a space, so that the settings stay valid. */
async function type({ languageId }) {
  const isJson = languageId === 'json';
  const column = isJson ? 0 : 501;
  vscode.window.activeTextEditor.selection = new vscode.Selection(501, column, 501, column);
  for (let key = 0; key < 40; key++) {
    if (!isJson) await vscode.commands.executeCommand('deleteRight');
    await vscode.commands.executeCommand('type', { text: isJson ? ' ' : '.' });
    // Bursts of typing, with rests long enough for the panel and the verdict to catch up.
    await pause(key % 4 < 3 ? 80 : isJson ? 5000 : 1500);
  }
}

export async function run() {
  // The host is busy with its own start-up at first, which is not the extension's time.
  await pause(5000);
  if (extension().isActive) throw new Error('The extension was active before anything needed it.');
  const [uri] = await vscode.workspace.findFiles('{board,plain}.*');
  const document = await show(uri);
  const isBoard = uri.path.includes('/board.');
  if (isBoard) {
    await vscode.commands.executeCommand('maze.status');
    await eventually(async () => /^(Shortest|Can be won)(?!.*…)/.test((await lenses(uri))[0]), 60);
  }
  const longest = await longestBlock(() => type(document));
  if (isBoard) await eventually(() => internals().panels.all[0].session.text === document.getText());
  console.log(`measured ${JSON.stringify(longest)}`);
}
