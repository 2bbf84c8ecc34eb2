// Installs the system's programs that the tests need.

import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { installFromCondaForge } from '../../src/tooling/packages';
import { DOWNLOADS, onPath } from './paths';

export const canUseApt = () => process.getuid?.() === 0 && onPath('apt-get') !== undefined;

export function installWithApt(...packages) {
  console.log(`Installing ${packages.join(', ')}`);
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const;
  execFileSync('apt-get', ['update', '-qq'], options);
  const patient = ['-o', 'DPkg::Lock::Timeout=600'];
  execFileSync(
    'apt-get',
    ['install', '-y', '-qq', '--no-install-recommends', ...patient, ...packages],
    options,
  );
}

/** Puts `bwrap` on the PATH of this process and its children. Marking needs it on Linux. */
export function setUpBubblewrap() {
  if (process.platform !== 'linux' || onPath('bwrap')) return;
  if (canUseApt()) return installWithApt('bubblewrap');
  const folder = path.join(DOWNLOADS, 'bubblewrap');
  if (!fs.existsSync(folder) && !onPath('micromamba'))
    throw new Error('The tests of marking need bwrap. Install the package bubblewrap, or micromamba.');
  installFromCondaForge(folder, ['bubblewrap']);
  process.env.PATH += path.delimiter + path.join(folder, 'bin');
}
