// Runs test/host inside a real extension host: on Node, or in the web worker with the browser bundle.

import * as fs from 'node:fs';
import * as path from 'node:path';
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { launchBrowser } from './browser';
import { folderWith, ROOT } from './paths';
import { makeProfile } from './profile';
import { startServer } from './server';

const TIME_LIMIT_MS = 10 * 60_000;

/** A copy of the extension with the suite inside it. For the web it has no Node entry, so it can only run in the worker. */
async function stage(entry, web) {
  const { main, ...manifest } = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
  const extension = folderWith({
    'package.json': JSON.stringify(web ? { ...manifest, extensionKind: undefined } : { ...manifest, main }),
  });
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
    logLevel: 'error',
  });
  return { extension, suite };
}

/** `entry` is a module with a `run()`. Returns whether it succeeded, and what it logged. */
export async function runInHost(
  editor,
  entry,
  { web = false, files = {}, settings = {}, onLine = console.log } = {},
) {
  const { extension, suite } = await stage(entry, web);
  const folders = [folderWith(files), folderWith()];
  const workspace = path.join(
    folderWith({
      'two.code-workspace': JSON.stringify({ folders: folders.map((folder) => ({ path: folder })) }),
    }),
    'two.code-workspace',
  );
  const options = [
    ...makeProfile(folderWith(), { 'files.trimTrailingWhitespace': true, ...settings }),
    '--disable-workspace-trust',
  ];

  if (editor.kind === 'desktop') {
    const launchArgs = [workspace, ...options, ...(web ? ['--extensionDevelopmentKind=web'] : [])];
    return runTests({
      vscodeExecutablePath: editor.executable,
      extensionDevelopmentPath: extension,
      extensionTestsPath: suite,
      launchArgs,
    }).then(
      () => true,
      () => false,
    );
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
