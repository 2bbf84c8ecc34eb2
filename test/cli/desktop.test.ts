// The desktop path of `npm test` and `npm start`, against a stand-in for VS Code's executable.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { resolveCliPathFromVSCodeExecutablePath, runTests } from '@vscode/test-electron';
import { buildSync } from 'esbuild';
import { findEditor } from '../../src/tooling/editor';
import { runInHost } from '../support/host';
import { folderWith, ROOT, VSIX } from '../support/paths';
import { isWindows, itUnless } from '../support/platforms';
import { lastingProfileFolder } from '../../src/tooling/profile';
import { openWindow } from '../support/window';

const SUITE = `
  import { runSuites } from ${JSON.stringify(path.join(ROOT, 'test/host/runner'))};
  export const run = () => runSuites(() => {
    it('first good', () => {});
    it('second good', () => {});
    it('bad', () => { throw new Error('It went wrong.'); });
  });`;

const socketIn = (profile) => path.join(profile, '1.11-main.sock');
const fitsOnMac = (profile) => Buffer.byteLength(socketIn(profile)) <= 103;

const itOnUnix = itUnless(isWindows, 'The stand-in for VS Code is a shell script.');

describe('Desktop VS Code', () => {
  const environment = { ...process.env };
  let folder;

  beforeEach(() => {
    folder = folderWith({ 'suite.ts': SUITE, 'starts.jsonl': '' });
    const executable = path.join(folder, 'Visual Studio Code.app/Contents/MacOS/Code');
    const standIn = path.join(ROOT, 'test/support/programs/editor.cjs');
    const script = `#!/bin/sh\nSTAND_IN_LOG='${folder}/starts.jsonl' exec '${process.execPath}' '${standIn}' "$@"\n`;
    for (const file of [executable, resolveCliPathFromVSCodeExecutablePath(executable)]) {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, script, { mode: 0o755 });
    }
    process.env.MAZE_EDITOR = executable;
  });

  afterEach(() => {
    for (const name of ['MAZE_EDITOR', 'TMPDIR']) {
      if (name in environment) process.env[name] = environment[name];
      else delete process.env[name];
    }
  });

  function starts() {
    const lines = fs.readFileSync(path.join(folder, 'starts.jsonl'), 'utf8').trim().split('\n');
    return lines.map((line) => JSON.parse(line));
  }

  function runScript(script, args, variables = {}) {
    return spawnSync(process.execPath, ['--import', 'tsx', script, ...args], {
      cwd: ROOT,
      env: { ...process.env, ...variables },
      encoding: 'utf8',
    });
  }

  function bundleSuite(grep) {
    const outfile = path.join(folder, 'suite.cjs');
    const entryPoints = [path.join(folder, 'suite.ts')];
    buildSync({
      entryPoints,
      outfile,
      bundle: true,
      platform: 'node',
      define: { GREP: JSON.stringify(grep) },
    });
    return outfile;
  }

  async function runSuite(grep) {
    const results = [];
    const onLine = (line) => results.push(...(line.match(/^ {2}(ok|FAILED) .*/) ?? []).slice(0, 1));
    const succeeded = await runInHost(await findEditor(), path.join(folder, 'suite.ts'), { grep, onLine });
    return { succeeded, results };
  }

  function assertUnattended({ args, settings, profile }) {
    assert.ok(args.includes('--skip-welcome'));
    assert.equal(settings['workbench.welcomePage.experimentalOnboarding'], false);
    assert.ok(fitsOnMac(profile), socketIn(profile));
  }

  itOnUnix('has its passes and failures counted', () => {
    const { status, stdout } = runScript('test/support/run.ts', ['host'], {
      STAND_IN_SUITE: bundleSuite(''),
    });
    assert.match(stdout, /^2 passed, 1 failed$/m);
    assert.match(stdout, /It went wrong\./);
    assert.equal(status, 1);
  });

  itOnUnix('passes a run with no failure, and is given --grep', () => {
    const variables = { STAND_IN_SUITE: bundleSuite('good'), ELECTRON_RUN_AS_NODE: '1' };
    const { status, stdout } = runScript('test/support/run.ts', ['web', '--grep', 'some words'], variables);
    assert.match(stdout, /^2 passed, 0 failed$/m);
    assert.equal(status, 0);
    const [{ args, bundle, asNode }] = starts();
    assert.ok(bundle.includes('grep: "some words"'));
    assert.ok(args.includes('--extensionDevelopmentKind=web'));
    assert.equal(asNode, undefined);
  });

  itOnUnix('fails the run when it stops before any test', () => {
    const { status, stdout } = runScript('test/support/run.ts', ['host'], { STAND_IN_STATUS: '9' });
    assert.match(stdout, /^0 passed, 1 failed$/m);
    assert.equal(status, 1);
  });

  itOnUnix('runs only the tests that --grep names', async () => {
    assert.deepEqual(await runSuite('second'), { succeeded: true, results: ['  ok second good'] });
    assert.deepEqual(await runSuite('bad'), { succeeded: false, results: ['  FAILED bad'] });
  });

  itOnUnix('gets every flag that @vscode/test-electron passes', async () => {
    await runSuite('first');
    const [ours] = starts();
    await runTests({
      vscodeExecutablePath: process.env.MAZE_EDITOR,
      extensionDevelopmentPath: path.resolve(ours.suite, '../..'),
      extensionTestsPath: ours.suite,
      launchArgs: ['--user-data-dir', ours.profile],
      reuseMachineInstall: true,
      extensionTestsEnv: { STAND_IN_STATUS: '0' },
    });
    const [, theirs] = starts();
    assert.deepEqual(
      theirs.args.filter((arg) => !ours.args.includes(arg)),
      [],
    );
    assertUnattended(ours);
  });

  itOnUnix('gets a short profile when the temporary folder lies deep', async () => {
    process.env.TMPDIR = path.join(folder, 'deep'.repeat(25));
    fs.mkdirSync(process.env.TMPDIR);
    await runSuite('first');
    assertUnattended(starts()[0]);
  });

  itOnUnix('opens for the UI tests with the extension installed, and no welcome window', async () => {
    // The stand-in has no window to drive.
    await assert.rejects(openWindow({ folder }), /launch/);
    const [install, open] = starts();
    assert.ok(install.args.includes(VSIX));
    assert.deepEqual([open.profile, open.args.at(-1)], [install.profile, folder]);
    assertUnattended(open);
  });

  itOnUnix('opens for npm start on the samples, with the extension installed', () => {
    assert.equal(runScript('src/tooling/start.ts', []).status, 0);
    const [install, open] = starts();
    assert.ok(install.args.includes(VSIX));
    assert.equal(open.profile, install.profile);
    assert.ok(fs.existsSync(path.join(open.args.at(-1), '01-easy.maze')));
    assert.ok(open.args.includes('--skip-welcome'));
    assert.ok(fitsOnMac(open.profile));
  });

  itOnUnix('keeps the profile of npm start outside a checkout that lies deep', () => {
    const shared = '/Users/someone/.cache/maze-workbench';
    const deep = `/Users/someone/${'é'.repeat(35)}`;
    const [one, other] = ['a', 'b'].map((name) => lastingProfileFolder(`${deep}/${name}`, shared));
    assert.ok(fitsOnMac(`${one}/data`));
    assert.notEqual(one, other);
    assert.equal(lastingProfileFolder('/maze/.cache', shared), '/maze/.cache/profile');
    assert.throws(() => lastingProfileFolder(deep, deep), /too long.*XDG_CACHE_HOME/);
  });

  itOnUnix('is refused by name when MAZE_EDITOR is no file', async () => {
    process.env.MAZE_EDITOR = 'desktpo';
    await assert.rejects(findEditor(), /There is no file desktpo/);
  });
});
