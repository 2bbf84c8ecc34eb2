// `npm test`: runs every layer, or those named. `npm test -- ui --grep painter` runs a part of one.

import * as fs from 'node:fs';
import * as path from 'node:path';
import { parseArgs } from 'node:util';
import Mocha from 'mocha';
import { CURRENT, findEditor, OLDEST } from './editor';
import { runInHost } from './host';
import { ROOT } from './paths';

const {
  values: { grep },
  positionals,
} = parseArgs({ options: { grep: { type: 'string' } }, allowPositionals: true });
const total = { passed: 0, failed: 0 };

async function mochaLayer(folder, timeout) {
  const mocha = new Mocha({ timeout, slow: timeout / 4, grep, forbidOnly: true, forbidPending: true });
  const files = fs.readdirSync(path.join(ROOT, 'test', folder), { recursive: true, encoding: 'utf8' });
  for (const file of files.filter((name) => name.endsWith('.test.ts')).sort())
    mocha.addFile(path.join(ROOT, 'test', folder, file));
  const stats = await new Promise<Mocha.Stats>((resolve) => {
    const runner = mocha.run(() => resolve(runner.stats));
  });
  total.passed += stats.passes;
  total.failed += stats.failures;
}

async function hostLayer(version, web) {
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
    onLine,
  });
  if (!succeeded && total.failed === failedBefore) total.failed++;
}

const LAYERS = {
  unit: () => mochaLayer('unit', 120_000),
  host: () => hostLayer(CURRENT, false),
  oldest: () => hostLayer(OLDEST, false),
  web: () => hostLayer(CURRENT, true),
  async ui() {
    console.log(`With the packaged extension installed in ${(await findEditor()).name}`);
    await mochaLayer('ui', 180_000);
  },
};

async function main() {
  for (const name of positionals.length > 0 ? positionals : Object.keys(LAYERS)) {
    if (!LAYERS[name])
      throw new Error(`There is no layer '${name}'. The layers are ${Object.keys(LAYERS).join(', ')}.`);
    console.log(`\n=== ${name} ===`);
    await LAYERS[name]();
  }
  console.log(`\n${total.passed} passed, ${total.failed} failed`);
  process.exit(total.failed > 0 || total.passed === 0 ? 1 : 0);
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});
