// Runs inside the extension host, and logs what it measures for editor.ts.

import { existsSync, readFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { extension, internals, lenses, show } from '../host/editor';
import { eventually } from '../support/wait';

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The milliseconds for which this thread has been ready to run while other processes had the cores, where Linux says. */
const SCHEDULER = '/proc/thread-self/schedstat';
const starved = existsSync(SCHEDULER)
  ? () => Number(readFileSync(SCHEDULER, 'utf8').split(' ')[1]) / 1e6
  : () => 0;

/** The longest gap of a 1 ms timer during some work: as it was, and less any wait for a core. */
async function longestBlock(work) {
  const longest = { gap: 0, block: 0 };
  const clocks = () => ({ gap: performance.now(), block: performance.now() - starved() });
  let last = clocks();
  const watch = setInterval(() => {
    const now = clocks();
    for (const clock of ['gap', 'block']) longest[clock] = Math.max(longest[clock], now[clock] - last[clock]);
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
  const [uri] = await vscode.workspace.findFiles('{small,large,plain}.*');
  const judged = () =>
    eventually(async () => /^(Shortest|Can be won)(?!.*…)/.test((await lenses(uri))[0]), 60);
  const log = (measured) => console.log(`measured ${JSON.stringify(measured)}`);
  if (uri.path.includes('/small.')) return log(await longestBlock(() => show(uri).then(judged)));

  const document = await show(uri);
  if (uri.path.includes('/plain.')) return log(await longestBlock(() => type(document)));

  await vscode.commands.executeCommand('maze.status');
  await judged();
  log(await longestBlock(() => type(document)));
  await eventually(() => internals().panels.all[0].session.text === document.getText());
}
