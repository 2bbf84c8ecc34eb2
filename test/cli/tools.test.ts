import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { version } from '../../package.json';
import { runMaze } from '../support/cli';
import { lines } from '../support/games';
import { unprovableMaze } from '../support/mazes';
import { folderWith, SAMPLES } from '../support/paths';

const cwd = folderWith({
  'walled.maze': lines('1 9 0 1', '&#@'),
  'bad.maze': lines('1 9 0 1', '&\t@'),
  'named.dungeon': lines('name <script>&"\x07', 'win 0', '..E'),
});
const sample = (name) => path.join(SAMPLES, name);

describe('The maze command', () => {
  it('has help and a version', () => {
    assert.deepEqual(runMaze(['--version']), { status: 0, stdout: `${version}\n`, stderr: '' });
    assert.deepEqual(
      runMaze(['--help'])
        .stdout.match(/^ {2}[a-z]+/gm)
        .map((name) => name.trim()),
      [
        'play',
        'dungeon',
        'turtle',
        'check',
        'solve',
        'generate',
        'import',
        'render',
        'test',
        'run',
        'verify',
        'mark',
        'help',
      ],
    );
    assert.equal(runMaze(['solve', '--version']).stdout, `${version}\n`);
    assert.match(runMaze(['play', '--help']).stdout, /^Usage: maze play/);
  });

  it('exits with 2 for wrong usage', () => {
    for (const args of [
      '',
      'fly',
      'check',
      'solve DEFAULT --goal fame',
      'solve DEFAULT --time-limit 0',
      'dungeon --seed -1',
      'dungeon --seed 4294967296',
      'generate chess',
      'generate maze --width 2',
      'verify maze',
      'verify chess --program x',
      'test . --program a|b',
    ]) {
      const { status, stdout, stderr } = runMaze(args.split(' ').filter(Boolean));
      assert.deepEqual([status, stdout, stderr !== ''], [2, '', true], args);
    }
  });
});

describe('maze check', () => {
  it('finds nothing in the samples', () => {
    assert.deepEqual(runMaze(['check', ...fs.readdirSync(SAMPLES).map(sample)]), {
      status: 0,
      stdout: '',
      stderr: '',
    });
  });

  it('fails for an error, and not for a warning', () => {
    assert.deepEqual(runMaze(['check', 'walled.maze'], { cwd }), {
      status: 0,
      stderr: '',
      stdout:
        'walled.maze:2:3: warning: This board cannot be won. The destination is walled off. Open a way to it. [cannot-be-won]\n',
    });
    assert.equal(runMaze(['check', 'walled.maze', 'bad.maze'], { cwd }).status, 1);
  });

  it('prints JSON', () => {
    const message = "A tab is not a tile. Use a space, '#', a digit, '.', '@' or '&'.";
    assert.deepEqual(JSON.parse(runMaze(['check', '--json', 'bad.maze'], { cwd }).stdout), {
      files: [
        {
          file: 'bad.maze',
          format: 'maze',
          problems: [
            {
              severity: 'error',
              code: 'stray-character',
              message,
              line: 2,
              column: 2,
              endLine: 2,
              endColumn: 3,
            },
          ],
        },
      ],
    });
  });
});

describe('maze solve', () => {
  it("prints what each game's console takes, for every sample", () => {
    for (const file of fs
      .readdirSync(SAMPLES)
      .filter((name) => !name.endsWith('.moves'))
      .map(sample)) {
      const input = runMaze(['solve', file, '--seed', '5']).stdout;
      assert.match(
        runMaze(file.endsWith('.dungeon') ? ['dungeon', file, '--seed', '5'] : ['play', file], { input })
          .stdout,
        /Congratulations|WIN\.|is safe/,
        file,
      );
    }
  });

  it("uses a game's default goal in place of one that it lacks, and says so", () => {
    const solve = (...options) => runMaze(['solve', sample('11-beach.turtle.json'), '--json', ...options]);
    const usual = solve();
    assert.deepEqual([JSON.parse(usual.stdout).gold, usual.stderr], [0, '']);
    assert.deepEqual(solve('--goal', 'gold'), {
      ...usual,
      stderr: "note: Turtle Minefield has no goal 'gold', so 'shortest' is used.\n",
    });
  });

  it('gives the bound with a route that it has not proved', () => {
    const board = unprovableMaze();
    const { status, stderr } = runMaze(['solve', 'open.maze', '--goal', 'gold', '--time-limit', '1'], {
      cwd: folderWith({ 'open.maze': board }),
    });
    const [, gold, bound] =
      /(\d+) gold, not proved to be the best\.\nopen\.maze: no route has more than (\d+) gold\.\n$/.exec(
        stderr,
      );
    assert.deepEqual([status, Number(gold) < Number(bound)], [0, true]);
  });

  it('prints a moves file for the turtle', () => {
    const moves = path.join(
      folderWith({ moves: runMaze(['solve', sample('11-beach.turtle.json')]).stdout }),
      'moves',
    );
    assert.equal(
      runMaze(['turtle', sample('11-beach.turtle.json'), moves]).stdout,
      'The turtle found the exit and is safe!\n',
    );
  });

  it('prints JSON', () => {
    assert.deepEqual(
      JSON.parse(runMaze(['solve', sample('01-easy.maze'), '--goal', 'gold', '--json']).stdout),
      { status: 'optimal', steps: 4, gold: 2, bound: 2, commands: ['right', 'left', 'left', 'left'] },
    );
    const { status, stdout } = runMaze(['solve', 'walled.maze', '--json'], { cwd });
    assert.deepEqual(
      [status, JSON.parse(stdout)],
      [
        1,
        {
          status: 'unsolvable',
          steps: null,
          gold: null,
          commands: [],
          reason: 'The destination is walled off.',
        },
      ],
    );
  });
});

describe('maze generate and maze render', () => {
  it('write to standard output or to a file, and name a seed that they pick', () => {
    const { stdout, stderr } = runMaze(['generate', 'turtle', '--width', '5']);
    runMaze(['generate', 'turtle', '--width', '5', '--seed', /\d+/.exec(stderr)[0], '--out', 'made'], {
      cwd,
    });
    assert.equal(fs.readFileSync(path.join(cwd, 'made'), 'utf8'), stdout);
    assert.equal(runMaze(['render', 'DEFAULT', '--out', 'no/where'], { cwd }).status, 1);
  });

  it('never put a picture over a board, or a board under the name of another format', () => {
    const here = folderWith({ 'a.txt': 'win 0\nP.BE\n' });
    const statuses = [
      ['render', 'a.txt', '--out', './a.txt'],
      ['render', 'a.txt', '--out', 'b.maze'],
      ['generate', 'dungeon', '--out', 'b.maze'],
    ].map((args) => runMaze(args, { cwd: here }).status);
    assert.deepEqual(statuses, [2, 2, 2]);
    assert.deepEqual(
      [fs.readdirSync(here), fs.readFileSync(path.join(here, 'a.txt'), 'utf8')],
      [['a.txt'], 'win 0\nP.BE\n'],
    );
  });

  it('draw the route only when asked, and only if there is one', () => {
    assert.doesNotMatch(runMaze(['render', 'DEFAULT']).stdout, /id="route"/);
    assert.match(
      runMaze(['render', 'DEFAULT', '--route', 'shortest']).stdout,
      /id="route" d="M7.5 0.5h-2v2h-2v-1h-1v-1h-1"/,
    );
    assert.deepEqual(runMaze(['render', 'walled.maze', '--route', 'gold'], { cwd }), {
      status: 1,
      stdout: '',
      stderr: 'error: There is no route to draw. The destination is walled off.\n',
    });
  });

  it("keep a map's name as text", () => {
    assert.match(
      runMaze(['render', 'named.dungeon'], { cwd }).stdout,
      /<title>&#60;script&#62;&#38;&#34;&#60;U\+0007&#62;<\/title>/,
    );
  });

  it('draw a large board in a few bytes a square', () => {
    assert.ok(runMaze(['render', sample('07-citadel.maze')]).stdout.length < 4 * 101 * 61);
  });
});
