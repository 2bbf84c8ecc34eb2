// The built command, against the time that Node takes to start.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { shortestRoute } from '../../src/core/grid/shortest';
import { runSync } from '../../src/core/task';
import { readMaze } from '../../src/games/maze/read';
import { boardOf, maze, solve, turtle } from '../support/games';
import { loopyMaze } from '../support/mazes';
import { CLI, folderWith } from '../support/paths';
import { ms, percentile, report, time } from './measure';

const MILLION = 1_000_000;

/** NODE_EXTRA_CA_CERTS and the like slow Node's start several times over, which would flatter every ratio. */
const PLAIN_ENVIRONMENT = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith('NODE_')),
);

/** A script for `node --require`. At exit it prints the process's own peak memory in KiB, on standard error. */
export const PRINT_PEAK =
  "process.on('exit', () => console.error(/VmHWM:\\s*(\\d+)/.exec(require('fs').existsSync('/proc/self/status') ? require('fs').readFileSync('/proc/self/status', 'utf8') : '')?.[1] ?? process.resourceUsage().maxRSS))";

export function runNode(args, options = {}) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    env: PLAIN_ENVIRONMENT,
    input: '',
    maxBuffer: 1 << 30,
    ...options,
  });
  assert.equal(status, 0, String(stderr));
  return { ms: performance.now() - start, stdout, stderr };
}

export function command() {
  const cwd = folderWith({
    'long.maze': `1 ${2 * MILLION} 0 1\n& #@\n`,
    'a.turtle.json': turtle.format.defaultBoard,
    'a.moves': 'm,r,m,m\nr,m,m,m\nm,m,r,m\nr,r,m\n'.repeat(MILLION / 4),
  });
  const WORK = [
    ['maze play DEFAULT with no input', 2, 41, ['play', 'DEFAULT'], '', 1],
    ['A million piped moves', 20, 9, ['play', 'long.maze'], 'right\nleft\n'.repeat(MILLION / 2), MILLION + 1],
    ['A million short turtle sequences', 20, 9, ['turtle', 'a.turtle.json', 'a.moves'], '', MILLION],
  ];
  for (const [work, most, runs, args, text, lineCount] of WORK) {
    const input = Buffer.from(text);
    // Taking turns keeps a busy moment from favouring either.
    const pairs = Array.from({ length: runs }, () => [
      runNode(['-e', '0']).ms,
      runNode([CLI, ...args], { cwd, input }).ms,
    ]);
    assert.equal(String(runNode([CLI, ...args], { cwd, input }).stdout).split('\n').length - 1, lineCount);
    const [node, own] = [0, 1].map((side) =>
      percentile(
        pairs.map((pair) => pair[side]),
        0.5,
      ),
    );
    report(work, own / node, '×', { most }, `${ms(own)} against ${ms(node)} for node -e 0`);
  }
}

export async function scale() {
  const measure = async (side) => {
    const text = loopyMaze({ width: side, height: side, steps: side * side, seed: 1 });
    const { grid, player, destination } = readMaze(text, 'large.maze').board.maze;
    const { visited } = runSync(shortestRoute(grid, player, destination));
    // Reading visits every square, and the search those that it needs.
    const measured = await time(() => solve(boardOf(maze, text)), 5);
    assert.equal(measured.result.status, 'optimal');
    return { text, ms: measured.ms, each: measured.ms / (side * side + visited) };
  };
  const [small, large] = [await measure(1001), await measure(4001)];
  report(
    'Reading and solving, time per square visited, 4001 against 1001',
    large.each / small.each,
    '×',
    { most: 2 },
    `${ms(large.ms)} and ${ms(small.ms)}`,
  );

  const cwd = folderWith({
    'large.maze': large.text,
    'peak.cjs': PRINT_PEAK,
  });
  const { stderr } = runNode(['--require', path.join(cwd, 'peak.cjs'), CLI, 'solve', 'large.maze'], { cwd });
  report(
    'Peak memory of maze solve on 4001×4001',
    (Number(stderr) * 1024) / 1e6,
    ' MB',
    { most: 300 },
    `a file of ${Math.round(fs.statSync(path.join(cwd, 'large.maze')).size / 1e6)} MB`,
  );
}
