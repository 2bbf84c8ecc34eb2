import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { runMaze } from '../support/cli';
import { dungeon, lines, turtle } from '../support/games';
import { CLI, FIXTURES, folderWith } from '../support/paths';
import { eventually } from '../support/wait';

const USAGE = 'Usage: MazeGame [<game configuration file>|DEFAULT]';

function examples(game) {
  const cwd = folderWith();
  fs.cpSync(path.join(FIXTURES, 'examples', game), cwd, { recursive: true });
  return { cwd, read: (name) => fs.readFileSync(path.join(cwd, name), 'utf8') };
}

describe('maze play', () => {
  const { cwd, read } = examples('maze');
  for (const [name, argument] of read('cases.tsv')
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.split('\t'))) {
    it(`matches the example '${name}' to the byte`, () => {
      const { status, stdout } = runMaze(['play', argument], { cwd, input: read(`${name}.in`) });
      assert.deepEqual([status, stdout], [0, read(`${name}.out`)]);
      if (name === 'save') assert.equal(read('current_board.txt'), read('save.saved'));
    });
  }

  it('counts its arguments as the exercise says', () => {
    assert.deepEqual(runMaze(['play']), {
      status: 2,
      stderr: '',
      stdout: lines('Error: Too few arguments given. Expected 1 argument, found 0.', USAGE),
    });
    assert.deepEqual(runMaze(['play', 'a', '--b', 'c']), {
      status: 2,
      stderr: '',
      stdout: lines('Error: Too many arguments given. Expected 1 argument, found 3.', USAGE),
    });
  });

  it('takes a word that looks like an option for a file name', () => {
    for (const word of ['-x', '--', '--version', '-V', ''])
      assert.deepEqual(
        runMaze(['play', word]).stdout,
        `Error: Could not load the game configuration from '${word}'.\n`,
      );
    for (const words of [
      ['--', 'DEFAULT'],
      ['DEFAULT', '--help'],
    ])
      assert.match(runMaze(['play', ...words]).stdout, /^Error: Too many arguments given.*found 2/);
  });

  it('exits at the end of the game, while its input is still open', async () => {
    const child = spawn(process.execPath, [CLI, 'play', 'easy.maze'], { cwd });
    child.stdin.write(read('win.in'));
    assert.deepEqual(await once(child, 'exit'), [0, null]);
  });

  it('gives the cause of a failed load on standard error', () => {
    const folder = folderWith({ 'bad.maze': '1 1 0 1\n&x@\n', 'a.moves': 'm' });
    for (const [file, code] of [
      ['default', 'unreadable'],
      ['.', 'unreadable'],
      ['bad.maze', 'stray-character'],
      ['a.moves', 'not-a-board'],
    ]) {
      const { status, stdout, stderr } = runMaze(['play', file], { cwd: folder });
      assert.deepEqual(
        [status, stdout],
        [1, `Error: Could not load the game configuration from '${file}'.\n`],
      );
      assert.match(stderr, new RegExp(`^${file}:\\d+:\\d+: error: .* \\[${code}\\]\n$`));
    }
  });

  it('takes commands as Windows writes them', () => {
    const typed = read('win.in').replaceAll('\n', '\r\n').trimEnd();
    for (const input of [
      `\ufeff${typed}`,
      typed.replaceAll('\n', ''),
      Buffer.from(`\ufeff${typed}`, 'utf16le'),
      Buffer.from(`\ufeff${typed}`, 'utf16le').swap16(),
    ]) {
      assert.equal(runMaze(['play', 'easy.maze'], { cwd, input }).stdout, read('win.out'));
    }
  });

  it('plays the other games too', () => {
    const folder = folderWith({
      settings: turtle.format.defaultBoard,
      'map.txt': dungeon.format.defaultBoard,
    });
    assert.equal(
      runMaze(['play', 'settings'], { cwd: folder, input: 'm\nr\n' }).stdout,
      lines('Moved to (0, 1).', 'Facing East.', 'Still in danger!'),
    );
    assert.equal(
      runMaze(['play', 'map.txt'], { cwd: folder, input: 'hello\n' }).stdout,
      lines('The Pillared Hall', 'Gold to win: 3', 'LOSE. You left the dungeon.'),
    );
  });

  it('answers each line before the next comes, and ends quietly when its reader goes', async () => {
    const child = spawn(process.execPath, [CLI, 'play', 'DEFAULT']);
    let errors = '';
    child.stderr.on('data', (chunk) => (errors += chunk));
    child.stdin.write('left\n');
    assert.equal(String(await once(child.stdout, 'data')), 'Moved to (6, 0).\n');
    child.stdout.destroy();
    await once(child.stdout, 'close');
    child.stdin.write('help\n');
    await eventually(() => child.exitCode !== null);
    assert.deepEqual([child.exitCode, errors], [0, '']);
  });
});

describe('maze dungeon', () => {
  const PROMPT = 'Enter a map file, or leave blank for the default map:';
  const cwd = folderWith({
    'my maps/cave.txt': lines('Cave', '0', 'PE#B'),
    'bad.txt': lines('win 1', '#..#'),
    'hall.dungeon': lines('name Hall', 'win 1', 'P.B.GE'),
  });

  it('asks again after a bad answer, with its cause', () => {
    const { status, stdout, stderr } = runMaze(['dungeon', '--seed', '1'], {
      cwd,
      input: lines('nowhere', 'bad.txt', 'a\0b', '', 'quit'),
    });
    assert.deepEqual(
      [status, stdout],
      [0, lines(PROMPT, PROMPT, PROMPT, PROMPT, 'The Pillared Hall', 'LOSE. You left the dungeon.')],
    );
    assert.deepEqual(stderr.match(/\[.*\]/g), ['[unreadable]', '[no-exit]', '[unreadable]']);
  });

  it('takes a path in quotes, or with backslashes', () => {
    for (const answer of ['"my maps/cave.txt"', " 'my maps\\cave.txt' ", 'my maps\\\\cave.txt']) {
      assert.equal(
        runMaze(['dungeon'], { cwd, input: lines(answer, 'move e') }).stdout,
        lines(PROMPT, 'Cave', 'Success', 'WIN. You escaped with 0 gold.'),
      );
    }
  });

  it('exits with 1 for a bad file given as an argument', () => {
    const { status, stdout, stderr } = runMaze(['dungeon', 'bad.txt'], { cwd });
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, /^bad.txt:2:1: error: There is no exit/);
  });

  it('takes a variant and a bot, as do play, solve and render', () => {
    const flags = ['--variant', 'coursework', '--bot=none'];
    const input = runMaze(['solve', 'hall.dungeon', ...flags], { cwd }).stdout;
    assert.equal(input, lines(...Array(4).fill('MOVE E'), 'PICKUP', 'MOVE E', 'QUIT'));
    for (const args of [
      ['dungeon', 'hall.dungeon', ...flags],
      ['play', 'hall.dungeon', ...flags],
      ['play', ...flags, 'hall.dungeon'],
    ])
      assert.match(runMaze(args, { cwd, input }).stdout, /\nWIN\. You escaped with 1 gold\.\n$/);
    const richest = runMaze(['solve', 'hall.dungeon', '--goal', 'gold', '--json', ...flags], { cwd });
    assert.match(richest.stdout, /"gold":1,"bound":1,/);
    const render = (...args) => runMaze(['render', 'hall.dungeon', ...args], { cwd });
    assert.deepEqual([render('--route', 'gold').status, render('--route', 'gold', ...flags).status], [1, 0]);
    assert.notEqual(render().stdout, render(...flags).stdout);
  });

  it('lists the bots after a wrong one, and says when a flag is ignored', () => {
    for (const subcommand of ['dungeon', 'play', 'solve', 'render']) {
      const { status, stderr } = runMaze([subcommand, 'hall.dungeon', '--bot', 'ghost'], { cwd });
      assert.equal(status, 2);
      assert.match(stderr, /chaser, random, looter, none/);
    }
    const save = path.join(FIXTURES, 'stored/version-2.dungeon');
    assert.match(runMaze(['dungeon', save, '--bot', 'none']).stderr, /goes on with the bot 'looter'/);
    assert.match(runMaze(['play', 'DEFAULT', '--bot', 'none']).stderr, /has no bot, so --bot is ignored/);
  });

  it('names the seed that it picks, and plays the same game again with it', () => {
    const input = lines(...Array(6).fill(['look', 'move e', 'move s']).flat());
    const first = runMaze(['dungeon', 'DEFAULT'], { input });
    assert.deepEqual(
      runMaze(['dungeon', 'DEFAULT', '--seed', /^Seed: (\d+)\n$/.exec(first.stderr)[1]], { input }),
      { ...first, stderr: '' },
    );
  });
});

describe('maze turtle', () => {
  const { cwd, read } = examples('turtle');
  const run = (...args) => runMaze(['turtle', 'sample.turtle.json', ...args], { cwd });

  it('matches the example to the byte', () =>
    assert.deepEqual(run('sample.moves'), { status: 0, stdout: read('sample.out'), stderr: '' }));

  it('numbers the sequences, and not the blank lines', () => {
    fs.writeFileSync(path.join(cwd, 'gaps'), '\ufeff\r\nM\r\n \r\nrm');
    assert.equal(
      run('gaps', '--numbered').stdout,
      lines('Sequence 1: Still in danger!', 'Sequence 2: BOOM! The turtle exploded.'),
    );
  });

  it('prints no results if a file is bad, and the usage if one is missing', () => {
    fs.writeFileSync(path.join(cwd, 'left'), 'm\nm,l\n');
    const { status, stdout, stderr } = run('left');
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, /^left:2:3: error: .* \[left-turn\]\n$/);
    assert.equal(run().status, 2);
    assert.match(run().stderr, /Usage: maze turtle/);
  });
});
