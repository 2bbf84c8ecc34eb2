import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { pathToFileURL } from 'node:url';
import spawn from 'cross-spawn';
import { folderWith, ROOT, VSIX } from '../support/paths';
import { isWindows, isWine, itUnless } from '../support/platforms';

const env = { NODE_EXTRA_CA_CERTS: process.env.MAZE_EXTRA_CA_CERTS || undefined, ...process.env };

/** On Windows, npm and the commands that it installs are batch files, which Node does not start by itself. */
function run(program, args, cwd, input = '') {
  const { status, stdout, stderr, error } = spawn.sync(program, args, { cwd, input, env, encoding: 'utf8' });
  assert.equal(status, 0, error ?? stderr);
  return stdout;
}

/** The working tree as a fresh repository, so that uncommitted work is what gets tested. */
function freshClone() {
  const folder = folderWith();
  for (const file of run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], ROOT).split(
    '\0',
  )) {
    if (file && fs.existsSync(path.join(ROOT, file)))
      fs.cpSync(path.join(ROOT, file), path.join(folder, file));
  }
  for (const args of [
    ['init'],
    ['add', '.'],
    [
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@example.invalid',
      'commit',
      '--no-gpg-sign',
      '-m',
      'test',
    ],
  ])
    run('git', args, folder);
  return folder;
}

function playsAfterInstalling(...source) {
  const prefix = folderWith();
  run(
    'npm',
    ['install', '--global', '--prefer-offline', '--no-audit', '--prefix', prefix, ...source],
    prefix,
  );
  assert.equal(
    run(path.join(prefix, isWindows ? 'maze.cmd' : 'bin/maze'), ['play', 'DEFAULT'], prefix, 'left\n'),
    'Moved to (6, 0).\nYou did not complete the game.\n',
  );
}

describe('Packaging', function () {
  this.timeout(600_000);
  const itUnlessWine = itUnless(isWine, "Wine has no git, and npm's batch files print nothing there.");

  itUnlessWine('gives a .vsix under 2 MB that holds only what runs', () => {
    assert.ok(fs.statSync(VSIX).size < 2_000_000);
    const files = run('npx', ['vsce', 'ls', '--no-dependencies'], ROOT).trim().split('\n');
    assert.deepEqual(files.filter((file) => !file.startsWith('media/')).sort(), [
      'CHANGELOG.md',
      'LICENSE',
      'README.md',
      'dist/browser.js',
      'dist/extension.js',
      'dist/marking.js',
      'dist/painter.js',
      'dist/panel.js',
      'dist/playable.html',
      'dist/resvg.wasm',
      'dist/third-party-notices.txt',
      'package.json',
    ]);
  });

  itUnlessWine('gives a maze command from npm pack', () => {
    const folder = folderWith();
    playsAfterInstalling(
      path.join(
        folder,
        run('npm', ['pack', '--silent', '--ignore-scripts', '--pack-destination', folder], ROOT).trim(),
      ),
    );
  });

  itUnlessWine('gives a maze command from a git URL', () =>
    playsAfterInstalling('--install-links', '--allow-git=all', `git+${pathToFileURL(freshClone())}`),
  );
});
