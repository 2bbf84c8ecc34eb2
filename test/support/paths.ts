import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { ROOT } from '../../src/tooling/paths';

export { onPath } from '../../src/tooling/packages';
export { CACHE, DOWNLOADS, ROOT, SAMPLES, VSIX } from '../../src/tooling/paths';

export const CLI = path.join(ROOT, 'dist/cli.js');
export const FIXTURES = path.join(ROOT, 'test/fixtures');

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
