// Starts a program, and ends it with its children, in the way that each platform needs.

import { type ChildProcess, execFile, spawn, type SpawnOptions } from 'node:child_process';
import crossSpawn from 'cross-spawn';
import { orElse } from './files';

const isWindows = process.platform === 'win32';
const TASKKILL_TIMEOUT_MS = 2000;

/** cross-spawn exports its parser without a type. `file` is where it found the program on Windows. */
const { _parse: parse } = crossSpawn as typeof crossSpawn & {
  _parse: (file: string, args: readonly string[], options: SpawnOptions) => { file?: string };
};

export function startTree([file, ...args]: readonly string[], given: SpawnOptions): ChildProcess {
  // The program gets a session of its own, so it has no terminal, and its children can be ended with it.
  if (!isWindows) return spawn(file, args, { ...given, detached: true });
  const options = { ...given, windowsHide: true };
  // cross-spawn runs batch files and scripts safely. But it cannot see a program that `stat` fails on, such as
  // Python from the Microsoft Store, and would report its status 1 as "not found". Node can start those itself.
  const isVisible = parse(file, args, options).file !== undefined;
  return isVisible ? crossSpawn(file, args, options) : spawn(file, args, options);
}

/** Ends a program and its children. On Windows, the children of a program that has ended cannot be found. */
export async function endTree(child: ChildProcess): Promise<void> {
  const { pid } = child;
  if (pid === undefined) return;
  if (isWindows) {
    if (child.exitCode !== null || child.signalCode !== null) return;
    const options = { timeout: TASKKILL_TIMEOUT_MS, windowsHide: true };
    await new Promise((resolve) => execFile('taskkill', ['/pid', String(pid), '/t', '/f'], options, resolve));
    // If taskkill has failed, this ends at least the program itself.
    child.kill('SIGKILL');
    return;
  }
  // The whole group has usually ended already.
  orElse(false, () => process.kill(-pid, 'SIGKILL'));
}
