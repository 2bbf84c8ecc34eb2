import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { nodeCommand, runMaze } from '../support/cli';
import { lines } from '../support/games';
import { CLI, folderWith, onPath, ROOT, SAMPLES } from '../support/paths';
import { isWindows, itUnless } from '../support/platforms';
import { isRunning } from '../support/processes';
import { eventually } from '../support/wait';

const CORRIDOR = lines('2 9 0 1', '&3 @');

function run(source, args = ['a.maze'], files = {}) {
  const cwd = folderWith({ 'a.maze': CORRIDOR, 'main.cjs': source, ...files });
  const result = runMaze(['run', ...args, '--program', nodeCommand('main.cjs')], { cwd });
  return { ...result, cwd, runs: args.includes('--json') ? JSON.parse(result.stdout).runs : undefined };
}

/** Runs a program whose stack trace may be passed on, which `runMaze` would take for the command's own. */
function runCrashing(source) {
  const cwd = folderWith({ 'a.maze': CORRIDOR, 'main.cjs': source });
  const args = [CLI, 'run', 'a.maze', '--program', nodeCommand('main.cjs')];
  return spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
}

const messageOf = (source, timeout = '10') =>
  run(source, ['a.maze', '--json', '--timeout', timeout]).runs[0].message;

describe('maze run', () => {
  const ROUTE = `console.error('Going right'); console.log('mark 1 0 a\\nright\\nright\\nright');`;

  it('plays a program that never reads, and passes its standard error on', () => {
    const { status, runs, stderr } = run(ROUTE, ['a.maze', '--json']);
    assert.deepEqual(runs, [{ file: 'a.maze', result: 'won', steps: 3, gold: 3, bestSteps: 3, bestGold: 3 }]);
    assert.deepEqual([status, stderr], [0, 'Going right\n']);
  });

  it('goes on past a board that is lost or cannot be read, and exits with 1', () => {
    const files = {
      'b.maze': lines('1 9 0 1', '&#@'),
      'c.maze': lines('1 9 0 1', '&    @'),
      'd.maze': '3 3',
    };
    const { status, stdout, stderr } = run(ROUTE, ['*.maze'], files);
    assert.equal(status, 1);
    assert.match(
      stdout,
      /^a\.maze +won .*\nb\.maze +lost +1 +- .*\nc\.maze +unfinished +3 +5 .*\nd\.maze +error /m,
    );
    assert.match(stdout, /^Total +1 of 4 won +3 +3 +3 +3$/m);
    assert.match(stdout, /^b\.maze: .* The solver found no win either\.\nc\.maze: .* the game did\.$/m);
    assert.match(stderr, /^d\.maze:1/m);
  });

  it('leaves out the trace of a program that fails only because the game is over', () => {
    const read = `const reply = () => { if (!require('fs').readSync(0, Buffer.alloc(999))) throw new Error('No reply'); };`;
    const stubborn = run(`${read} console.error('Off'); for (;;) { console.log('up'); reply(); }`);
    assert.match(stubborn.stdout, /no lives left\. The program walked into the edge of the board 2 times/);
    assert.equal(stubborn.stderr, 'Off\n');
    assert.match(runCrashing(`${read} console.log('up\\nup'); reply(); null.score;`).stderr, /TypeError/);
  });

  it('names the place of a syntax error, and sets it against no best', () => {
    assert.match(
      runCrashing('\nlet a = (;').stdout,
      /^a\.maze +error +0 +0\n[^]*SyntaxError: .* \(main\.cjs, line 2\)$/m,
    );
  });

  it('says in the JSON why a board cannot be read', () => {
    const files = { 'b.maze': lines('1 9 0 1', '&?@'), 'c.txt': lines('#####', '#   #', '#####') };
    const { runs } = run(ROUTE, ['b.maze', 'c.txt', 'gone.maze', '--json'], files);
    assert.match(runs[0].message, /^The board cannot be read\. Line 2: '\?'/);
    assert.match(runs[1].message, /^The board cannot be read\. .*--from X,Y/);
    assert.match(runs[2].message, /^The board cannot be read\. .*such file/);
  });

  it('notes a seed that makes no difference, once for each game', () => {
    const cwd = folderWith({});
    runMaze(['dungeon', 'DEFAULT', '--seed', '1'], { cwd, input: 'SAVE saved.dungeon\n' });
    const cellar = path.join(SAMPLES, '08-cellar.dungeon');
    const boards = ['a.maze', 'DEFAULT', path.join(cwd, 'saved.dungeon'), cellar];
    assert.equal(
      run('', [...boards, '--seed', '1']).stderr,
      lines(
        'note: Maze leaves nothing to chance, so --seed is ignored.',
        'note: This saved game goes on with its own seed, so --seed is ignored.',
      ),
    );
    for (const args of [
      ['solve', 'DEFAULT'],
      ['render', cellar],
    ])
      assert.match(runMaze([...args, '--seed', '1']).stderr, /^note: .* --seed is ignored\.\n$/);
  });

  it('gives an imported board in our own format, in a file that is gone afterwards', () => {
    const source = `const file = process.argv[2]; require('fs').writeFileSync('got', file + '\\n' + require('fs').readFileSync(file))`;
    const { cwd } = run(source, ['b.txt'], { 'b.txt': lines('#####', '#S E#', '#####') });
    const [file, ...text] = fs.readFileSync(path.join(cwd, 'got'), 'utf8').split('\n');
    assert.equal(text.join('\n'), runMaze(['import', 'b.txt'], { cwd }).stdout);
    assert.ok(!fs.existsSync(file));
  });

  it('tells the ways in which a program stalls apart', () => {
    const read = `require('fs').readFileSync(0);`;
    assert.match(messageOf(read, '2'), /speaks first/);
    assert.match(messageOf(`console.log('mark 1 0'); ${read}`, '2'), /A mark gets no reply/);
    assert.match(messageOf(`setInterval(console.log, 10, 'mark 1 0')`, '3'), /0 commands and \d+ marks/);
    assert.match(messageOf(`${read} console.log('right')`, '2'), /Flush the output/);
    assert.match(messageOf('for (;;);', '1'), /endless loop/);
  });

  it('stops a program at the limits on commands, output and replies, and reports a crash', () => {
    const flood = (stream, line) =>
      `const go = () => process.${stream}.write('${line}\\n'.repeat(5000), go); go();`;
    assert.match(messageOf(flood('stdout', 'status'), '60'), /100000 commands/);
    assert.match(messageOf(flood('stdout', `mark 1 0 ${'x'.repeat(200)}`), '60'), /16 MiB/);
    const wide = { 'a.maze': lines('1 1 0 1', `&@${'#'.repeat(1 << 20)}`) };
    assert.match(
      run(flood('stdout', 'board'), ['a.maze', '--timeout', '60'], wide).stdout,
      /64 MiB of replies/,
    );
    assert.match(messageOf(`console.error('Error: lost'); process.exit(3)`), /status 3: Error: lost$/);
  });

  it('refuses a command that needs a shell, and reports one that is not found', () => {
    assert.equal(runMaze(['run', 'DEFAULT', '--program', 'a | b']).status, 2);
    const { status, stdout } = runMaze(['run', 'DEFAULT', '--program', 'no-such-player']);
    assert.equal(status, 1);
    assert.match(stdout, /DEFAULT +error[^]*no-such-player' was not found/);
    assert.match(runMaze(['run', 'DEFAULT', '--program', 'player.py']).stdout, /put its interpreter first/);
  });

  itUnless(isWindows, 'Windows has no SIGINT to send.')(
    'ends the program and its children on Ctrl+C',
    async () => {
      const cwd = folderWith({
        'main.cjs': `
        const child = require('child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 6e4)'], { stdio: 'inherit' });
        console.error(JSON.stringify([process.argv[2], process.pid, child.pid]));`,
      });
      const maze = spawn(process.execPath, [CLI, 'run', 'DEFAULT', '--program', nodeCommand('main.cjs')], {
        cwd,
      });
      const [file, ...pids] = JSON.parse(String((await once(maze.stderr, 'data'))[0]));
      assert.ok(pids.every(isRunning));
      maze.kill('SIGINT');
      assert.equal((await once(maze, 'exit'))[1], 'SIGINT');
      await eventually(() => !pids.some(isRunning));
      assert.ok(!fs.existsSync(file));
    },
  );
});

describe('The starters', () => {
  const languages = [
    ['.mjs', process.execPath],
    ['.py', onPath('python3', 'python.exe')],
    // Without its optimising compiler, a JVM takes much less work to run a short program.
    ['.java', onPath('javac', 'javac.exe') && onPath('java', 'java.exe'), '-XX:TieredStopAtLevel=1'],
  ];
  for (const [extension, runner, options = ''] of languages) {
    itUnless(!runner, `It needs a program that runs ${extension} files.`)(
      `in ${extension} win each game`,
      function () {
        this.timeout(120_000);
        const play = (game, boards, ...flags) => {
          const folder = path.join(ROOT, 'media/starters', game);
          const source = fs.readdirSync(folder).find((name) => name.endsWith(extension));
          const program = `"${runner}" ${options} "${path.join(folder, source)}"`;
          const args = ['run', ...boards, ...flags, '--program', program, '--timeout', '60', '--json'];
          const { status, stdout } = runMaze(args, { cwd: SAMPLES });
          assert.equal(status, 0, stdout);
          return JSON.parse(stdout).runs;
        };
        const shortest = [
          ...play('maze', ['01-easy.maze', '06-labyrinth.maze']),
          ...play('turtle', ['12-dunes.turtle.json']),
        ];
        for (const { steps, bestSteps } of shortest) assert.equal(steps, bestSteps);
        play('dungeon', ['08-cellar.dungeon']);
        const [alone] = play(
          'dungeon',
          ['09-cloister.dungeon'],
          '--bot',
          'none',
          '--variant',
          'coursework',
          '--seed',
          '5',
        );
        assert.equal(alone.seed, 5);
      },
    );
  }
});
