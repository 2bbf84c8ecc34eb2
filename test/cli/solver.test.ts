import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { nodeCommand, runMaze } from '../support/cli';
import { lines } from '../support/games';
import { folderWith, ROOT } from '../support/paths';

const SOURCE = fs.readFileSync(path.join(ROOT, 'test/support/programs/solver.cjs'), 'utf8');
const MAZE = lines('#########', '#S  #   #', '# # # # #', '# #   #E#', '#########');
const folder = (files = {}) => folderWith({ 'maze.txt': MAZE, 'solve.cjs': SOURCE, ...files });
const solver = (...words) => ['--program', nodeCommand('solve.cjs', ...words)];

describe('a solver on the command line', () => {
  it('runs on a file, on standard input, or with a route file', () => {
    const cwd = folder();
    for (const flags of [
      solver('{file}'),
      [...solver(), '--stdin'],
      [...solver('maze.txt', '--to'), '--route-file', 'route.txt'],
    ]) {
      const { status, stdout } = runMaze(['run', 'maze.txt', ...flags], { cwd });
      assert.equal(
        stdout,
        'maze.txt: shortest. The route is legal, and arrives in 12 steps, which is the shortest.\n',
      );
      assert.equal(status, 0);
    }
  });

  it('says how to run a solver that was taken for a player', () => {
    const { stdout } = runMaze(['run', 'maze.txt', ...solver('maze.txt')], { cwd: folder() });
    assert.match(stdout, /which is not a command.* put \{file\} in its command, or give --stdin/);
  });

  it("does not take an earlier run's route file for an answer", () => {
    const cwd = folder({ 'route.txt': 'Path: RRDDRRUURRDD', 'solve.cjs': 'console.log("Hello");' });
    const { status, stdout } = runMaze(['run', 'maze.txt', ...solver(), '--route-file', 'route.txt'], {
      cwd,
    });
    assert.match(stdout, /^maze.txt: needs-review\. .*\n {4}What it printed:\n {8}Hello\n$/);
    assert.equal(status, 1);
  });

  it('neither blames nor passes an answer that may be for another maze', () => {
    const cwd = folder({ 'solve.cjs': "require('fs').writeFileSync('route.txt', process.argv[2]);" });
    const resultOf = (...words) => {
      const flags = [...solver(...words), '--route-file', 'route.txt', '--json'];
      return JSON.parse(runMaze(['run', 'maze.txt', ...flags], { cwd }).stdout).runs[0];
    };
    for (const answer of ['RRRRRRD', '12'])
      assert.match(resultOf(answer).message, /may have read another maze/);
    assert.equal(resultOf('RRRRRRD').result, 'needs-review');
    assert.equal(resultOf('RRRRRRD', '{file}').result, 'wrong');
  });

  it('gives the cause of an unreadable maze in JSON', () => {
    const cwd = folder({ 'maze.txt': 'Hello\n' });
    const { stdout } = runMaze(['run', 'maze.txt', ...solver('{file}'), '--json'], { cwd });
    assert.match(JSON.parse(stdout).runs[0].message, /cannot be read\. There is no maze here/);
  });

  it('names a crash that follows much else on standard error', () => {
    const cwd = folder({
      'solve.cjs': `process.stderr.write('looking\\n'.repeat(99999), () => null.route);
        // Node's own report would be lost if the pipe were full at that moment.
        process.on('uncaughtException', (error) => { console.error(error); process.exitCode = 1; });`,
    });
    const { stdout } = runMaze(['run', 'maze.txt', ...solver('{file}')], { cwd });
    assert.match(stdout, /^maze.txt: error\. .*TypeError.*\(solve.cjs, line 1\)/);
  });

  it('names the first bad step in JSON', () => {
    const { stdout } = runMaze(['run', 'maze.txt', ...solver('{file}', '--blind'), '--json'], {
      cwd: folder(),
    });
    const [{ result, steps, bestSteps, badStep, route }] = JSON.parse(stdout).runs;
    assert.deepEqual([result, steps, bestSteps, badStep, route.at(-1)], ['wrong', null, 12, 3, [4, 1]]);
  });

  it('keeps a fault as a maze that shows it again, and leaves the sample alone', () => {
    const cwd = folder();
    const blind = solver('{file}', '--blind');
    const verified = runMaze(
      ['verify', 'solver', ...blind, '--sample', 'maze.txt', '--out', 'out', '--json'],
      { cwd },
    );
    const [{ status, differences }] = JSON.parse(verified.stdout).programs;
    assert.equal(status, 'differs');
    assert.match(
      runMaze(['run', differences[0].test, ...blind], { cwd }).stdout,
      /wrong\. Step \d+ .* is a wall/,
    );
    assert.equal(fs.readFileSync(path.join(cwd, 'maze.txt'), 'utf8'), MAZE);
  });

  it('asks for a sample', () => {
    const { status, stderr } = runMaze(['verify', 'solver', ...solver()], { cwd: folder() });
    assert.match(stderr, /--sample/);
    assert.equal(status, 2);
  });

  it('marks a class whose programs take their mazes in different ways', () => {
    const cwd = folder({
      'class/ada/solver.js': SOURCE.replace('file ?? 0', 'file'),
      'class/bo/main.js': SOURCE.replace('file ?? 0', "'mine.txt'").replace("'No path.\\n'", 'null.length'),
    });
    runMaze(['mark', 'solver', 'class/ada', 'class/bo', '--sample', 'maze.txt', '--out', 'marks'], { cwd });
    const { submissions } = JSON.parse(fs.readFileSync(path.join(cwd, 'marks/results.json'), 'utf8'));
    assert.deepEqual(
      submissions.map(({ mark }) => mark),
      [10, 9],
    );
    assert.match(
      fs.readFileSync(path.join(cwd, 'marks', submissions[1].differences[0].test), 'utf8'),
      /^#+\n#S/,
    );
  });
});
