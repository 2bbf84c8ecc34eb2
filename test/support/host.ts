// Runs test/host inside a real extension host: on Node, or in the web worker with the browser bundle.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { build } from 'esbuild';
import { ENVIRONMENT, makeProfile } from '../../src/tooling/profile';
import { startServer } from '../../src/tooling/server';
import { launchBrowser } from './browser';
import { folderWith, ROOT } from './paths';
import { temporaryProfileFolder, UNATTENDED } from './unattended';

const TIME_LIMIT_MS = 10 * 60_000;
const LAST_OUTPUT_MS = 2000;

/**
 * Copies the extension, and puts the suite inside it. For the web it has no Node entry, so it can only run
 * in the worker. An extension that is `off` has no code and contributes nothing.
 */
async function stage(entry, { web, off, grep }) {
  const manifest = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
  if (web) Object.assign(manifest, { main: undefined, extensionKind: undefined });
  if (off) Object.assign(manifest, { main: './off.js', contributes: {}, activationEvents: [] });
  const extension = folderWith({ 'package.json': JSON.stringify(manifest), 'off.js': '' });
  for (const folder of ['dist', 'media'])
    fs.cpSync(path.join(ROOT, folder), path.join(extension, folder), { recursive: true });
  const suite = path.join(extension, 'dist/suite.js');
  await build({
    entryPoints: [entry],
    outfile: suite,
    bundle: true,
    format: 'cjs',
    platform: web ? 'browser' : 'node',
    mainFields: ['module', 'main'],
    external: ['vscode'],
    define: { GREP: JSON.stringify(grep) },
    logLevel: 'error',
  });
  return { extension, suite };
}

/** Starts VS Code as `runTests` of @vscode/test-electron does. That function does not hand over the output. */
async function runOnDesktop({ executable }, args, onLine) {
  const editor = spawn(executable, [...args, ...UNATTENDED], { env: ENVIRONMENT, timeout: TIME_LIMIT_MS });
  const outputs = [editor.stdout, editor.stderr];
  const ends = outputs.map((input) => {
    const lines = createInterface({ input }).on('line', (line) => onLine(stripVTControlCharacters(line)));
    return once(lines, 'close');
  });
  const [status] = await once(editor, 'exit');
  // The last results may still be in the pipes, but a helper process may hold the pipes open for good.
  await Promise.race([Promise.all(ends), delay(LAST_OUTPUT_MS, undefined, { ref: false })]);
  for (const output of outputs) output.destroy();
  return status === 0;
}

/** Calls the `run()` of the module `entry`, passes each line that it logs to `onLine`, and says whether it succeeded. */
export async function runInHost(
  editor,
  entry,
  { web = false, off = false, grep = '', files = {}, settings = {}, onLine = console.log } = {},
) {
  const { extension, suite } = await stage(entry, { web, off, grep });
  const folders = [folderWith(files), folderWith()];
  const workspace = path.join(
    folderWith({
      'two.code-workspace': JSON.stringify({ folders: folders.map((folder) => ({ path: folder })) }),
    }),
    'two.code-workspace',
  );
  const options = [...makeProfile(temporaryProfileFolder(), settings), '--disable-workspace-trust'];

  if (editor.kind === 'desktop') {
    const kind = web ? ['--extensionDevelopmentKind=web'] : [];
    const paths = [`--extensionDevelopmentPath=${extension}`, `--extensionTestsPath=${suite}`];
    return runOnDesktop(editor, [workspace, ...options, ...kind, ...paths], onLine);
  }
  const server = await startServer(editor, options);
  const browser = await launchBrowser();
  let timer;
  try {
    const page = await browser.newPage();
    const remote = (file) => `vscode-remote://${server.address}${file}`;
    const payload = JSON.stringify([
      ['extensionDevelopmentPath', remote(extension)],
      ['extensionTestsPath', remote(suite)],
    ]);
    await page.exposeFunction('codeAutomationLog', (_type, args) => onLine(args.join(' ')));
    return await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error('The host tests did not finish.')), TIME_LIMIT_MS);
      page
        .exposeFunction('codeAutomationExit', (code) => resolve(code === 0))
        .then(() =>
          page.goto(
            `http://${server.address}/?workspace=${encodeURIComponent(workspace)}&payload=${encodeURIComponent(payload)}`,
          ),
        )
        .catch(reject);
    });
  } finally {
    clearTimeout(timer);
    await browser.close();
    await server.stop();
  }
}
