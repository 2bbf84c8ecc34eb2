import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { decode } from 'fast-png';
import { minefield } from '../support/boards';
import { runMaze } from '../support/cli';
import { lines } from '../support/games';
import { CLI, folderWith } from '../support/paths';

const HALL = lines('3 9 0 2', '&   @', '## ##');

const render = (cwd, ...args) => runMaze(['render', ...args], { cwd });
const levelsIn = (cwd, file) =>
  JSON.parse(/id="levels">(.*?)<\/script>/.exec(fs.readFileSync(path.join(cwd, file), 'utf8'))[1]);

/** Returns a PNG's size, and a way to read how light a pixel is, from 0 to 255. */
function greyPicture(cwd, file) {
  const { width, height, data, channels } = decode(fs.readFileSync(path.join(cwd, file)));
  const greyAt = (x, y) => {
    const [red, green, blue] = data.subarray(channels * (y * width + x));
    return 0.299 * red + 0.587 * green + 0.114 * blue;
  };
  return { width, height, greyAt };
}

describe('maze render --out', () => {
  it('writes a PNG whose walls, ends and route are dark on white', () => {
    const cwd = folderWith({ 'hall.maze': HALL });
    for (const route of [[], ['--route', 'shortest']]) {
      assert.equal(render(cwd, 'hall.maze', '--out', 'hall.PNG', ...route).status, 0);
      const { width, height, greyAt } = greyPicture(cwd, 'hall.PNG');
      assert.deepEqual([width, height], [5 * 96, 2 * 96]);
      const shade = (x, y) => (greyAt(x, y) < 110 ? 'dark' : greyAt(x, y) > 240 ? 'white' : 'grey');
      const points = {
        player: [48, 48],
        wall: [48, 120],
        flag: [432, 36],
        floor: [240, 144],
        way: [144, 48],
      };
      assert.deepEqual(
        Object.values(points).map(([x, y]) => shade(x, y)),
        ['dark', 'dark', 'dark', 'white', route.length > 0 ? 'dark' : 'white'],
      );
    }
  });

  it("numbers a minefield's rows in a PNG, with no font", () => {
    const cwd = folderWith({ 'a.turtle.json': minefield(['..E', 'S..']) });
    render(cwd, 'a.turtle.json', '--out', 'a.png');
    const { greyAt } = greyPicture(cwd, 'a.png');
    const margin = Array.from({ length: 64 }, (_, x) => greyAt(x, 48));
    assert.ok(Math.min(...margin) < 110 && Math.max(...margin) > 240);
  });

  it('refuses a PNG of a board that is too large for one', () => {
    const cwd = folderWith({ 'long.maze': lines('3 9999 0 1', `&${' '.repeat(1023)}@`) });
    const { status, stderr } = render(cwd, 'long.maze', '--out', 'long.png');
    assert.deepEqual([status, fs.readdirSync(cwd)], [1, ['long.maze']]);
    assert.match(stderr, /at most 1,024 squares on a side.*Write an SVG/);
  });

  it('refuses an unknown extension, and what the format cannot hold', () => {
    const cwd = folderWith({ 'hall.maze': HALL });
    for (const [args, reason] of [
      [['--out', 'a.jpg'], /End the name in \.svg, \.png or \.html/],
      [['DEFAULT', '--out', 'a.svg'], /A picture shows one board/],
      [['--route', 'gold', '--out', 'a.html'], /--route is for a picture/],
    ]) {
      const { status, stderr } = render(cwd, 'hall.maze', ...args);
      assert.equal(status, 2);
      assert.match(stderr, reason);
    }
    assert.deepEqual(fs.readdirSync(cwd), ['hall.maze']);
  });

  it('warns of a level that cannot be won', () => {
    const cwd = folderWith({ 'shut.maze': lines('3 9 0 1', '&#@') });
    const { status, stderr } = render(cwd, 'shut.maze', '--out', 'shut.html');
    assert.deepEqual([status, /^shut\.maze:.*\[cannot-be-won\]/.test(stderr)], [0, true]);
  });

  it("takes a folder's levels in order, without its saves and other texts", () => {
    const cwd = folderWith({
      'set/level10.maze': HALL,
      'set/level2.txt': HALL,
      'set/level2.save.txt': HALL,
      'set/walked.maze': lines('3 9 0 1', '.& @'),
      'set/m.turtle.json': minefield(['S.E']),
      'set/m.moves': 'm,m\n',
      'set/readme.txt': 'Have fun.\n',
    });
    const { status, stderr } = render(cwd, 'set', 'DEFAULT', '--out', 'My Set.html');
    assert.equal(status, 0);
    assert.match(stderr, /readme\.txt is left out.*\n.*walked\.maze is left out, since it is a saved game/);
    const { title, levels } = levelsIn(cwd, 'My Set.html');
    assert.deepEqual(
      [title, ...levels.map((level) => level.title)],
      ['My Set', 'level2', 'level10', 'm', 'My Set'],
    );
  });

  it('writes no page if a level is broken, or if there is none', () => {
    const cwd = folderWith({ 'set/a.maze': HALL, 'set/b.maze': lines('3 9 0 1', '&x@'), 'none/a.md': '' });
    for (const [args, reason] of [
      [['set'], /b\.maze cannot be played.*'x'/],
      [['set/a.maze', 'set/b.maze'], /b\.maze:2:2: error/],
      [['none'], /There is no board in 'none'/],
    ]) {
      const { status, stderr } = render(cwd, ...args, '--out', 'a.html');
      assert.equal(status, 1);
      assert.match(stderr, reason);
    }
    assert.deepEqual(fs.readdirSync(cwd), ['none', 'set']);
  });

  it('gives a page the seed and the choices, in at most 300 kB besides its boards', () => {
    const cwd = folderWith({ 'a.dungeon': lines('win 0', '#..E..#') });
    render(cwd, 'a.dungeon', '--seed', '7', '--bot', 'none', '--out', 'a.html');
    assert.deepEqual(levelsIn(cwd, 'a.html').levels[0].options, {
      seed: 7,
      rules: 1,
      choices: { bot: 'none' },
    });
    assert.ok(fs.statSync(path.join(cwd, 'a.html')).size < 300_000);
  });

  it('says once that a set ignores a flag, and only if no level takes it', () => {
    const cwd = folderWith({ 'a.maze': HALL, 'b.maze': HALL, 'c.dungeon': lines('win 0', '#..E..#') });
    const notes = (...files) =>
      render(cwd, ...files, '--seed', '7', '--bot', 'none', '--out', 'a.html').stderr;
    assert.equal(
      notes('a.maze', 'b.maze'),
      lines(
        'note: Maze leaves nothing to chance, so --seed is ignored.',
        'note: Maze has no bot, so --bot is ignored.',
      ),
    );
    assert.equal(notes('a.maze', 'c.dungeon'), '');
  });

  it('needs the PNG library only for a PNG', () => {
    const cwd = folderWith();
    fs.cpSync(path.dirname(CLI), cwd, { recursive: true, filter: (file) => !file.endsWith('.wasm') });
    const run = (...args) =>
      spawnSync(process.execPath, ['cli.js', ...args], { cwd, stdio: 'ignore' }).status;
    assert.deepEqual(
      ['a.svg', 'a.html', 'a.png'].map((out) => run('render', 'DEFAULT', '--out', out)),
      [0, 0, 1],
    );
  });
});
