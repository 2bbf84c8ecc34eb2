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
const SETTINGS = {
  'window.dialogStyle': 'custom',
  'window.menuStyle': 'custom',
  'window.titleBarStyle': 'custom',
  'files.simpleDialog.enable': true,
  'security.workspace.trust.startupPrompt': 'never',
  // On a machine that stalls, VS Code gives a page its focus back so late that it closes the next question.
  'workbench.quickOpen.closeOnFocusLost': false,
  // A tooltip under the resting pointer would cover what is to be clicked next.
  'workbench.hover.delay': 3_600_000,
  'editor.hover.enabled': 'off',
  // These would only keep the processor busy.
  'editor.cursorBlinking': 'solid',
  'git.enabled': false,
  'typescript.tsserver.useSyntaxServer': 'always',
  // Opening a JavaScript file would otherwise download types from npm.
  'typescript.disableAutomaticTypeAcquisition': true,
};

/** The steps that nearly every test takes have keys, since the palette is slow to list all its commands. */
export const SHORTCUTS = {
  'workbench.action.quickOpen': 'F4',
  'maze.play': 'F6',
  'workbench.action.closeAllEditors': 'F7',
  'workbench.files.action.refreshFilesExplorer': 'F8',
  'workbench.action.closePanel': 'F9',
};

/** The folder of extensions that each .vsix has been installed into, for each editor. */
const installed = new Map();

function profileWith(editor, vsix, settings) {
  const [home, key] = [temporaryProfileFolder(), `${editor.command} ${vsix}`];
  const extensions = installed.get(key) ?? path.join(home, 'extensions');
  const profile = makeProfile(home, { ...SETTINGS, ...settings }, extensions);
  const bindings = Object.entries(SHORTCUTS).map(([command, key]) => ({ key, command }));
  fs.writeFileSync(path.join(home, 'data/User/keybindings.json'), JSON.stringify(bindings));
  if (!installed.has(key)) installExtension(editor, profile, vsix);
  installed.set(key, extensions);
  return profile;
}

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
  const options = [...profileWith(editor, vsix, settings), ...(trust ? [] : ['--disable-workspace-trust'])];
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
  const [server, browser] = await Promise.all([
    startServer(editor, options),
    launchCachingBrowser([scale], {
      viewport: SIZE,
      deviceScaleFactor: pixelRatio,
      userAgent: mac ? MAC_AGENT : undefined,
    }),
  ]);
  const [page] = browser.pages();
  const query = folder ? `folder=${encodeURIComponent(folder)}` : 'ew=true';
  await page.goto(`http://${server.address}/?${query}`, { timeout: 90_000 });
  return {
    page,
    async close() {
      await browser.close();
      await server.stop();
    },
  };
}
