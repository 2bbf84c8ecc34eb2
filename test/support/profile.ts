// A VS Code profile of its own, so that nothing touches the user's.

import * as fs from 'node:fs';
import * as path from 'node:path';
import spawn from 'cross-spawn';
import { VSIX } from './paths';

/** With no gallery, code-server asks the network for nothing. */
export const ENVIRONMENT = { ...process.env, EXTENSIONS_GALLERY: '{}' };

const QUIET = {
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'telemetry.telemetryLevel': 'off',
  // code-server saves by itself, and desktop VS Code does not.
  'files.autoSave': 'off',
};

/** Returns the options that select the profile. Settings that are already there are kept. */
export function makeProfile(folder, settings = {}) {
  const file = path.join(folder, 'data/User/settings.json');
  fs.mkdirSync(path.dirname(file), { recursive: true });
  if (!fs.existsSync(file)) fs.writeFileSync(file, JSON.stringify({ ...QUIET, ...settings }, undefined, 2));
  return ['--user-data-dir', path.join(folder, 'data'), '--extensions-dir', path.join(folder, 'extensions')];
}

export function installExtension({ command: [program, ...args] }, profile, vsix = VSIX) {
  const { status, stdout, stderr } = spawn.sync(
    program,
    [...args, ...profile, '--install-extension', vsix, '--force'],
    { env: ENVIRONMENT, encoding: 'utf8' },
  );
  if (status !== 0) throw new Error(`The extension did not install.\n${stdout}${stderr}`);
}
