import { _electron } from 'playwright-core';
import { launchBrowser } from './browser';
import { findEditor, UNATTENDED } from './editor';
import { VSIX } from './paths';
import { ENVIRONMENT, installExtension, makeProfile, temporaryProfileFolder } from './profile';
import { startServer } from './server';

/** In a browser, this gives the workbench its Mac key bindings. Desktop VS Code has those of its own system. */
const MAC_AGENT =
  'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36';
const SIZE = { width: 1280, height: 800 };

/** A clean VS Code with the packaged extension installed, open on a folder if one is given. */
export async function openWindow({
  folder = undefined,
  settings = {},
  trust = false,
  pixelRatio = 1,
  vsix = VSIX,
  mac = false,
} = {}) {
  const editor = await findEditor();
  const ownDialogs = {
    'window.dialogStyle': 'custom',
    'window.menuStyle': 'custom',
    'window.titleBarStyle': 'custom',
    'files.simpleDialog.enable': true,
  };
  const profile = makeProfile(temporaryProfileFolder(), { ...ownDialogs, ...settings });
  installExtension(editor, profile, vsix);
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
  const server = await startServer(editor, options);
  const browser = await launchBrowser([scale]);
  const page = await browser.newPage({
    viewport: SIZE,
    deviceScaleFactor: pixelRatio,
    userAgent: mac ? MAC_AGENT : undefined,
  });
  await page.goto(`http://${server.address}/?${folder ? `folder=${encodeURIComponent(folder)}` : 'ew=true'}`);
  return {
    page,
    async close() {
      await browser.close();
      await server.stop();
    },
  };
}
