// What a script relies on: wildcards, standard streams, safe output, signals and bounded memory.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { nodeCommand, runMaze } from '../support/cli';
import { CLI, folderWith } from '../support/paths';
import { isWindows, isWine, itUnless } from '../support/platforms';

const MAZE = '1 9 0 1\n& @\n';
const DUNGEON = 'win 0\nP.BE\n';
const HEADER = 'mazetest 1\ngame: maze\nboard: DEFAULT\n';
const PASSING = `${HEADER}end:\n| You did not complete the game.\n`;
const FAILING = `${HEADER}> left\n| no\n`;

const read = (...names) => fs.readFileSync(path.join(...names), 'utf8');
const json = (args, options) => JSON.parse(runMaze([...args, '--json'], options).stdout);
const slashed = (file) => file.replaceAll('\\', '/');
const linkFolder = (cwd, target, name) =>
  fs.symlinkSync(path.join(cwd, target), path.join(cwd, name), 'junction');
const itWithFolderLinks = itUnless(isWine, 'Wine cannot make a link to a folder.');
const itWithFileLinks = itUnless(isWindows, 'Windows lets only an administrator make a link to a file.');
const itWithDevices = itUnless(isWindows, 'Windows has no /dev and no FIFOs.');
const itWithSignals = itUnless(
  isWindows,
  'On Windows, a test cannot send a signal that a process can handle.',
);

describe('Wildcards that the shell left alone', () => {
  const cwd = folderWith({
    'b.maze': MAZE,
    'a.maze': MAZE,
    'class (1)/ann/[x].maze': MAZE,
    'class (1)/bob/a.mazetest': PASSING,
    'class (1)/notes': '',
  });
  const checked = (pattern, options = { cwd }) =>
    json(['check', pattern], options).files.map(({ file }) => slashed(file));

  it('are expanded by check, with either slash', () => {
    assert.deepEqual(checked('*.maze'), ['a.maze', 'b.maze']);
    assert.deepEqual(checked(path.join(cwd, 'a.maz?')), [slashed(path.join(cwd, 'a.maze'))]);
    for (const pattern of ['class (1)/*/*.maze', '.\\class (1)\\a*\\[x].*', '* (1)/**/*.maze'])
      assert.deepEqual(checked(pattern), ['class (1)/ann/[x].maze']);
  });

  it('are expanded by test and verify', () => {
    assert.equal(json(['test', 'class*/b*'], { cwd }).passed, 1);
    const { programs } = json(['verify', 'turtle', '--program', 'no-such-program', '--cwd', 'class*\\a*'], {
      cwd,
    });
    assert.deepEqual(
      programs.map((program) => slashed(program.cwd)),
      ['class (1)/ann'],
    );
    assert.match(runMaze(['test', '.', '--cwd', 'class*/*'], { cwd }).stderr, /matches 2 folders/);
  });

  it('are an error if nothing matches, and mean nothing to play', () => {
    for (const subcommand of ['check', 'test']) {
      const { status, stdout } = runMaze([subcommand, '*.none'], { cwd });
      assert.equal(status, 1);
      assert.match(stdout, /No file matches this pattern/);
    }
    assert.equal(
      runMaze(['play', 'a.*'], { cwd }).stdout,
      "Error: Could not load the game configuration from 'a.*'.\n",
    );
  });

  itUnless(isWindows, 'A name on Windows cannot hold a wildcard.')(
    'are not wildcards in a name that exists',
    () => {
      assert.deepEqual(checked('*.maze', { cwd: folderWith({ '*.maze': MAZE, 'a.maze': MAZE }) }), [
        '*.maze',
      ]);
    },
  );

  itWithFolderLinks('follow linked folders, as the search for tests does, and survive a loop', () => {
    const cwd = folderWith({ 'tests/own/a.mazetest': PASSING, 'elsewhere/b.mazetest': PASSING });
    linkFolder(cwd, 'elsewhere', 'tests/linked');
    linkFolder(cwd, 'tests', 'tests/own/loop');
    linkFolder(cwd, 'tests', 'elsewhere/loop');
    const expected = ['tests/linked/b.mazetest', 'tests/own/a.mazetest'];
    for (const name of ['tests', 'tests/**/*.mazetest'])
      assert.deepEqual(
        json(['test', name], { cwd }).tests.map(({ file }) => slashed(file)),
        expected,
      );
  });
});

describe('Standard streams and devices', () => {
  it('are named by - wherever a file is read or written', () => {
    const cwd = folderWith();
    const run = (input, ...args) => runMaze(args, { cwd, input });
    assert.equal(run(MAZE, 'solve', '-').stdout, 'right\nright\n');
    assert.match(run(MAZE, 'render', '-', '--out', '-').stdout, /^<svg/);
    assert.match(run('1 9 0 1\n&x@\n', 'check', '-').stdout, /^-:2:2: error/);
    assert.match(run('m,m\n', 'turtle', 'DEFAULT', '-').stdout, /^Still in danger/);
    assert.equal(run(PASSING, 'test', '-').stdout, 'passed  -\n1 passed, 0 failed\n');
    assert.deepEqual(fs.readdirSync(cwd), []);
  });

  it('are refused where they cannot work', () => {
    for (const args of [
      ['turtle', '-', '-'],
      ['test', '-', '--accept'],
      ['verify', 'maze', '--program', 'x', '--out', '-'],
    ])
      assert.equal(runMaze(args).status, 2);
    assert.match(runMaze(['play', '-'], { input: MAZE }).stdout, /Could not load .* from '-'/);
  });

  it('include the null device', () => {
    const cwd = folderWith();
    const { status, stdout } = runMaze(['render', 'DEFAULT', '--out', isWindows ? 'NUL' : '/dev/null'], {
      cwd,
    });
    assert.deepEqual([status, stdout, fs.readdirSync(cwd)], [0, '', []]);
  });

  itWithDevices('add to a log that the shell opened', () => {
    const picture = runMaze(['render', 'DEFAULT']).stdout;
    for (const [index, device] of ['/dev/stdout', '/dev/stderr', '/dev/fd/3'].entries()) {
      const cwd = folderWith({ log: 'earlier\n' });
      const log = fs.openSync(path.join(cwd, 'log'), 'a');
      const stdio = ['ignore', 'ignore', 'ignore', 'ignore'].with(index + 1, log);
      execFileSync(process.execPath, [CLI, 'render', 'DEFAULT', '--out', device], { stdio });
      fs.closeSync(log);
      assert.equal(read(cwd, 'log'), `earlier\n${picture}`);
    }
  });

  itWithDevices('write into a named pipe', async () => {
    const pipe = path.join(folderWith(), 'pipe');
    execFileSync('mkfifo', [pipe]);
    const received = fs.promises.readFile(pipe, 'utf8');
    assert.equal(runMaze(['render', 'DEFAULT', '--out', pipe]).status, 0);
    assert.match(await received, /^<svg.*<\/svg>\n$/s);
  });
});

describe('--out', () => {
  const FILES = { 'level.txt': MAZE, 'cave.txt': DUNGEON, 'a.mazetest': PASSING, 'test.txt': PASSING };
  const refuses = (cwd, args, reason) => {
    const { status, stderr } = runMaze(args, { cwd });
    assert.equal(status, 2);
    assert.match(stderr, reason);
    for (const [name, text] of Object.entries(FILES)) assert.equal(read(cwd, name), text);
  };

  it('never replaces the input, a test or another kind of board', () => {
    const cwd = folderWith(FILES);
    fs.linkSync(path.join(cwd, 'level.txt'), path.join(cwd, 'hard.svg'));
    refuses(cwd, ['render', 'level.txt', '--out', 'hard.svg'], /the board itself/);
    refuses(cwd, ['render', 'DEFAULT', '--out', 'a.mazetest'], /name of a recorded game/);
    refuses(cwd, ['generate', 'maze', '--out', 'test.txt'], /is not a maze board/);
    refuses(cwd, ['generate', 'maze', '--out', 'cave.txt'], /is not a maze board/);
    // Whether this names the input or a new file depends on the file system.
    runMaze(['render', 'level.txt', '--out', 'LEVEL.txt'], { cwd });
    assert.equal(read(cwd, 'level.txt'), MAZE);
    assert.equal(runMaze(['generate', 'dungeon', '--out', 'cave.txt'], { cwd }).status, 0);
  });

  itWithFileLinks('never does so through a link', () => {
    const cwd = folderWith(FILES);
    for (const name of ['level.txt', 'a.mazetest', 'new.dungeon'])
      fs.symlinkSync(name, path.join(cwd, `${name}.link`));
    refuses(cwd, ['render', 'level.txt', '--out', 'level.txt.link'], /the board itself/);
    refuses(cwd, ['render', 'DEFAULT', '--out', 'a.mazetest.link'], /leads to .* a recorded game/);
    refuses(cwd, ['generate', 'maze', '--out', 'new.dungeon.link'], /leads to .* a dungeon file/);
  });

  itUnless(!isWindows, 'Only Windows reserves names.')(
    "refuses a reserved name, as a console's save does",
    () => {
      const cwd = folderWith();
      const { stdout, stderr } = runMaze(['play', 'DEFAULT'], { cwd, input: 'save con\n' });
      assert.match(stdout, /^Error: Could not save/);
      assert.match(stderr, /reserves the name 'con'/);
      assert.equal(runMaze(['render', 'DEFAULT', '--out', 'com1.svg'], { cwd }).status, 1);
      assert.deepEqual(fs.readdirSync(cwd), []);
    },
  );
});

describe('Escape codes', () => {
  const NAME = 'a\x1b[31m\x9b0m';
  const cwd = folderWith({
    'a.mazetest': `mazetest 1\ngame: dungeon\nseed: 1\nboard:\n| name ${NAME}\n| win 0\n| #P..E.B#\n`,
  });

  it('are spelled out on both streams', () => {
    for (const args of [
      ['test', 'a.mazetest'],
      ['check', NAME],
      ['solve', NAME],
      [NAME],
      ['render', 'DEFAULT', '--out', `no/${NAME}`],
    ]) {
      const { stdout, stderr } = runMaze(args, { cwd });
      assert.match(stdout + stderr, /a<U\+001B>\[31m<U\+009B>0m/);
      assert.doesNotMatch(stdout + stderr, /[^\P{Cc}\n]/u);
    }
  });

  it("keep their value in JSON and in a console's echo", () => {
    const { stdout } = runMaze(['check', NAME, '--json']);
    assert.doesNotMatch(stdout, /[^\P{Cc}\n]/u);
    assert.equal(JSON.parse(stdout).files[0].file, NAME);
    assert.ok(runMaze(['play', 'DEFAULT'], { input: `${NAME}\n` }).stdout.includes(`'${NAME}'`));
  });
});

describe('A signal', () => {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    itWithSignals(`${signal} stops test --accept, and leaves only whole tests`, async () => {
      const names = Array.from({ length: 500 }, (_, index) => `${1000 + index}.mazetest`);
      const cwd = folderWith(Object.fromEntries(names.map((name) => [name, FAILING])));
      const child = spawn(process.execPath, [CLI, 'test', '.', '--accept'], { cwd });
      await once(child.stderr, 'data');
      child.kill(signal);
      assert.deepEqual(await once(child, 'exit'), [null, signal]);
      assert.deepEqual(fs.readdirSync(cwd), names);
      assert.equal(read(cwd, names.at(-1)), FAILING);
      assert.equal(new Set(names.map((name) => read(cwd, name))).size, 2);
    });
  }
});

describe('Large input, with a heap of 200 MB', () => {
  const run = (args, files, input = '') =>
    runMaze(args, { cwd: folderWith(files), input, node: ['--max-old-space-size=200'] });

  it('refuses a picture past the limit', () => {
    const digits = `1 9 0 3000\n&@\n${`${'1'.repeat(3000)}\n`.repeat(2999)}`;
    const { status, stderr } = run(['render', 'a.maze'], { 'a.maze': digits });
    assert.equal(status, 1);
    assert.match(stderr, /limit of 80 MiB/);
  });

  it('draws a very tall minefield with fewer labels', () => {
    const settings =
      '{"board":{"width":2,"height":12500000},"startTile":{"x":0,"y":0},"exitTile":{"x":1,"y":1}}';
    assert.equal(run(['render', 'a'], { a: settings }).stdout.match(/<text/g).length, 2 + 6250);
  });

  it('refuses a line of too many moves, and plays on', () => {
    const { stdout } = run(
      ['play', 'a'],
      { a: '{"board":{"width":2,"height":1},"startTile":{"x":0,"y":0},"exitTile":{"x":1,"y":0}}' },
      `${'r'.repeat(30e6)}\nr\n`,
    );
    assert.match(stdout, /^Error: A line may hold at most 1 million moves.*\nFacing East/);
  });

  it('checks millions of spaces', () => {
    const spaces = ' '.repeat(33e6);
    const files = { a: spaces, b: `{${spaces}}` };
    const codes = run(['check', 'a', 'b'], files).stdout.match(/\[[a-z-]+\]$/gm);
    assert.deepEqual(codes, ['[not-a-board]', '[file-too-large]']);
  });

  it('stops a test at its first difference, and does not accept more output than a file may hold', () => {
    const files = {
      'a.maze': `1 9 0 1\n&@${'#'.repeat(1e6)}\n`,
      'a.mazetest': `mazetest 1\ngame: maze\nboard: a.maze\n${'> board\n'.repeat(1e4)}`,
    };
    const { stdout, stderr } = run(['test', 'a.mazetest', '--accept'], files);
    assert.match(stderr, /too large to read again/);
    assert.match(stdout, /^failed .*\(command 1\)/s);
  });

  it("finds the first difference among 100,000 of a program's replies", () => {
    const files = {
      'a.mazetest': HEADER + '> status\n| a\n'.repeat(1e5),
      'b.cjs': "process.stdout.write('b\\n'.repeat(1e5))",
    };
    assert.match(
      run(['test', 'a.mazetest', '--program', nodeCommand('b.cjs')], files).stdout,
      /\(command 1\)/,
    );
  });
});
