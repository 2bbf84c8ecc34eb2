// Runs inside the extension host. It types in the workspace's one file, and logs the longest block for editor.ts.

import * as vscode from 'vscode';
import { verdict } from '../host/editor';
import { eventually } from '../support/wait';

const { executeCommand } = vscode.commands;
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Returns the longest gap of a 1 ms timer during some work. */
async function longestBlock(work) {
  let longest = 0;
  let last = performance.now();
  const watch = setInterval(() => {
    const now = performance.now();
    longest = Math.max(longest, now - last);
    last = now;
  }, 1);
  await work();
  clearInterval(watch);
  return longest;
}

async function overtype(text) {
  await executeCommand('deleteRight');
  await executeCommand('type', { text });
}

/** Types in bursts, with rests that are long enough for the checks that wait for a pause. */
async function typeFloor() {
  for (let key = 0; key < 40; key++) {
    await overtype('.');
    await pause(key % 4 < 3 ? 80 : 1500);
  }
}

const hasVerdict = (uri) => /^(Shortest|Can be won)(?!.*…)/.test(verdict(uri));

export async function run() {
  // The host is busy with its own start-up at first, with the extension on or off.
  await pause(5000);
  const [uri] = await vscode.workspace.findFiles('large.*');
  const place = { preview: false, viewColumn: vscode.ViewColumn.One };
  const { document } = await vscode.window.showTextDocument(uri, place);
  const isOn = document.languageId !== 'plaintext';
  if (isOn) {
    await executeCommand('maze.play', uri);
    await eventually(() => hasVerdict(uri), 60);
  }
  await pause(2000);
  await vscode.window.showTextDocument(uri, { ...place, selection: new vscode.Range(501, 501, 501, 501) });

  const block = await longestBlock(typeFloor);

  if (!document.lineAt(501).text.startsWith('.'.repeat(40), 501)) throw new Error('The keys did not arrive.');
  if (isOn) {
    // The figure counts only if the extension was checking the text as it changed.
    await overtype('?');
    await eventually(() =>
      vscode.languages.getDiagnostics(uri).some(({ code }) => code === 'stray-character'),
    );
  }
  console.log(`measured ${JSON.stringify({ block, isOn })}`);
}
