import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { nodeCommand, runMaze } from '../support/cli';
import { lines } from '../support/games';
import { folderWith } from '../support/paths';
import { scriptSolution, under } from '../support/submissions';

describe("Marking with a teacher's own exercise", () => {
  it("takes the solution's text, and weighs a recorded game", () => {
    const cwd = folderWith({
      ...under('mine', scriptSolution('zero-gold')),
      ...under('ada', scriptSolution('zero-gold')),
      'tests/start.mazetest': lines(
        'mazetest 1',
        'game: maze',
        'board: DEFAULT',
        'end:',
        '| You did not complete the game.',
      ),
      'weights.csv': 'test-start,8\n',
    });
    const own = ['--reference', nodeCommand('mine/main.js'), '--tests', 'tests', '--weights', 'weights.csv'];
    const { stderr } = runMaze(['mark', 'maze', 'ada', ...own, '--out', 'out'], { cwd });
    assert.match(stderr, /ada: 50 of 50, passed/);
  });

  it('marks nobody if the solution crashes, and refuses the flags for a dungeon', () => {
    const cwd = folderWith({ 'mine.js': "throw new Error('planted');", 'ada/main.js': '' });
    const mark = (game) =>
      runMaze(['mark', game, 'ada', '--reference', nodeCommand('mine.js'), '--out', 'out'], { cwd });
    const [crashed, refused] = [mark('maze'), mark('dungeon')];
    assert.match(crashed.stderr, /The reference solution cannot be used\..*planted/);
    assert.match(refused.stderr, /--reference does not apply to/);
    assert.deepEqual([crashed.status, refused.status, fs.existsSync(path.join(cwd, 'out'))], [1, 2, false]);
  });
});
