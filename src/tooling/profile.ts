// A VS Code profile of its own, so that nothing touches the user's.

import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import * as path from 'node:path';
import spawn from 'cross-spawn';
import type { Editor } from './editor';
import { CACHE, DOWNLOADS, VSIX } from './paths';

/** A VS Code that runs this script may pass these down. They would make the new one act as Node, or join the old one. */
const INHERITED = /^(ELECTRON_RUN_AS_NODE$|VSCODE_)/;

export const ENVIRONMENT = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
  // With no gallery, code-server asks the network for nothing.
  EXTENSIONS_GALLERY: '{}',
};

/** The most bytes that macOS allows in the path of a socket. Linux allows 107. */
const SOCKET_PATH_LIMIT = 103;

const QUIET = {
  'workbench.startupEditor': 'none',
  // From 1.116, a new profile otherwise opens behind a window that asks to sign in.
  'workbench.welcomePage.experimentalOnboarding': false,
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'workbench.tips.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'telemetry.telemetryLevel': 'off',
  // code-server would keep scanning the machine for ports, and announce those of other programs.
  'remote.autoForwardPorts': false,
  // code-server saves by itself, and desktop VS Code does not.
  'files.autoSave': 'off',
};

/** Both editors listen on a socket in the profile, except on Windows. code-server's has the longer name. */
export function hasRoomForSocket(folder: string): boolean {
  if (process.platform === 'win32') return true;
  return Buffer.byteLength(path.join(folder, 'data/code-server-ipc.sock')) <= SOCKET_PATH_LIMIT;
}

/** The folder for the profile of `npm start`. It is in the checkout, unless that lies too deep. */
export function lastingProfileFolder(cache = CACHE, shared = DOWNLOADS): string {
  const checkout = createHash('sha256').update(cache).digest('hex').slice(0, 8);
  const folder = [path.join(cache, 'profile'), path.join(shared, checkout)].find(hasRoomForSocket);
  if (!folder)
    throw new Error(
      `The path ${shared} is too long for VS Code's socket. Set XDG_CACHE_HOME to a shorter one.`,
    );
  return folder;
}

/** Returns the options that select the profile. Settings that are already there are kept. */
export function makeProfile(
  folder: string,
  settings = {},
  extensions = path.join(folder, 'extensions'),
): string[] {
  const file = path.join(folder, 'data/User/settings.json');
  fs.mkdirSync(path.dirname(file), { recursive: true });
  if (!fs.existsSync(file)) fs.writeFileSync(file, JSON.stringify({ ...QUIET, ...settings }, undefined, 2));
  return ['--user-data-dir', path.join(folder, 'data'), '--extensions-dir', extensions];
}

export function installExtension(
  { command: [program, ...args] }: Editor,
  profile: string[],
  vsix = VSIX,
): void {
  const { status, error, stdout, stderr } = spawn.sync(
    program,
    [...args, ...profile, '--install-extension', vsix, '--force'],
    { env: ENVIRONMENT, encoding: 'utf8' },
  );
  if (status !== 0) throw new Error(`The extension did not install.\n${error?.message ?? stdout + stderr}`);
}
