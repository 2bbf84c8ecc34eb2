// A job runs some tests in processes of its own, so that jobs can run side by side.
// It is a function that takes a way to print a line, and returns how many tests passed and failed.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { createInterface } from 'node:readline';
import { build } from 'esbuild';
import { CACHE, folderWith, ROOT } from './paths';
import { WINDOWS_NODE, windowsPath, WINE_ENV } from './wine';

const MOCHA = path.join(ROOT, 'node_modules/mocha/bin/mocha.js');

function mochaOptions({ timeout, grep }) {
  const strict = ['--forbid-only', '--forbid-pending', '--exit'];
  return [...strict, `--timeout=${timeout}`, '--slow=2000', ...(grep ? [`--grep=${grep}`] : [])];
}

/** Reads mocha's summary. A run that broke down without naming a failure counts as one. */
function countsIn(output, status) {
  const [passed, failed] = [/^ {2}(\d+) passing/m, /^ {2}(\d+) failing/m].map((count) => count.exec(output));
  const brokeDown = status !== 0 || !passed;
  return { passed: Number(passed?.[1] ?? 0), failed: Number(failed?.[1] ?? (brokeDown ? 1 : 0)) };
}

export const mochaJob = (files, options) => async (print) => {
  const args = ['--import', 'tsx', MOCHA, '--no-color', ...mochaOptions(options), ...files];
  const child = spawn(process.execPath, args, { cwd: ROOT, stdio: ['ignore', 'pipe', 'pipe'] });
  const lines = [];
  for (const input of [child.stdout, child.stderr])
    createInterface({ input }).on('line', (line) => {
      lines.push(line);
      print(line);
    });
  const [status] = await once(child, 'close');
  return countsIn(lines.join('\n'), status);
};

/** Runs mocha itself in Windows Node, so that the tests see what they would see on Windows. */
export const wineJob = (file, options) => async (print) => {
  // tsx cannot load the tests there, since it needs the Windows build of esbuild.
  // The bundle lies as deep as paths.ts does, so that it finds the same root.
  const bundle = path.join(CACHE, 'windows', `${path.basename(file, '.ts')}.js`);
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
  const args = [WINDOWS_NODE, windowsPath(MOCHA), ...mochaOptions(options), windowsPath(bundle)];
  const [status] = await once(
    spawn('wine', args, { cwd: ROOT, env: WINE_ENV, stdio: ['ignore', log, log] }),
    'exit',
  );
  fs.closeSync(log);
  const output = fs.readFileSync(`${bundle}.log`, 'utf8');
  for (const line of output.split(/\r?\n/)) print(line);
  return countsIn(output, status);
};

/** Returns a module that runs these files. The tests of activation come first, since they wake the extension. */
function entryFor(files) {
  const inHost = (name) => JSON.stringify(path.resolve(ROOT, 'test/host', name));
  const imports = ['activation.test.ts', ...files].map((file) => `await import(${inHost(file)})`);
  const source = `import { runSuites } from ${inHost('runner')};
    export const run = () => runSuites(async () => [${imports}]);`;
  return path.join(folderWith({ 'entry.ts': source }), 'entry.ts');
}

/** Runs test/host in an extension host, or only those of its files that are given. */
export const hostJob =
  (editor, files, { web, grep }) =>
  async (print) => {
    // This loads the browser's driver, which the quick layers should not wait for.
    const { runInHost } = await import('./host');
    print(`In the ${web ? 'web' : 'Node'} extension host of ${editor.name}`);
    const counts = { passed: 0, failed: 0 };
    const onLine = (line) => {
      if (line.startsWith('  ok ')) counts.passed++;
      // VS Code names the extension at the start of a complaint about its manifest.
      if (line.startsWith('  FAILED ') || line.startsWith('[maze-workbench')) counts.failed++;
      if (/^ {2}|maze|error/i.test(line)) print(line);
    };
    const entry = files ? entryFor(files) : path.join(ROOT, 'test/host', web ? 'web.ts' : 'node.ts');
    const settings = { 'files.trimTrailingWhitespace': true };
    if (!(await runInHost(editor, entry, { web, grep, settings, onLine }))) counts.failed ||= 1;
    return counts;
  };
