import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { nodeCommand, runMaze } from '../support/cli';
import { lines, maze } from '../support/games';
import { CLI, FIXTURES, folderWith, ROOT } from '../support/paths';
import { isWindows, isWine, itUnless } from '../support/platforms';
import { isRunning } from '../support/processes';
import { eventually } from '../support/wait';

const faulty = (game) => nodeCommand(path.join(ROOT, 'test/support/programs/main.cjs'), game);
const EMPTY_GAME = lines(
  'mazetest 1',
  'game: maze',
  'board: DEFAULT',
  'end:',
  '| You did not complete the game.',
);

const SPAWNS_AND_HANGS = `const { pid } = require('child_process').spawn(process.execPath, ['-e', 'setInterval(() => {}, 1e3)'], { stdio: 'inherit' }); require('fs').writeFileSync('child', String(pid));`;

describe('maze test', () => {
  it('runs folders of tests, shows a failure, and accepts new output', () => {
    const cwd = folderWith({
      'a/good.mazetest': EMPTY_GAME,
      'b.mazetest': EMPTY_GAME.replace('end:', '> up\n| Moved.\nend:'),
    });
    const { status, stdout } = runMaze(['test', '.'], { cwd });
    assert.equal(status, 1);
    assert.match(
      stdout,
      /^passed {2}a[/\\]good.mazetest\nfailed {2}b.mazetest:5\n.*\n.*\n +- Moved\.\n +\+ Invalid move\. One life lost\.\n +The board at that moment:\n +3 20 0 4\n[^]*1 passed, 1 failed\n$/,
    );
    const { passed, failed, tests } = JSON.parse(runMaze(['test', 'b.mazetest', '--json'], { cwd }).stdout);
    assert.deepEqual(
      [passed, failed, tests[0].line, tests[0].expected, tests[0].actual],
      [0, 1, 5, 'Moved.', 'Invalid move. One life lost.'],
    );
    assert.equal(runMaze(['test', '.', '--accept'], { cwd }).status, 0);
  });

  it('finds tests folder by folder, but not in hidden folders or node_modules', () => {
    const found = ['.dot.mazetest', 'B.MAZETEST', 'a/z.mazetest', 'a-b.mazetest', 'c (1)/[x].mazetest'];
    const passedOver = ['.git/a.mazetest', 'a/.old/b/c.mazetest', 'a/node_modules/a.mazetest', 'a.txt'];
    const cwd = folderWith(Object.fromEntries([...found, ...passedOver].map((name) => [name, EMPTY_GAME])));
    const filesIn = (folder) =>
      JSON.parse(runMaze(['test', folder, '--json'], { cwd }).stdout).tests.map(({ file }) => file);
    assert.deepEqual(
      [filesIn('.'), filesIn('c (1)'), filesIn('.git')],
      [found, [found[4]], [passedOver[0]]].map((files) => files.map(path.normalize)),
    );
  });

  it('fails when there is nothing to run, or a board is missing', () => {
    assert.equal(runMaze(['test', folderWith()]).status, 1);
    const cwd = folderWith({ 'a.mazetest': EMPTY_GAME.replace('DEFAULT', 'gone.maze') });
    assert.match(
      runMaze(['test', '.'], { cwd }).stdout,
      /^error +a.mazetest:3\n +The board gone.maze cannot be read/,
    );
  });

  it("runs each game's tests on a program", () => {
    for (const [game, subcommand] of [
      ['maze', 'play'],
      ['dungeon', 'dungeon'],
      ['turtle', 'turtle'],
    ]) {
      assert.equal(
        runMaze([
          'test',
          path.join(FIXTURES, `stored/version-1-${game}.mazetest`),
          '--program',
          nodeCommand(CLI, subcommand),
        ]).status,
        0,
        game,
      );
    }
  });

  it("never blames a correct program for the runner's paths, and touches no file of the user's", () => {
    const outside = folderWith();
    const saves = [
      'Keep.txt',
      './Keep.txt',
      '../up',
      `${outside}/x`,
      '..',
      'a b',
      '$(touch${IFS}x)',
      'C:\\x',
    ].map((name) => `> save ${name}`);
    const cwd = folderWith({
      'my $(folder)/it is; here.maze': maze.format.defaultBoard,
      'my $(folder)/t.mazetest': lines('mazetest 1', 'game: maze', 'board: it is; here.maze', ...saves),
      'Keep.txt': 'mine',
      'Temp Dir/.keep': '',
    });
    runMaze(['test', '.', '--accept'], { cwd });
    const before = fs.readdirSync(cwd, { recursive: true });
    const env = { ...process.env, [isWindows ? 'TEMP' : 'TMPDIR']: path.join(cwd, 'Temp Dir') };
    assert.equal(
      runMaze(['test', '.', '--program', faulty('maze')], { cwd, env }).stdout,
      `passed  ${path.normalize('my $(folder)/t.mazetest')}\n1 passed, 0 failed\n`,
    );
    assert.deepEqual(
      [
        fs.readdirSync(cwd, { recursive: true }),
        fs.readdirSync(outside),
        fs.readFileSync(path.join(cwd, 'Keep.txt'), 'utf8'),
      ],
      [before, [], 'mine'],
    );
  });

  it('gives a program no command that it might split or trim into a save', () => {
    for (const command of ['status\u2028save x', 'status\u0085save x', '\x01save x', 'status\vsave x']) {
      const cwd = folderWith({ 'a.mazetest': EMPTY_GAME.replace('end:', `> ${command}\nend:`) });
      assert.match(
        runMaze(['test', '.', '--program', faulty('maze')], { cwd }).stdout,
        /^error .*\n.*has a control character/,
      );
    }
  });

  it('fails a save that the test does not expect, on the engine and on a program alike', () => {
    const cwd = folderWith({
      'a.mazetest': EMPTY_GAME.replace(
        'end:',
        "> save a\n| Successfully saved the current game configuration to 'a'.\nend:",
      ),
    });
    for (const options of [[], ['--program', faulty('maze')]])
      assert.match(runMaze(['test', '.', ...options], { cwd }).stdout, /has no 'saved:' for it/);
  });

  const failureOf = (script, ...options) => {
    const cwd = folderWith({ 'a.mazetest': EMPTY_GAME, 'main.cjs': script });
    return {
      cwd,
      ...JSON.parse(
        runMaze(['test', '.', '--json', '--program', nodeCommand('main.cjs'), ...options], { cwd }).stdout,
      ).tests[0],
    };
  };

  it('says that a program crashed', () =>
    assert.match(
      failureOf('null.x').message,
      /is missing\. The program crashed or stopped with status 1: TypeError.* \(main\.cjs, line 1\)$/,
    ));

  it('stops a program that floods', () =>
    assert.match(
      failureOf("for (;;) try { require('fs').writeSync(1, 'x'.repeat(1e5)) } catch {}").message,
      /^The program printed more than the limit/,
    ));

  it('stops a program that hangs, with its children', async () => {
    const { cwd, status, message } = failureOf(
      `console.log('You did not complete the game.'); ${SPAWNS_AND_HANGS}`,
      '--timeout',
      '3',
    );
    assert.deepEqual(
      [status, message],
      ['failed', 'The program did not end within 3 seconds, and was stopped.'],
    );
    await eventually(() => !isRunning(fs.readFileSync(path.join(cwd, 'child'), 'utf8')));
  });

  itUnless(isWindows, 'Windows has no signal that a test can send.')(
    'ends a program and its children on Ctrl+C',
    async () => {
      const cwd = folderWith({ 'a.mazetest': EMPTY_GAME, 'main.cjs': SPAWNS_AND_HANGS });
      const runner = spawn(
        process.execPath,
        [CLI, 'test', '.', '--timeout', '600', '--program', nodeCommand('main.cjs')],
        { cwd },
      );
      const child = await eventually(() => fs.readFileSync(path.join(cwd, 'child'), 'utf8') || false);
      assert.ok(isRunning(child));
      runner.kill('SIGINT');
      assert.deepEqual(await once(runner, 'exit'), [null, 'SIGINT']);
      await eventually(() => !isRunning(child));
    },
  );
});

describe('maze verify', () => {
  const itUnlessSlow = itUnless(isWine, 'Its many runs take minutes under Wine.');

  itUnlessSlow('passes maze play on every rule, for a user whom read-only files keep out', () => {
    const cwd = folderWith();
    fs.cpSync(path.dirname(CLI), cwd, { recursive: true });
    fs.chmodSync(cwd, 0o755);
    // Root becomes nobody, and works on copies, since its own folders may be closed to others.
    const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};
    const node = process.getuid?.() === 0 ? path.join(cwd, 'node') : process.execPath;
    if (node !== process.execPath) fs.copyFileSync(process.execPath, node);
    const { status, stdout } = spawnSync(
      node,
      ['cli.js', 'verify', 'maze', '--program', `"${node}" cli.js play`],
      { cwd, encoding: 'utf8', ...user },
    );
    assert.deepEqual(
      [status, stdout],
      [
        0,
        `No differences in 46 runs. ${maze.exercise.rules.length} of ${maze.exercise.rules.length} rules passed.\n`,
      ],
    );
  });

  itUnlessSlow('passes maze turtle, shows progress, and writes a suite that a script can use', () => {
    const out = folderWith();
    const { status, stderr } = runMaze([
      'verify',
      'turtle',
      '--program',
      nodeCommand(CLI, 'turtle'),
      '--out',
      out,
    ]);
    assert.equal(status, 0);
    assert.match(stderr, /run 40 of about 46/);
    const rows = fs
      .readFileSync(path.join(out, 'cases.tsv'), 'utf8')
      .split('\n')
      .slice(1, -1)
      .map((row) => row.split('\t'));
    assert.equal(rows.length, 150);
    for (const [name, args] of [rows[0], rows[149]])
      assert.equal(
        runMaze(['turtle', ...args.split(' ')], { cwd: out }).stdout,
        fs.readFileSync(path.join(out, `${name}.out`), 'utf8'),
      );
  });

  itUnlessSlow('keeps each difference as a test, beside a suite with saves', () => {
    const cwd = folderWith({ 'slips/faults': 'line-of-spaces save-name-case' });
    const args = ['--program', faulty('maze'), '--cwd', 'slips', '--out', 'suite', '--json'];
    const { status, stdout } = runMaze(['verify', 'maze', ...args], { cwd });
    const [program] = JSON.parse(stdout).programs;
    assert.deepEqual(
      [status, program.cwd, program.status, program.differences.map(({ rule }) => rule)],
      [1, 'slips', 'differs', ['line-of-spaces', 'save-name-case']],
    );
    assert.deepEqual([program.rules.move, program.rules['save-name-case']], ['passed', 'differs']);
    const kept = program.differences.map(({ test }) => test);
    assert.match(runMaze(['test', ...kept], { cwd }).stdout, /2 passed, 0 failed/);
    assert.match(
      runMaze(['test', ...kept, '--program', faulty('maze'), '--cwd', 'slips'], { cwd }).stdout,
      /0 passed, 2 failed/,
    );

    const suite = path.join(cwd, 'suite');
    const [name, board, saved] = /^(.*save-progress)\t(.*)\t(.*)$/m
      .exec(fs.readFileSync(path.join(suite, 'cases.tsv'), 'utf8'))
      .slice(1);
    const read = (file) => fs.readFileSync(path.join(suite, file), 'utf8');
    assert.equal(
      runMaze(['play', board], { cwd: suite, input: read(`${name}.in`) }).stdout,
      read(`${name}.out`),
    );
    assert.equal(read(saved), read(`${name}.${saved}.saved`));
  });

  itUnlessSlow('catches a turtle that survives past the north and east edges', () => {
    const cwd = folderWith({ faults: 'edge-north edge-east' });
    const { status, stdout } = runMaze(
      ['verify', 'turtle', '--program', faulty('turtle'), '--out', 'suite'],
      { cwd },
    );
    assert.equal(status, 1);
    assert.match(stdout, /^Differs: edge-north[^]*\n1 difference in /);
  });

  it('points to maze mark if it is given several folders', () => {
    const cwd = folderWith({ 'a/x': '', 'b/x': '' });
    for (const folders of [['a', '--cwd', 'b'], ['a', 'b'], ['*']]) {
      const { status, stderr } = runMaze(['verify', 'maze', '--program', 'x', '--cwd', ...folders], { cwd });
      assert.equal(status, 2);
      assert.match(stderr, /checks one program, and --cwd names 2 folders.*maze mark/);
    }
  });

  it('checks one rule, and refuses a rule that there is not', () => {
    const cwd = folderWith({ faults: 'too-few-arguments' });
    const only = (rule) =>
      runMaze(['verify', 'maze', '--program', faulty('maze'), '--rule', rule, '--jobs', '1'], { cwd });
    assert.match(only('missing-file').stdout, /^No differences in \d runs\. 1 of 1 rule passed\.\n$/);
    assert.deepEqual([only('nothing').status, only('nothing').stdout], [2, '']);
  });

  itUnless(isWine, 'Wine lets its user write any file.')(
    'checks the rule on read-only files, for root too',
    () => {
      const statusWith = (faults) => {
        const args = ['--program', faulty('maze'), '--rule', 'save-read-only', '--json', '--out', 'out'];
        return JSON.parse(runMaze(['verify', 'maze', ...args], { cwd: folderWith({ faults }) }).stdout)
          .programs[0].status;
      };
      assert.deepEqual([statusWith(''), statusWith('save-read-only')], ['passed', 'differs']);
    },
  );

  it('exits with 1 for a rule that needs review, and gives the evidence', () => {
    const main = path.join(ROOT, 'test/support/programs/main.cjs');
    const wrongOnce = `const fs = require('fs');
      if (process.argv.length === 3 && !fs.existsSync('seen')) fs.writeFileSync('seen', ''), console.log('Oops');
      else require(${JSON.stringify(main)});`;
    const args = ['--program', nodeCommand('main.cjs', 'maze'), '--rule', 'too-few-arguments', '--json'];
    const { status, stdout } = runMaze(['verify', 'maze', ...args], {
      cwd: folderWith({ 'main.cjs': wrongOnce }),
    });
    const [program] = JSON.parse(stdout).programs;
    const [{ rules, cause, evidence }] = program.unchecked;
    assert.deepEqual(
      [status, program.status, rules, cause],
      [1, 'needs-review', ['too-few-arguments'], 'verifier'],
    );
    assert.ok(evidence.at(-1).lines.includes('+ Oops'));
  });

  it('asks for quotes around a command of several words', () => {
    const { status, stderr } = runMaze(['verify', 'maze', '--program', 'java', 'MazeGame']);
    assert.equal(status, 2);
    assert.match(stderr, /'MazeGame' is not expected here.*in quotes/);
  });

  it('says that a program is missing, or never gets going', () => {
    for (const options of [
      ['--program', `${CLI}/x`],
      ['--program', 'x', '--cwd', `${CLI}/x`],
    ])
      assert.match(runMaze(['verify', 'maze', ...options]).stdout, /^Could not start\./);
    assert.match(
      runMaze(['verify', 'maze', '--program', 'no-such-program']).stdout,
      /^Could not start\. The program 'no-such-program' was not found/,
    );
    assert.match(
      runMaze(['verify', 'maze', '--program', nodeCommand('absent.js')]).stdout,
      /^Could not start\. The program prints nothing.*Cannot find module/,
    );
  });

  for (const [what, atEnd] of [
    ['hangs', 'setInterval(() => {}, 1e3)'],
    ['floods', "for (;;) try { fs.writeSync(1, 'Pardon?\\n'.repeat(9999)); } catch {}"],
  ]) {
    itUnlessSlow(
      `takes one rule from a program that ${what} at the end of its input, and finds its other fault`,
      () => {
        const support = (name) => fs.readFileSync(path.join(ROOT, 'test/support/programs', name), 'utf8');
        const lineByLine = `{ *[Symbol.iterator]() {
        for (let line = '', byte = Buffer.alloc(1); ; ) {
          if (fs.readSync(0, byte) === 0) { ${atEnd}; Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0); }
          if (byte[0] !== 10) line += byte.toString('latin1');
          else yield Buffer.from(line, 'latin1').toString(), (line = '');
        }
      } }`;
        const cwd = folderWith({
          'main.cjs': support('main.cjs').replace(/fs\.readFileSync\(0.*\),/, () => `${lineByLine},`),
          'maze.cjs': support('maze.cjs'),
          faults: 'gold-total',
        });
        const args = [
          '--program',
          nodeCommand('main.cjs', 'maze'),
          '--timeout',
          '5',
          '--out',
          'out',
          '--json',
        ];
        const [{ differences }] = JSON.parse(runMaze(['verify', 'maze', ...args], { cwd }).stdout).programs;
        assert.deepEqual(
          differences.map(({ rule }) => rule),
          ['end-of-input', 'gold-total'],
        );
        assert.match(differences[0].message, /It does not stop at the end of its input\./);
      },
    );
  }

  it('gives up early on a program that always hangs', () => {
    const cwd = folderWith({ 'main.cjs': 'setInterval(() => {}, 1e3)' });
    const [{ status, runs, message }] = JSON.parse(
      runMaze(
        [
          'verify',
          'maze',
          '--program',
          nodeCommand('main.cjs'),
          '--timeout',
          '0.3',
          '--json',
          '--out',
          'suite',
        ],
        { cwd },
      ).stdout,
    ).programs;
    assert.deepEqual([status, runs < 20], ['could-not-start', true]);
    assert.match(message, /^The program hangs.*did not end within/);
  });
});
