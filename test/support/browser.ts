import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { chromium } from 'playwright-core';
import { onPath, ROOT } from './paths';

function findChromium() {
  const downloaded = chromium.executablePath();
  return (
    process.env.MAZE_CHROMIUM ??
    onPath('chromium', 'chromium-browser', 'google-chrome') ??
    (fs.existsSync(downloaded) ? downloaded : undefined)
  );
}

function installChromium() {
  console.log('Installing Chromium');
  if (process.getuid?.() === 0 && onPath('apt-get')) {
    const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const;
    execFileSync('apt-get', ['update', '-qq'], options);
    execFileSync('apt-get', ['install', '-y', '-qq', 'chromium'], options);
  } else {
    execFileSync(
      process.execPath,
      [path.join(ROOT, 'node_modules/playwright-core/cli.js'), 'install', 'chromium'],
      { stdio: 'inherit' },
    );
  }
}

export function launchBrowser(extraArguments = []) {
  if (!findChromium()) installChromium();
  const args = [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    ...extraArguments,
  ];
  return chromium.launch({ executablePath: findChromium(), args });
}
