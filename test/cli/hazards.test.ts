import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { text } from 'node:stream/consumers';
import { runMaze } from '../support/cli';
import { lines, maze } from '../support/games';
import { CLI, folderWith } from '../support/paths';
import { isWindows, itUnless } from '../support/platforms';

describe('Saving in the console', () => {
  const save = (cwd, name) => runMaze(['play', 'DEFAULT'], { cwd, input: `save ${name}\nleft\n` });
  const refused = (name) =>
    lines(
      `Error: Could not save the current game configuration to '${name}'.`,
      'Moved to (6, 0).',
      'You did not complete the game.',
    );

  it('refuses a read-only file, a folder, a missing folder and a device, and plays on', () => {
    const cwd = folderWith({ 'locked.txt': 'old' });
    fs.chmodSync(path.join(cwd, 'locked.txt'), 0o444);
    for (const [name, cause] of [
      ['locked.txt', /read-only/],
      ['.', /a folder/],
      ['new/', /a folder/],
      ['no/where', /folder does not exist/],
      isWindows ? ['nul', /Windows/] : ['/dev/null', /not an ordinary file/],
    ]) {
      const { stdout, stderr } = save(cwd, name);
      assert.equal(stdout, refused(name));
      assert.match(stderr, cause);
    }
    assert.deepEqual(
      [fs.readdirSync(cwd), fs.readFileSync(path.join(cwd, 'locked.txt'), 'utf8')],
      [['locked.txt'], 'old'],
    );
  });

  itUnless(isWindows, 'Windows has no file modes, and links need a privilege.')(
    "writes through a symbolic link, even a dangling one, and keeps the file's mode",
    () => {
      const cwd = folderWith({ 'deep/real.txt': 'old' });
      fs.chmodSync(path.join(cwd, 'deep/real.txt'), 0o600);
      for (const target of ['real.txt', 'new.txt']) {
        fs.symlinkSync(`deep/${target}`, path.join(cwd, `to-${target}`));
        save(cwd, `to-${target}`);
        assert.ok(fs.lstatSync(path.join(cwd, `to-${target}`)).isSymbolicLink());
        assert.equal(fs.readFileSync(path.join(cwd, 'deep', target), 'utf8'), maze.format.defaultBoard);
      }
      assert.equal(fs.statSync(path.join(cwd, 'deep/real.txt')).mode & 0o777, 0o600);
    },
  );

  it('tries again while another program holds the file', () => {
    const cwd = folderWith({
      'old.txt': 'old',
      'scanner.cjs': `
        const fs = require('fs');
        const { rename } = fs;
        let held = 2;
        fs.rename = (from, to, done) => held-- > 0 ? done(Object.assign(new Error(), { code: 'EPERM' })) : rename(from, to, done);
        process.on('exit', () => console.error(held));`,
    });
    const { stderr } = runMaze(['play', 'DEFAULT'], {
      cwd,
      input: 'save old.txt\n',
      node: ['-r', './scanner.cjs'],
    });
    assert.deepEqual(
      [stderr, fs.readdirSync(cwd), fs.readFileSync(path.join(cwd, 'old.txt'), 'utf8')],
      ['-1\n', ['old.txt', 'scanner.cjs'], maze.format.defaultBoard],
    );
  });

  itUnless(!isWindows, 'Only Windows keeps an open file from being replaced.')(
    'waits for a file that is really held',
    async () => {
      const cwd = folderWith({ 'old.txt': 'old' });
      const child = spawn(process.execPath, [CLI, 'play', 'DEFAULT'], { cwd });
      child.stdin.write('left\n');
      await once(child.stdout, 'data');
      // This is libuv's flag for opening a file without sharing it.
      const EXCLUSIVE = 0x10000000;
      const held = fs.openSync(path.join(cwd, 'old.txt'), fs.constants.O_RDONLY | EXCLUSIVE);
      assert.throws(() => fs.readFileSync(path.join(cwd, 'old.txt')), { code: 'EBUSY' });
      child.stdin.end('save old.txt\n');
      setTimeout(() => fs.closeSync(held), 1000);
      assert.match(await text(child.stdout), /^Successfully saved/);
      assert.deepEqual(fs.readdirSync(cwd), ['old.txt']);
      assert.match(fs.readFileSync(path.join(cwd, 'old.txt'), 'utf8'), /^3 19 0 4/);
    },
  );

  itUnless(isWindows, 'Windows has no limit on file size to set.')(
    'leaves the old file whole when the new one does not fit',
    () => {
      const cwd = folderWith({
        'big.maze': lines('1 9 0 1', `&@${'#'.repeat(9000)}`),
        'old.txt': 'precious',
      });
      const { stdout } = spawnSync(
        'sh',
        ['-c', 'trap "" XFSZ; ulimit -f 2; exec "$@"', 'sh', process.execPath, CLI, 'play', 'big.maze'],
        { cwd, input: 'save old.txt\n', encoding: 'utf8' },
      );
      assert.match(stdout, /^Error: Could not save/);
      assert.deepEqual(
        [fs.readdirSync(cwd), fs.readFileSync(path.join(cwd, 'old.txt'), 'utf8')],
        [['big.maze', 'old.txt'], 'precious'],
      );
    },
  );
});

describe('Files past the limits, with a heap of 128 MB', () => {
  const HAZARDS = {
    'billion.maze': ['row-count', () => '1 1 0 1000000000\n&@\n'],
    'row.maze': ['board-too-large', () => `1 1 0 1\n&@${'#'.repeat(30e6)}\n`],
    'row.txt': ['board-too-large', () => `win 0\nE${'.'.repeat(30e6)}\n`],
    'lines.maze': ['row-count', () => `1 1 0 1\n&${'\n'.repeat(30e6)}@`],
    'strays.maze': ['stray-character', () => `1 1 0 1\n&@${'x'.repeat(20e6)}`],
    'strays.moves': ['stray-character', () => 'x'.repeat(30e6)],
    'deep.turtle.json': ['json-too-deep', () => `{"a":${'['.repeat(30e6)}`],
    'broken.turtle.json': ['bad-json', () => `{"a":[${', '.repeat(10e6)}`],
    'wide.turtle.json': ['wrong-type', () => `{"board":{"mines":[${'0,[],'.repeat(6e6)}0]}}`],
    'junk.mazetest': ['bad-test', () => `mazetest 1\n${'x\n'.repeat(15e6)}`],
    'huge.maze': ['file-too-large', () => Buffer.alloc(33 << 20, '#')],
    binary: ['not-text', () => Buffer.from(Array.from({ length: 5000 }, (_, index) => index * 37))],
  };
  const refuses = (file, code, cwd) => {
    const { status, stdout } = runMaze(['check', file], { cwd, node: ['--max-old-space-size=128'] });
    assert.equal(status, 1);
    assert.match(stdout, new RegExp(`: error: .* \\[${code}\\]\n`));
  };

  for (const [name, [code, make]] of Object.entries(HAZARDS)) {
    it(`refuses ${name} with ${code}`, () => {
      const cwd = folderWith({ [name]: make() });
      refuses(name, code, cwd);
      fs.rmSync(path.join(cwd, name));
    });
  }
  it('refuses a folder', () => refuses('.', 'unreadable'));
  itUnless(isWindows, 'Windows has no endless device.')('refuses an endless device', () =>
    refuses('/dev/zero', 'file-too-large'),
  );
  itUnless(isWindows, 'Windows has no endless device.')('refuses an endless line of input', () => {
    const zero = fs.openSync('/dev/zero', 'r');
    const { status, stderr } = runMaze(['play', 'DEFAULT'], { input: null, stdio: [zero, 'pipe', 'pipe'] });
    fs.closeSync(zero);
    assert.deepEqual(
      [status, stderr],
      [1, 'error: A line of the input is longer than the limit of 32 MiB.\n'],
    );
  });
});
