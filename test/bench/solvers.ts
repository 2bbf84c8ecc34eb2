// `maze verify solver` on a correct solver, against the time of that solver's own runs on the same mazes.

import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { nodeCommand } from '../support/cli';
import { CLI, folderWith, ROOT } from '../support/paths';
import { runNode } from './command';
import { inTurns, ms, report } from './measure';

const SAMPLE = '#########\n#S  #   #\n# # # # #\n# #   #E#\n#########\n';

export async function solvers() {
  const source = fs.readFileSync(path.join(ROOT, 'test/support/programs/solver.cjs'), 'utf8');
  const given = folderWith();
  const keep = `fs.writeFileSync(${JSON.stringify(given + path.sep)} + process.hrtime.bigint(), text);`;
  const cwd = folderWith({ 'maze.txt': SAMPLE, 'solve.cjs': source, 'keep.cjs': source + keep });
  const verify = (script) => {
    const flags = ['--program', nodeCommand(script, '{file}'), '--sample', 'maze.txt', '--json'];
    const [{ status, runs }] = JSON.parse(
      runNode([CLI, 'verify', 'solver', ...flags], { cwd }).stdout,
    ).programs;
    assert.equal(status, 'passed');
    return runs;
  };
  const starts = verify('keep.cjs');
  const mazes = fs.readdirSync(given).map((name) => path.join(given, name));
  assert.equal(mazes.length, starts);
  const runAlone = () => mazes.forEach((maze) => runNode(['solve.cjs', maze], { cwd }));
  const [verified, alone] = await inTurns(() => verify('solve.cjs'), runAlone, 5);
  report('Starts of a correct solver', starts, '', { most: 40 }, 'with {file}');
  report(
    'Verifying a correct Node solver',
    verified / alone,
    '×',
    { most: 2 },
    `${ms(verified)} against ${ms(alone)} for its own runs`,
  );
}
