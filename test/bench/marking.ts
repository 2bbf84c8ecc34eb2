// `maze mark` on Java submissions, against the processes that it cannot do without.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import pMap from 'p-map';
import { JVM_OPTIONS } from '../../src/marking/languages/java';
import { CLI, folderWith, onPath } from '../support/paths';
import { JAVA_SOLUTION, STARTER, under, zip } from '../support/submissions';
import { PRINT_PEAK, runNode } from './command';
import { ms, report, time } from './measure';

const CLASS_SIZE = 20;
const LARGE_CLASS_SIZE = 200;
const STARTS = 50;
const MOST_STARTS = 60;

const sourceOf = (student) => `// Handed in by student ${student}.\n${JAVA_SOLUTION}`;
const students = (size) => Array.from({ length: size }, (_, student) => student);

/** Marks a new class of correct submissions. Returns the time, the peak memory in MB, and the most starts. */
function markClass(size, ...flags) {
  const zips = students(size).map((student) => [
    `class/student-${student}.zip`,
    zip({ 'maze/src/MazeGame.java': sourceOf(student) }),
  ]);
  const cwd = folderWith({
    ...Object.fromEntries(zips),
    ...under('starter', STARTER),
    'peak.cjs': PRINT_PEAK,
  });
  const args = ['mark', 'maze', 'class/*', '--starter', 'starter', '--out', 'marks', ...flags];
  const run = runNode(['--require', path.join(cwd, 'peak.cjs'), CLI, ...args], { cwd });
  const { submissions } = JSON.parse(fs.readFileSync(path.join(cwd, 'marks/results.json'), 'utf8'));
  assert.equal(submissions.filter(({ status }) => status === 'passed').length, size);
  return {
    ms: run.ms,
    peak: (Number(String(run.stderr).trim().split('\n').at(-1)) * 1024) / 1e6,
    starts: Math.max(...submissions.map(({ runs }) => runs)),
  };
}

function start(program, args, cwd) {
  return new Promise((resolve, reject) =>
    execFile(program, args, { cwd }, (error, stdout) =>
      error ? reject(error) : resolve(stdout),
    ).stdin.end(),
  );
}

/** A bare start loads the default board and gets no input. It has the marker's JVM options, and as many go at once. */
async function compileAndStart(size) {
  const folders = students(size).map((student) =>
    folderWith({ ...STARTER, 'MazeGame.java': sourceOf(student) }),
  );
  const concurrency = os.availableParallelism();
  const compile = (cwd) =>
    start('javac', [...JVM_OPTIONS.map((option) => `-J${option}`), '-proc:none', 'MazeGame.java'], cwd);
  const play = async (cwd) =>
    assert.match(
      await start('java', [...JVM_OPTIONS, '-cp', '.', 'MazeGame', 'DEFAULT'], cwd),
      /^You did not/,
    );
  const work = async () => {
    await pMap(folders, compile, { concurrency });
    await pMap(
      folders.flatMap((folder) => Array(STARTS).fill(folder)),
      play,
      { concurrency },
    );
  };
  return (await time(work, 1)).ms;
}

export async function marking() {
  assert.ok(
    onPath('javac', 'javac.exe'),
    'The marking part needs a JDK. Install one, and put javac on the PATH.',
  );
  // Half of the bare work comes before the marking and half after, so that a drift in speed falls on both.
  const before = await compileAndStart(CLASS_SIZE / 2);
  const small = markClass(CLASS_SIZE);
  const bare = before + (await compileAndStart(CLASS_SIZE / 2));
  report(
    'Starts of a correct maze program',
    small.starts,
    '',
    { most: MOST_STARTS },
    `the most of ${CLASS_SIZE}`,
  );
  report(
    `Marking ${CLASS_SIZE} correct Java submissions`,
    small.ms / bare,
    '×',
    { most: 1.3 },
    `${ms(small.ms)} against ${ms(bare)} for their compiles and ${STARTS} bare starts each`,
  );
  const halves = (...flags) => markClass(CLASS_SIZE / 2, ...flags).ms;
  const [first, confined, last] = [halves('--unconfined'), halves() + halves(), halves('--unconfined')];
  report(
    'Confined marking against unconfined',
    confined / (first + last),
    '×',
    { most: 1.25 },
    `${ms(confined)} against ${ms(first + last)} for ${CLASS_SIZE} Java submissions`,
  );
  const large = markClass(LARGE_CLASS_SIZE);
  report(
    `Peak memory of marking, ${LARGE_CLASS_SIZE} submissions against ${CLASS_SIZE}`,
    large.peak / small.peak,
    '×',
    { most: 1.25 },
    `${Math.round(large.peak)} MB and ${Math.round(small.peak)} MB`,
  );
}
