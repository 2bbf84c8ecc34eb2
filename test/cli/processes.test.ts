// Programs that are awkward to start, to stop or to listen to.

import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { nodeCommand, runMaze } from '../support/cli';
import { lines } from '../support/games';
import { CLI, folderWith } from '../support/paths';
import { isWindows, itUnless } from '../support/platforms';

const CLOSING = 'You did not complete the game.';
const GAME = lines('mazetest 1', 'game: maze', 'board:', '| 1 1 0 1', '| &@', 'end:', `| ${CLOSING}`);

function runTest(cwd, args, options = {}) {
  fs.writeFileSync(path.join(cwd, 'a.mazetest'), GAME);
  const { stdout } = runMaze(['test', 'a.mazetest', '--json', '--program', ...args], { cwd, ...options });
  return JSON.parse(stdout).tests[0];
}

describe('Starting a program', () => {
  it('gives the status 1 of a program that stat fails on, as for Python from the Microsoft Store', () => {
    const cwd = folderWith({
      'main.cjs': 'process.exit(1)',
      'store.cjs': `
        const fs = require('fs');
        const { statSync } = fs;
        fs.statSync = (file, ...rest) => {
          if (String(file).toLowerCase() !== process.execPath.toLowerCase()) return statSync(file, ...rest);
          throw Object.assign(new Error(), { code: 'EACCES' });
        };`,
    });
    const { message } = runTest(cwd, [nodeCommand('main.cjs')], { node: ['-r', './store.cjs'] });
    assert.match(message, /crashed or stopped with status 1\.$/);
  });

  itUnless(!isWindows, 'Only Windows has batch files.')('runs batch files, with arguments as text', () => {
    const batch = `@${nodeCommand('main.cjs')} %*\r\n`;
    const cwd = folderWith({
      'one.cmd': batch,
      'two.bat': batch,
      'main.cjs': `require('fs').writeFileSync('args', process.argv.slice(2, -1).join('\\n')); console.log('${CLOSING}')`,
    });
    const words = ['a b', 'x&echo>made', 'lib;.', "O'Brien"];
    for (const name of ['one', 'two.bat']) {
      assert.equal(runTest(cwd, [[name, ...words.map((word) => `"${word}"`)].join(' ')]).status, 'passed');
      assert.deepEqual(fs.readFileSync(path.join(cwd, 'args'), 'utf8').split('\n'), words);
      assert.ok(!fs.existsSync(path.join(cwd, 'made')));
      fs.rmSync(path.join(cwd, 'args'));
    }
  });
});

describe('Ending a program', () => {
  it('passes one whose child lives on, holding its output and its scratch folder', () => {
    const cwd = folderWith({
      'main.cjs': `
        const cwd = require('path').dirname(process.argv[2]);
        const options = { cwd, detached: true, stdio: 'inherit' };
        const child = require('child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 1e5)'], options);
        child.unref();
        require('fs').writeFileSync('child', String(child.pid));
        console.log('${CLOSING}');`,
    });
    try {
      const { status, message } = runTest(cwd, [nodeCommand('main.cjs'), '--timeout', '30']);
      assert.equal(status, 'passed', message);
    } finally {
      process.kill(Number(fs.readFileSync(path.join(cwd, 'child'), 'utf8')));
    }
  });

  it('keeps the time limit with no taskkill to call', () => {
    const cwd = folderWith({ 'main.cjs': 'setTimeout(() => {}, 1e5)' });
    const others = Object.entries(process.env).filter(([name]) => name.toUpperCase() !== 'PATH');
    const options = { env: { ...Object.fromEntries(others), PATH: cwd }, timeout: 60_000 };
    const { message } = runTest(cwd, [nodeCommand('main.cjs'), '--timeout', '1'], options);
    assert.match(message, /^The program did not end within 1 second/);
  });
});

describe('Verifying a program that floods, with a heap of 128 MB', () => {
  const flood = (stream, line) =>
    `for (;;) try { require('fs').writeSync(${stream}, '${line}\\n'.repeat(2000)) } catch {}`;
  const atEndOfInput = (stream) => `
    const options = { input: require('fs').readFileSync(0), encoding: 'utf8' };
    const args = [${JSON.stringify(CLI)}, 'play', ...process.argv.slice(2)];
    const [played, closing] = require('child_process').spawnSync(process.execPath, args, options).stdout.split('${CLOSING}');
    require('fs').writeSync(1, played);
    if (closing !== undefined) ${flood(stream, 'No line found')}`;

  for (const [how, script] of [
    ['from the start', flood(1, 'y')],
    ['at the end of its input', atEndOfInput(1)],
    ['standard error at the end of its input', atEndOfInput(2)],
  ]) {
    it(`says so once, and gives up early, if it floods ${how}`, () => {
      const { stdout } = runMaze(
        ['verify', 'maze', '--program', nodeCommand('main.cjs'), '--timeout', '60', '--json', '--out', 'out'],
        { cwd: folderWith({ 'main.cjs': script }), node: ['--max-old-space-size=128'] },
      );
      // A program that floods before its game could not start, and has no difference to show.
      const [{ runs, message, differences }] = JSON.parse(stdout).programs;
      const said = [message ?? [], differences.map((difference) => difference.message)].flat();
      assert.deepEqual([said.length, runs < 20], [1, true]);
      assert.match(said[0], /^The program printed more than the limit/);
    });
  }
});
