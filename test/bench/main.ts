// `npm run bench -- [parts]`. The suite is bundled first, as the product is: under a loader, each use of
// an import is a function call, which would slow the code being measured.

import { spawnSync } from 'node:child_process';
import * as path from 'node:path';
import { buildSync } from 'esbuild';
import { CACHE } from '../support/paths';

const outfile = path.join(CACHE, 'bench/suite.cjs');
const external = ['@vscode/test-electron', 'axe-core', 'esbuild', 'playwright-core'];
buildSync({
  entryPoints: [path.join(__dirname, 'suite.ts')],
  outfile,
  bundle: true,
  platform: 'node',
  mainFields: ['module', 'main'],
  external,
  logLevel: 'error',
});
process.exit(
  spawnSync(process.execPath, [outfile, ...process.argv.slice(2)], { stdio: 'inherit' }).status ?? 1,
);
