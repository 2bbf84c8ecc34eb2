import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { encodePng } from '../../src/notations/picture/png';
import { runMaze } from '../support/cli';
import { lines } from '../support/games';
import { folderWith } from '../support/paths';
import { carvedRows, GREEN, paint, photograph, RED } from '../support/pictures';

describe("The command, given another program's maze", () => {
  const cwd = folderWith({
    'stars.txt': lines('*****', '*S E*', '*****'),
    'bits.csv': lines('1,1,1,1,1', '1,0,0,0,1', '1,1,1,1,1'),
    'two.txt': lines('#####', '#S E#', '#####', '', '#######', '#   X #', '# #   #', '#XX####'),
    'sized.txt': lines('3 5', 'H HHH', 'H   H', 'HHH H'),
    'mines.txt': lines('5 4', '1,1 3,3', '4 2', '0 1 N', 'R M', 'R R M L M M M M'),
  });

  it('imports it, and says on standard error what it took', () => {
    const { status, stdout, stderr } = runMaze(['import', 'stars.txt'], { cwd });
    assert.deepEqual([status, stdout], [0, lines('3 20 0 3', '#####', '#& @#', '#####')]);
    assert.match(stderr, /^stars\.txt: The wall is '\*'\. The start is 'S' at \(1, 1\)\./);
  });

  it('solves and plays it as it is', () => {
    const { stdout: input } = runMaze(['solve', 'stars.txt'], { cwd });
    assert.match(runMaze(['play', 'stars.txt'], { cwd, input }).stdout, /Congratulations/);
  });

  it('names the flags for missing ends, and takes them', () => {
    const { status, stdout, stderr } = runMaze(['render', 'bits.csv'], { cwd });
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, /^[^\n]*--from X,Y --to X,Y[^\n]*\n$/);
    assert.match(runMaze(['import', 'bits.csv', '--from', '3,1', '--to', '1,1'], { cwd }).stdout, /#@ &#/);
  });

  it('asks with the place and the flags, and takes them in each subcommand', () => {
    assert.match(runMaze(['import', 'two.txt'], { cwd }).stderr, /maze 1 of 2.*--number 2 for the other/);
    const asked = runMaze(['solve', 'two.txt', '--number', '2'], { cwd });
    assert.deepEqual([asked.status, asked.stdout], [1, '']);
    assert.match(
      asked.stderr,
      /^two\.txt:6:5: error: 'X' may be wall or floor\. Use --wall "#" --wall X for .*\[not-a-board\]\n$/,
    );
    const flags = ['two.txt', '--number', '2', '--wall', '#', '--wall', 'X', '--from', '1,1', '--to', '2,1'];
    const program = `"${process.execPath}" -p "'right'"`;
    assert.match(runMaze(['import', ...flags], { cwd }).stdout, /#&@ # #/);
    assert.equal(runMaze(['solve', ...flags], { cwd }).stdout, 'right\n');
    assert.match(runMaze(['render', ...flags], { cwd }).stdout, /<svg/);
    assert.equal(runMaze(['run', ...flags, '--program', program], { cwd }).status, 0);
  });

  it('generates another like it, with its header made true', () => {
    const like = ['generate', 'maze', '--like', 'sized.txt', '--seed', '1', '--width', '9', '--height', '7'];
    const { stdout: input } = runMaze(like, { cwd });
    assert.match(input, /^7 9\nH HHHHHHH\n([H ]{9}\n){5}HHHHHHH H\n$/);
    assert.equal(runMaze(['solve', '-'], { cwd, input }).status, 0);
    assert.equal(runMaze([...like, '--out', 'sized.txt'], { cwd }).status, 2);
  });

  it('is a sample for --like once its question is settled', () => {
    fs.writeFileSync(path.join(cwd, 'either.txt'), '+++S*\n+**+E\n++*++\n+++++\n');
    const like = ['generate', 'maze', '--like', 'either.txt', '--seed', '1', '--width', '7', '--height', '7'];
    assert.match(runMaze(like, { cwd }).stderr, /Use --wall/);
    assert.match(runMaze([...like, '--wall', '*', '--number', '1'], { cwd }).stdout, /\n\*{7}\n$/);
    assert.equal(runMaze(['generate', 'maze', '--wall', '*'], { cwd }).status, 2);
  });

  it('never writes over it', () => {
    assert.equal(runMaze(['import', 'stars.txt', '--out', 'stars.txt'], { cwd }).status, 2);
    assert.match(fs.readFileSync(path.join(cwd, 'stars.txt'), 'utf8'), /S E/);
  });

  it('makes settings and moves of an Escape Mines file', () => {
    runMaze(['import', 'mines.txt', '--out', 'm.turtle.json'], { cwd });
    assert.match(
      runMaze(['turtle', 'm.turtle.json', 'm.moves'], { cwd }).stdout,
      /^BOOM.*\n.*found the exit/,
    );
  });
});

describe('The command, given a picture', () => {
  const rows = carvedRows(3, 5, 4);
  const spots = ['#####', '#r..#', '###.#', '#g..#', '#####'];
  const cwd = folderWith({
    'thin.png': encodePng(paint(rows, { wide: 14, thin: 2 })),
    'spots.png': encodePng(paint(spots, { wide: 6, colours: { r: RED, g: GREEN } })),
    'photo.png': encodePng(photograph()),
    'photo.jpg': Buffer.from('ffd8ffe000104a46494600010100', 'hex'),
  });
  const wallsIn = (board) =>
    board
      .split('\n')
      .slice(1, -1)
      .map((row) => row.replace(/[^#]/g, '.'));

  it('imports and solves it, and writes another like it', () => {
    assert.deepEqual(wallsIn(runMaze(['import', 'thin.png'], { cwd }).stdout), rows);
    assert.equal(
      runMaze(['generate', 'maze', '--like', 'thin.png', '--seed', '1', '--out', 'new.png'], { cwd }).status,
      0,
    );
    const size = (name) => fs.readFileSync(path.join(cwd, name)).subarray(16, 24);
    assert.deepEqual(size('new.png'), size('thin.png'));
    assert.match(runMaze(['solve', 'new.png'], { cwd }).stdout, /^down\n/);
  });

  it('asks which colour is the start, and takes the other for the goal', () => {
    const { status, stderr } = runMaze(['solve', 'spots.png'], { cwd });
    assert.equal(status, 1);
    assert.match(stderr, /red at \(1, 1\) or green at \(1, 3\)\. Use --from 1,1 --to 1,3/);
    assert.match(
      runMaze(['import', 'spots.png', '--from', '1,3'], { cwd }).stdout,
      /#@ {2}#\n### #\n#& {2}#/,
    );
  });

  it('refuses a photograph', () => {
    const { status, stderr } = runMaze(['import', 'photo.png'], { cwd });
    assert.deepEqual([status, /looks like a photograph/.test(stderr)], [1, true]);
  });

  it('refuses another kind of picture as a picture', () => {
    const { status, stderr } = runMaze(['solve', 'photo.jpg'], { cwd });
    assert.deepEqual([status, /This picture is no PNG file/.test(stderr)], [1, true]);
  });
});
