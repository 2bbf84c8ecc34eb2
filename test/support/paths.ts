import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';

/** Also right for the benchmark's bundle, which lies as deep. */
export const ROOT = path.resolve(__dirname, '../..');
export const CLI = path.join(ROOT, 'dist/cli.js');
export const VSIX = path.join(ROOT, 'maze-workbench.vsix');
export const SAMPLES = path.join(ROOT, 'media/samples');
export const FIXTURES = path.join(ROOT, 'test/fixtures');
/** Git-ignored, and belongs to this checkout. */
export const CACHE = path.join(ROOT, '.cache');
/** Editors, shared by all checkouts. */
export const DOWNLOADS = path.join(
  process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache'),
  'maze-workbench',
);

const temporary = [];
process.on('exit', () =>
  temporary.forEach((folder) => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 })),
);

/** A new folder holding these files, removed when the process ends. */
export function folderWith(files = {}, parent = os.tmpdir()) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(parent, 'workbench-')));
  temporary.push(folder);
  for (const [name, content] of Object.entries<string | Uint8Array>(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return names
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find((file) => fs.existsSync(file));
}
