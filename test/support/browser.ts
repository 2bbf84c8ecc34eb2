import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { chromium } from 'playwright-core';
import { canUseApt, installWithApt } from './packages';
import { folderWith, onPath, ROOT } from './paths';

function findChromium() {
  const downloaded = chromium.executablePath();
  return (
    process.env.MAZE_CHROMIUM ??
    // The headless shell comes first, since it is the lightest.
    onPath('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome') ??
    (fs.existsSync(downloaded) ? downloaded : undefined)
  );
}

export function setUpChromium() {
  if (findChromium()) return;
  if (canUseApt()) return installWithApt('chromium-headless-shell', 'fonts-dejavu-core');
  const playwright = path.join(ROOT, 'node_modules/playwright-core/cli.js');
  execFileSync(process.execPath, [playwright, 'install', 'chromium'], { stdio: 'inherit' });
}

function launchOptions(extraArguments = []) {
  setUpChromium();
  const args = [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    // Without a screen, Chromium would imitate a graphics card, which costs more than drawing directly.
    '--disable-gpu',
    ...extraArguments,
  ];
  return { executablePath: findChromium(), args };
}

export const launchBrowser = () => chromium.launch(launchOptions());

/** Returns a browser with a profile on disk, so that a reload need not fetch and compile the workbench again. */
export function launchCachingBrowser(extraArguments, options) {
  return chromium.launchPersistentContext(folderWith(), { ...launchOptions(extraArguments), ...options });
}
