// `npm test` runs the usual layers side by side, or else the layers or the files that are named.
// `npm test -- ui --grep painter` runs a part of one.

import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { parseArgs } from 'node:util';
import pMap from 'p-map';
import { globSync } from 'tinyglobby';
import { CURRENT, findEditor, OLDEST } from '../../src/tooling/editor';
import { hostJob, mochaJob, wineJob } from './jobs';
import { make } from './make';
import { setUpBubblewrap } from './packages';
import { ROOT } from './paths';
import { LEFT_OUT_PREFIX } from './platforms';
import { setUpWine } from './wine';

/** The slowest comes first, so that the quick ones fill the time beside it. */
const USUAL_LAYERS = ['ui', 'host', 'cli', 'unit'];
const CORES = Math.min(4, os.availableParallelism());

const {
  values: { grep },
  positionals,
} = parseArgs({ options: { grep: { type: 'string' } }, allowPositionals: true });

const testFiles = (folder) => globSync(`test/${folder}/**/*.test.ts`, { cwd: ROOT, absolute: true }).sort();
const sizeOf = (file) => fs.statSync(file).size;

/** Deals files into at most so many shares of about the same size. */
function deal(files, count) {
  const shares = Array.from({ length: Math.min(count, files.length) }, () => ({ size: 0, files: [] }));
  for (const file of files.toSorted((a, b) => sizeOf(b) - sizeOf(a))) {
    const [smallest] = shares.toSorted((a, b) => a.size - b.size);
    smallest.size += sizeOf(file);
    smallest.files.push(file);
  }
  return shares.map((share) => share.files);
}

/** Windows on a desktop would take the keyboard from each other, so there the jobs run one at a time. */
let usesDesktop = false;

async function setUpEditor(version) {
  const editor = await findEditor(version);
  if (editor.kind === 'desktop') usesDesktop = true;
  else (await import('./browser')).setUpChromium();
  return editor;
}

const hostLayer = (version, web) => ({
  needs: 'build',
  jobs: async (files) => [hostJob(await setUpEditor(version), files, { web, grep })],
});

/** `needs` is the npm script that makes what a layer tests. `jobs` installs what it runs on, and divides its files. */
const LAYERS = {
  unit: { jobs: (files = testFiles('unit')) => [mochaJob(files, { timeout: 60_000, grep })] },
  cli: {
    needs: 'package',
    jobs: (files = testFiles('cli')) =>
      deal(files, CORES).map((share) => mochaJob(share, { timeout: 180_000, grep })),
  },
  host: hostLayer(CURRENT, false),
  ui: {
    needs: 'package',
    async jobs(files = testFiles('ui')) {
      console.log(`The UI tests use the packaged extension in ${(await setUpEditor(CURRENT)).name}`);
      return deal(files, usesDesktop ? 1 : CORES).map((share) => mochaJob(share, { timeout: 180_000, grep }));
    },
  },
  oldest: hostLayer(OLDEST, false),
  web: hostLayer(CURRENT, true),
  windows: {
    needs: 'build',
    jobs(files) {
      console.log(`The windows layer uses ${setUpWine()}`);
      const options = { timeout: 300_000, grep };
      const commands = files ? [] : testFiles('cli').toSorted((a, b) => sizeOf(b) - sizeOf(a));
      return [
        ...commands.map((file) => wineJob(file, options)),
        mochaJob(files ?? testFiles('windows'), options),
      ];
    },
  },
};

/** Returns each layer that is asked for, with its files if only some of them are. */
function chooseLayers() {
  const chosen = new Map();
  for (const word of positionals.length > 0 ? positionals : USUAL_LAYERS) {
    const file = path.resolve(word);
    const [folder] = path.relative(path.join(ROOT, 'test'), file).split(path.sep);
    if (Object.hasOwn(LAYERS, word)) chosen.set(word, undefined);
    else if (Object.hasOwn(LAYERS, folder) && word.endsWith('.test.ts') && fs.existsSync(file))
      chosen.set(folder, [...(chosen.get(folder) ?? []), file]);
    else
      throw new Error(
        `'${word}' is neither a test file nor a layer. The layers are ${Object.keys(LAYERS).join(', ')}.`,
      );
  }
  return chosen;
}

function prepare(layers) {
  // Packaging builds too.
  const script = ['package', 'build'].find((name) => layers.some((layer) => LAYERS[layer].needs === name));
  if (!script || process.env.MAZE_IS_BUILT) return;
  setUpBubblewrap();
  make(script);
  // Some tests start this script again.
  process.env.MAZE_IS_BUILT = '1';
}

/** A job that is alone prints as it goes. The others print when they end, so that their lines do not mix. */
async function runJob({ layer, job }, isAlone) {
  const started = Date.now();
  const [lines, leftOut] = [[], []];
  const print = (line) => {
    if (line.startsWith(LEFT_OUT_PREFIX))
      return leftOut.push(`  ${layer}: ${line.slice(LEFT_OUT_PREFIX.length)}`);
    lines.push(line);
    if (isAlone) console.log(line);
  };
  const counts = await job(print).catch((error) => {
    print(error.stack);
    return { passed: 0, failed: 1 };
  });
  const seconds = Math.round((Date.now() - started) / 1000);
  const summary = `=== ${layer}: ${counts.passed} passed and ${counts.failed} failed, in ${seconds} s ===\n`;
  console.log([...(isAlone ? [] : lines), summary].join('\n'));
  return {
    ...counts,
    leftOut,
    failures: counts.failed > 0 && !isAlone ? [summary, ...failuresIn(lines)] : [],
  };
}

/** Returns the part of a job's output that tells what failed. A job that broke down tells it in its last lines. */
function failuresIn(lines) {
  const first = lines.findIndex((line) => /^ {2}(\d+ failing|FAILED )/.test(line));
  return lines.slice(first === -1 ? -30 : first).filter((line) => !line.startsWith('  ok '));
}

async function main() {
  const chosen = chooseLayers();
  prepare([...chosen.keys()]);
  const jobs = [];
  for (const [layer, files] of chosen)
    for (const job of await LAYERS[layer].jobs(files)) jobs.push({ layer, job });

  // Node takes three times as long to start if it must read certificates, and the tests start it thousands of times.
  // Only the tests of installing use the network, and they put the variable back.
  process.env.MAZE_EXTRA_CA_CERTS ??= process.env.NODE_EXTRA_CA_CERTS ?? '';
  delete process.env.NODE_EXTRA_CA_CERTS;

  // A job often waits, so one more than there are cores keeps them busy.
  const concurrency = usesDesktop ? 1 : Number(process.env.MAZE_TEST_JOBS ?? CORES + 1);
  const results = await pMap(jobs, (job) => runJob(job, jobs.length === 1 || usesDesktop), { concurrency });
  const leftOut = results.flatMap((result) => result.leftOut);
  const [passed, failed] = ['passed', 'failed'].map((key) =>
    results.reduce((sum, result) => sum + result[key], 0),
  );
  if (leftOut.length > 0) console.log(`${leftOut.length} left out:\n${leftOut.join('\n')}\n`);
  // The failures come again at the end, where a long log is read first.
  console.log(
    [...results.flatMap((result) => result.failures), `${passed} passed, ${failed} failed`].join('\n'),
  );
  process.exit(failed > 0 || passed === 0 ? 1 : 0);
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});
