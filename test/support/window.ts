// Opens windows of a clean VS Code that has the packaged extension installed. The windows of one process
// come one after another, and share the installation, the server and the browser with its caches.

import * as fs from 'node:fs';
import * as path from 'node:path';
import { _electron } from 'playwright-core';
import { findEditor } from '../../src/tooling/editor';
import { ENVIRONMENT, installExtension, makeProfile } from '../../src/tooling/profile';
import { startServer } from '../../src/tooling/server';
import { launchCachingBrowser } from './browser';
import { VSIX } from './paths';
import { temporaryProfileFolder, UNATTENDED } from './unattended';

/** In a browser, this gives the workbench its Mac key bindings. Desktop VS Code has those of its own system. */
const MAC_AGENT =
  'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36';
const SIZE = { width: 1280, height: 800 };
const OWN_DIALOGS = {
  'window.dialogStyle': 'custom',
  'window.menuStyle': 'custom',
  'window.titleBarStyle': 'custom',
  'files.simpleDialog.enable': true,
};

const shared = new Map();

async function share(key, make) {
  const name = JSON.stringify(key);
  if (!shared.has(name)) shared.set(name, await make());
  return shared.get(name);
}

/** Stops the servers and browsers that the windows have shared. */
export async function stopSharing() {
  for (const part of [...shared.values()].reverse()) await (part.close?.() ?? part.stop?.());
  shared.clear();
}

/** Opens a window, on a folder if one is given. It has none of the settings or the state of the window before it. */
export async function openWindow({
  folder = undefined,
  settings = {},
  trust = false,
  pixelRatio = 1,
  vsix = VSIX,
  mac = false,
} = {}) {
  const editor = await findEditor();
  const home = await share(['profile', editor.command, vsix, trust], () => {
    const made = temporaryProfileFolder();
    installExtension(editor, makeProfile(made), vsix);
    return made;
  });
  const stale = editor.kind === 'desktop' ? 'data' : 'data/User/settings.json';
  fs.rmSync(path.join(home, stale), { recursive: true, maxRetries: 5 });
  const profile = makeProfile(home, { ...OWN_DIALOGS, ...settings });
  const options = [...profile, ...(trust ? [] : ['--disable-workspace-trust'])];
  const scale = `--force-device-scale-factor=${pixelRatio}`;

  if (editor.kind === 'desktop') {
    const app = await _electron.launch({
      executablePath: editor.executable,
      args: [...options, scale, ...UNATTENDED, '--new-window', ...(folder ? [folder] : [])],
      env: ENVIRONMENT,
    });
    const page = await app.firstWindow();
    await page.setViewportSize(SIZE);
    return { page, close: () => app.close() };
  }
  const { address } = await share(['server', home], () => startServer(editor, options));
  const browser = await share(['browser', pixelRatio, mac], () =>
    launchCachingBrowser([scale], {
      viewport: SIZE,
      deviceScaleFactor: pixelRatio,
      userAgent: mac ? MAC_AGENT : undefined,
    }),
  );
  const page = await browser.newPage();
  const origin = `http://${address}`;
  const session = await browser.newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb,local_storage' });
  await page.goto(`${origin}/?${folder ? `folder=${encodeURIComponent(folder)}` : 'ew=true'}`, {
    timeout: 90_000,
  });
  return {
    page,
    async close() {
      // Leaving the page tells the server to end its extension host. Closing it would not.
      page.on('dialog', (dialog) => dialog.accept());
      await page.goto('about:blank');
      await page.close();
    },
  };
}
