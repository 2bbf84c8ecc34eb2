// Runs test/cli with mocha itself in Windows Node, so that the tests see what they would see on Windows.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { build } from 'esbuild';
import pMap from 'p-map';
import { CACHE, ROOT } from './paths';
import { LEFT_OUT_PREFIX, leftOut } from './platforms';
import { WINDOWS_NODE, windowsPath, WINE_ENV } from './wine';

/** The bundles lie as deep as paths.ts does, so that it finds the same root. */
const BUNDLES = path.join(CACHE, 'windows');

async function runFile(file, options) {
  const bundle = path.join(BUNDLES, `${path.basename(file, '.ts')}.js`);
  // tsx cannot load the tests there, since it needs the Windows build of esbuild.
  await build({
    entryPoints: [file],
    outfile: bundle,
    bundle: true,
    platform: 'node',
    packages: 'external',
    logLevel: 'error',
  });
  // Under Wine, Node's streams reject Unix pipes.
  const log = fs.openSync(`${bundle}.log`, 'w');
  const mocha = windowsPath(path.join(ROOT, 'node_modules/mocha/bin/mocha.js'));
  const child = spawn('wine', [WINDOWS_NODE, mocha, ...options, windowsPath(bundle)], {
    cwd: ROOT,
    env: WINE_ENV,
    stdio: ['ignore', log, log],
  });
  const [status] = await once(child, 'exit');
  fs.closeSync(log);

  const output = fs.readFileSync(`${bundle}.log`, 'utf8');
  console.log(path.relative(ROOT, file));
  for (const line of output.split('\n')) {
    if (line.startsWith(LEFT_OUT_PREFIX)) leftOut.push(line.slice(LEFT_OUT_PREFIX.length));
    else console.log(line);
  }
  const [passed, failed] = [/^ {2}(\d+) passing/m, /^ {2}(\d+) failing/m].map((count) => count.exec(output));
  const brokeDown = status !== 0 || !passed;
  return { passed: Number(passed?.[1] ?? 0), failed: Number(failed?.[1] ?? (brokeDown ? 1 : 0)) };
}

/** Returns how many tests passed and failed in each file. Files run side by side, since a process is slow to start. */
export function runUnderWine(files, timeout, grep) {
  const options = ['--timeout', String(timeout), '--forbid-only', '--forbid-pending', '--exit'];
  if (grep) options.push('--grep', grep);
  const largestFirst = files.toSorted((a, b) => fs.statSync(b).size - fs.statSync(a).size);
  return pMap(largestFirst, (file) => runFile(file, options), {
    concurrency: Math.min(4, os.availableParallelism() + 1),
  });
}
