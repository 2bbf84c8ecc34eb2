import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { runMaze } from '../support/cli';
import { lines } from '../support/games';
import { folderWith } from '../support/paths';

describe("The command, given another program's maze", () => {
  const cwd = folderWith({
    'stars.txt': lines('*****', '*S E*', '*****'),
    'bits.csv': lines('1,1,1,1,1', '1,0,0,0,1', '1,1,1,1,1'),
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
