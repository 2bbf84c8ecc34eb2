// The command in Wine's console, which has a code page as a Windows console does. tmux stands for the user.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { lines } from '../support/games';
import { CLI, folderWith } from '../support/paths';
import { eventually } from '../support/wait';
import { WINDOWS_NODE, windowsPath, WINE_ENV } from '../support/wine';

describe('A Windows console with code page 437', () => {
  const cwd = folderWith({
    'maze.cmd': `@"${windowsPath(WINDOWS_NODE)}" "${windowsPath(CLI)}" %*\r\n`,
    'a.mazetest': lines('mazetest 1', 'game: maze', 'board: DEFAULT', '> left', '| Moved  to (6, 0).'),
  });
  const tmux = (...args) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', path.join(cwd, 'tmux'), ...args], {
      cwd,
      env: WINE_ENV,
      encoding: 'utf8',
    });
  const type = (line) => tmux('send-keys', line, 'Enter');
  const shows = (pattern) => eventually(() => assert.match(tmux('capture-pane', '-p'), pattern), 60);

  before(async () => {
    tmux('new-session', '-d', '-x', '160', '-y', '50', 'wine', 'cmd');
    await shows(/>$/m);
    type('chcp');
    await shows(/437/);
  });
  after(() => tmux('kill-server'));

  it('shows the dots that stand for spaces', async () => {
    type('maze test a.mazetest');
    await shows(/\+ Moved·to·\(6,·0\)\.[^]*1 failed\s+Z:.*>$/m);
  });

  it('takes a name with an umlaut', async () => {
    // Wine drops what is typed before a program reads, so this is a game that shows when it has started.
    type('maze dungeon DEFAULT');
    await shows(/^The Pillared Hall/m);
    type('save Müller.dungeon');
    await shows(/configuration to 'Müller\.dungeon'/);
    assert.ok(fs.existsSync(path.join(cwd, 'Müller.dungeon')));
  });

  it('ends the input at Ctrl+D and Enter', async () => {
    // The game of the last test is still waiting for a command.
    tmux('send-keys', 'C-d', 'Enter');
    await shows(/configuration to 'Müller\.dungeon'[^]*^Z:.*>$/m);
  });

  it('leaves a game at Ctrl+C', async () => {
    // Wine's cmd would end too, so the game gets a window to itself.
    tmux('set-option', '-g', 'remain-on-exit', 'on');
    tmux('new-window', 'wine', WINDOWS_NODE, windowsPath(CLI), 'dungeon', 'DEFAULT');
    await shows(/^The Pillared Hall/m);
    tmux('send-keys', 'C-c');
    await eventually(() => tmux('display-message', '-p', '#{pane_dead}') === '1\n');
  });
});
