import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { pathToFileURL } from 'node:url';
import { folderWith, ROOT, VSIX } from '../support/paths';

const run = (program, args, cwd) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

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
  run('npm', ['install', '--global', '--prefix', prefix, ...source], prefix);
  assert.equal(
    execFileSync(path.join(prefix, 'bin/maze'), ['play', 'DEFAULT'], { input: 'left\n', encoding: 'utf8' }),
    'Moved to (6, 0).\nYou did not complete the game.\n',
  );
}

describe('Packaging', function () {
  this.timeout(600_000);

  it('gives a .vsix under 300 KB that holds only what runs', () => {
    assert.ok(fs.statSync(VSIX).size < 300_000);
    const files = run('npx', ['vsce', 'ls', '--no-dependencies'], ROOT).trim().split('\n');
    assert.deepEqual(files.filter((file) => !file.startsWith('media/')).sort(), [
      'LICENSE',
      'README.md',
      'dist/browser.js',
      'dist/extension.js',
      'dist/painter.js',
      'dist/panel.js',
      'dist/third-party-notices.txt',
      'package.json',
    ]);
  });

  it('gives a maze command from npm pack', () => {
    const folder = folderWith();
    playsAfterInstalling(
      path.join(
        folder,
        run('npm', ['pack', '--silent', '--ignore-scripts', '--pack-destination', folder], ROOT).trim(),
      ),
    );
  });

  it('gives a maze command from a git URL', () =>
    playsAfterInstalling('--install-links', `git+${pathToFileURL(freshClone())}`));
});
