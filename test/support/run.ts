// `npm test` runs every layer, or those named. `npm test -- ui --grep painter` runs a part of one.
// With --every-layer, a layer that this machine cannot run is a failure, as it is when it is named.

import { execSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { parseArgs } from 'node:util';
import Mocha from 'mocha';
import { CURRENT, findEditor, OLDEST } from './editor';
import { ROOT } from './paths';
import { isWindows, leftOut } from './platforms';
import { setUpWine, whyNoWine } from './wine';

const {
  values: { grep, 'every-layer': needsEveryLayer },
  positionals,
} = parseArgs({
  options: { grep: { type: 'string' }, 'every-layer': { type: 'boolean' } },
  allowPositionals: true,
});
const total = { passed: 0, failed: 0 };

function testFiles(folder) {
  const files = fs.readdirSync(path.join(ROOT, 'test', folder), { recursive: true, encoding: 'utf8' });
  return files
    .filter((name) => name.endsWith('.test.ts'))
    .sort()
    .map((name) => path.join(ROOT, 'test', folder, name));
}

async function mochaLayer(folder, timeout) {
  const mocha = new Mocha({ timeout, slow: timeout / 4, grep, forbidOnly: true, forbidPending: true });
  for (const file of testFiles(folder)) mocha.addFile(file);
  const stats = await new Promise<Mocha.Stats>((resolve) => {
    const runner = mocha.run(() => resolve(runner.stats));
  });
  total.passed += stats.passes;
  total.failed += stats.failures;
}

async function windowsLayer() {
  if (isWindows) return console.log('On Windows, the cli layer already runs these tests.');
  const obstacle = whyNoWine();
  if (obstacle) {
    if (needsEveryLayer || positionals.includes('windows'))
      throw new Error(`The windows layer cannot run. ${obstacle}`);
    console.log(`This layer is left out. ${obstacle}`);
    leftOut.push(`The whole windows layer. ${obstacle}`);
    return;
  }
  console.log(`With ${setUpWine()}\n`);
  const { runUnderWine } = await import('./under-wine');
  for (const { passed, failed } of await runUnderWine(testFiles('cli'), 300_000, grep)) {
    total.passed += passed;
    total.failed += failed;
  }
  await mochaLayer('windows', 120_000);
}

async function hostLayer(version, web) {
  // This loads the browser's driver, which the quick layers should not wait for.
  const { runInHost } = await import('./host');
  const editor = await findEditor(version);
  console.log(`In the ${web ? 'web' : 'Node'} extension host of ${editor.name}\n`);
  const failedBefore = total.failed;
  const onLine = (line) => {
    if (line.startsWith('  ok ')) total.passed++;
    // VS Code names the extension at the start of a complaint about its manifest.
    if (line.startsWith('  FAILED ') || line.startsWith('[maze-workbench')) total.failed++;
    if (/^ {2}|maze|error/i.test(line)) console.log(line);
  };
  const succeeded = await runInHost(editor, path.join(ROOT, 'test/host', web ? 'web.ts' : 'node.ts'), {
    web,
    grep,
    settings: { 'files.trimTrailingWhitespace': true },
    onLine,
  });
  if (!succeeded && total.failed === failedBefore) total.failed++;
}

async function uiLayer() {
  console.log(`With the packaged extension installed in ${(await findEditor()).name}`);
  await mochaLayer('ui', 180_000);
}

/** `needs` is the npm script that makes what the layer tests. */
const LAYERS = {
  unit: { run: () => mochaLayer('unit', 30_000) },
  cli: { needs: 'package', run: () => mochaLayer('cli', 120_000) },
  windows: { needs: 'build', run: windowsLayer },
  host: { needs: 'build', run: () => hostLayer(CURRENT, false) },
  oldest: { needs: 'build', run: () => hostLayer(OLDEST, false) },
  web: { needs: 'build', run: () => hostLayer(CURRENT, true) },
  ui: { needs: 'package', run: uiLayer },
};

const scriptsRun = new Set();

function prepare(script) {
  if (!script || scriptsRun.has(script)) return;
  execSync(`npm run --silent ${script}`, { cwd: ROOT, stdio: ['ignore', 'ignore', 'inherit'] });
  // Packaging builds too.
  scriptsRun.add(script).add('build');
}

async function main() {
  const known = Object.keys(LAYERS);
  const unknown = positionals.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no layer '${unknown}'. The layers are ${known.join(', ')}.`);
  const omissions = [];
  for (const name of positionals.length > 0 ? positionals : known) {
    console.log(`\n=== ${name} ===`);
    prepare(LAYERS[name].needs);
    await LAYERS[name].run();
    omissions.push(...leftOut.splice(0).map((line) => `  ${name}: ${line}`));
  }
  if (omissions.length > 0) console.log(`\n${omissions.length} left out:\n${omissions.join('\n')}`);
  console.log(`\n${total.passed} passed, ${total.failed} failed`);
  process.exit(total.failed > 0 || total.passed === 0 ? 1 : 0);
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});
