import assert from 'node:assert/strict';
import { runMaze } from '../support/cli';
import { folderWith } from '../support/paths';

describe('Large turtle settings, with a heap of 128 MB', () => {
  const TILES = '"startTile":{"x":0,"y":0},"exitTile":{"x":0,"y":1},"direction":"N"';
  const run = (args, files) => runMaze(args, { cwd: folderWith(files), node: ['--max-old-space-size=128'] });
  const check = (text) => run(['check', 'a.turtle.json'], { 'a.turtle.json': text });

  it('reads 250,000 mines, and finds the last one', () => {
    const mines = Array.from({ length: 250_000 }, (_, index) => ({
      x: 1 + (index % 500),
      y: 499 - Math.floor(index / 500),
    }));
    mines.push(...mines.splice(-500, 1));
    const settings = `{"board":${JSON.stringify({ width: 501, height: 500, mines })},${TILES}}`;
    const { status, stdout } = run(['turtle', 'a.turtle.json', 'a.moves'], {
      'a.turtle.json': settings,
      'a.moves': 'r,m\n',
    });
    assert.equal(status, 0);
    assert.match(stdout, /BOOM!/);
  });

  for (const [shape, junk] of [
    ['a long list', () => `[${'[1],'.repeat(7e6)}]`],
    ['an object with millions of keys', () => `{${'"a":{},'.repeat(4e6)}}`],
  ]) {
    it(`skips ${shape} under a key that it does not know`, () => {
      const { status, stdout } = check(`{"junk":${junk()},"board":{"width":1,"height":2},${TILES}}`);
      assert.equal(status, 0);
      assert.match(stdout, /^a\.turtle\.json:1:2: warning: .* \[unknown-key\]\n/);
    });
  }
});
