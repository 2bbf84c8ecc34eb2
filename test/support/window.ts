import { _electron } from 'playwright-core';
import { launchBrowser } from './browser';
import { findEditor } from './editor';
import { folderWith, VSIX } from './paths';
import { installExtension, makeProfile } from './profile';
import { startServer } from './server';

const SIZE = { width: 1280, height: 800 };

/** A clean VS Code with the packaged extension installed, open on a folder if one is given. */
export async function openWindow({
  folder = undefined,
  settings = {},
  trust = false,
  pixelRatio = 1,
  vsix = VSIX,
} = {}) {
  const editor = await findEditor();
  const ownDialogs = {
    'window.dialogStyle': 'custom',
    'window.menuStyle': 'custom',
    'window.titleBarStyle': 'custom',
    'files.simpleDialog.enable': true,
  };
  const profile = makeProfile(folderWith(), { ...ownDialogs, ...settings });
  installExtension(editor, profile, vsix);
  const options = [...profile, ...(trust ? [] : ['--disable-workspace-trust'])];
  const scale = `--force-device-scale-factor=${pixelRatio}`;

  if (editor.kind === 'desktop') {
    const app = await _electron.launch({
      executablePath: editor.executable,
      args: [...options, scale, '--skip-release-notes', '--new-window', ...(folder ? [folder] : [])],
    });
    const page = await app.firstWindow();
    await page.setViewportSize(SIZE);
    return { page, close: () => app.close() };
  }
  const server = await startServer(editor, options);
  const browser = await launchBrowser([scale]);
  const page = await browser.newPage({ viewport: SIZE, deviceScaleFactor: pixelRatio });
  await page.goto(`http://${server.address}/?${folder ? `folder=${encodeURIComponent(folder)}` : 'ew=true'}`);
  return {
    page,
    async close() {
      await browser.close();
      await server.stop();
    },
  };
}
