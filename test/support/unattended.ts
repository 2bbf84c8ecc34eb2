// What VS Code needs in order to run with nobody at the keyboard.

import { NO_WELCOME } from '../../src/tooling/editor';
import { hasRoomForSocket } from '../../src/tooling/profile';
import { folderWith } from './paths';

/** What `runTests` of @vscode/test-electron passes, and a flag that keeps the system's keychain from asking for a password. */
export const UNATTENDED = [
  '--no-sandbox',
  '--disable-gpu-sandbox',
  '--disable-updates',
  ...NO_WELCOME,
  '--use-inmemory-secretstorage',
];

/** A folder for a test's profile, removed when the process ends. */
export function temporaryProfileFolder() {
  const folder = folderWith();
  return hasRoomForSocket(folder) ? folder : folderWith({}, '/tmp');
}
