// Windows Node under Wine. It is set up on first use, from what is already on the machine where it can be.

import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { installFromCondaForge } from '../../src/tooling/packages';
import { canUseApt, installWithApt } from './packages';
import { DOWNLOADS, onPath } from './paths';

const NODE_VERSION = '20.20.0';
const NODE_FOLDER = path.join(DOWNLOADS, `node-${NODE_VERSION}-windows`);
const PREFIX = path.join(DOWNLOADS, 'wine-prefix');
/** This is written last, so that a setup that was interrupted is done again. */
const PREFIX_READY = path.join(PREFIX, 'ready');

export const WINDOWS_NODE = path.join(NODE_FOLDER, 'node.exe');
export const WINE_ENV = {
  ...process.env,
  WINEPREFIX: PREFIX,
  WINEDEBUG: '-all',
  // Without this, a new prefix offers to download Mono and Gecko.
  WINEDLLOVERRIDES: 'mscoree,mshtml=',
  LC_ALL: 'C.UTF-8',
  MAZE_UNDER_WINE: '1',
};

/** Wine shows the machine's files as drive Z. */
export function windowsPath(file) {
  return `Z:${file.replaceAll('/', '\\')}`;
}

/** The preloader reserves the addresses that Windows fixes. Without it, a process may by chance fail to start. */
function missingPackages() {
  const wine = onPath('wine') ? [] : ['wine', 'wine64', 'wine64-preloader'];
  return [...wine, ...(onPath('tmux') ? [] : ['tmux'])];
}

/** Returns undefined if Wine and Windows Node are here, or can be installed. */
function whyNoWine() {
  if (process.platform !== 'linux' || process.arch !== 'x64') return 'It needs Linux on x64.';
  if (missingPackages().length > 0 && !canUseApt())
    return `It needs these packages: ${missingPackages().join(', ')}.`;
  if (!fs.existsSync(WINDOWS_NODE) && !onPath('micromamba'))
    return 'It needs micromamba, to install Windows Node.';
  return undefined;
}

/** Installs what is missing, and returns the names of what will run. */
export function setUpWine() {
  const obstacle = whyNoWine();
  if (obstacle) throw new Error(`The windows layer cannot run. ${obstacle}`);
  const wine = (...args) =>
    execFileSync('wine', args, { env: WINE_ENV, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });

  const packages = missingPackages();
  if (packages.length > 0) installWithApt(...packages);
  installFromCondaForge(NODE_FOLDER, [`nodejs=${NODE_VERSION}`, '--platform', 'win-64'], {
    CONDA_OVERRIDE_WIN: '10',
  });
  if (!fs.existsSync(PREFIX_READY)) {
    console.log(`Making a Wine prefix in ${PREFIX}`);
    wine('wineboot', '--init');
    wine('winecfg', '-v', 'win10');
    fs.writeFileSync(PREFIX_READY, '');
  }
  return `Windows Node ${NODE_VERSION} under ${wine('--version').trim()}`;
}
