import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { DOWNLOADS } from './paths';

/** Returns the path of the first of these programs that is installed. */
export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(fs.existsSync);
}

/**
 * Fills a folder of the shared downloads from conda-forge, unless it is there. It gets its name only when it is
 * whole, so that a run which is interrupted, or another checkout's run, never finds half of it.
 */
export function installFromCondaForge(folder: string, args: string[], variables = {}): void {
  if (fs.existsSync(folder)) return;
  console.log(`Installing ${args[0]} into ${folder}`);
  fs.mkdirSync(DOWNLOADS, { recursive: true });
  const scratch = fs.mkdtempSync(path.join(DOWNLOADS, 'partial-'));
  const prefix = path.join(scratch, 'prefix');
  try {
    execFileSync('micromamba', ['create', '-q', '-y', '-p', prefix, '-c', 'conda-forge', ...args], {
      stdio: 'inherit',
      env: { ...process.env, ...variables },
    });
    fs.renameSync(prefix, folder);
  } catch (error) {
    if (!fs.existsSync(folder)) throw error;
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}
