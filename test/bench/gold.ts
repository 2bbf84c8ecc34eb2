// The most gold, beside CP-SAT on one thread and HiGHS. Wherever two solvers answer, neither may pass the other's bound.

import assert from 'node:assert/strict';
import { deadlineIn } from '../../src/clock';
import { runSync } from '../../src/core/task';
import { assertWins, boardOf, maze, solve } from '../support/games';
import { CORRIDORS, hardBoards, withTwoThirds } from './gold-boards';
import { cpSat, integerProgram } from './gold-peers';
import { ms, peer, report, time } from './measure';

const PEER_SECONDS = 60;

/** Solves once, and answers as `cpSat` does. The processor time includes the search for fewer steps. */
function solveWithin(text, seconds) {
  const board = boardOf(maze, text);
  const before = process.cpuUsage();
  const solution = solve(board, 'gold', 1, deadlineIn(seconds));
  const { user, system } = process.cpuUsage(before);
  assertWins(board, solution);
  const { status, totals, bound } = solution;
  return { proved: status === 'optimal', gold: totals.gold, bound, ms: (user + system) / 1000 };
}

function assertAgree(name, ours, theirs) {
  if (theirs.gold === null) return;
  assert.ok(
    theirs.gold <= ours.bound && ours.gold <= theirs.bound,
    `${name}: ${describe(ours)}, but CP-SAT has ${describe(theirs)}`,
  );
}

function describe(answer) {
  const range = answer.proved ? answer.gold : `${answer.gold} to ${answer.bound}`;
  return `${answer.gold === null ? 'no route' : range} in ${ms(answer.ms)}`;
}

function goldOpen() {
  const rows = hardBoards().map(({ name, text }) => {
    const theirs = cpSat(text, PEER_SECONDS);
    const early = solveWithin(text, 10);
    const ours = theirs.proved && !early.proved ? solveWithin(text, PEER_SECONDS) : early;
    console.log(`         ${name}: ${describe(ours)} against ${describe(theirs)}`);
    assertAgree(name, ours, theirs);
    return { early, ours, theirs };
  });
  const proved = rows.filter(({ theirs }) => theirs.proved);
  report(
    'Most gold, boards that only CP-SAT proves',
    proved.filter(({ ours }) => !ours.proved).length,
    '',
    { most: 0 },
    `of ${rows.length}, it proves ${proved.length} and we prove ${rows.filter(({ ours }) => ours.proved).length}`,
  );
  report(
    'Most gold, speed of a proof against CP-SAT',
    Math.exp(
      proved.reduce((sum, { ours, theirs }) => sum + Math.log(theirs.ms / ours.ms), 0) / proved.length,
    ),
    '×',
    { least: 3 },
    'geometric mean over the boards that it proves',
  );
  report(
    `Most gold, boards with less after 10 s than CP-SAT has after ${PEER_SECONDS} s`,
    rows.filter(({ early, theirs }) => early.gold < theirs.gold).length,
    '',
    { most: 0 },
    `more on ${rows.filter(({ early, theirs }) => early.gold > theirs.gold).length}`,
  );
}

/** The slowest board of each style and size is also given to CP-SAT. */
function goldGenerated() {
  const { styles, difficulties, sizes, generate } = maze.generator;
  const all = [];
  for (const style of Object.keys(styles)) {
    for (const size of sizes) {
      const answers = Object.keys(difficulties).flatMap((difficulty) =>
        Array.from({ length: 20 }, (_, index) => {
          const text = runSync(generate({ ...size, style, difficulty, seed: index + 1 }));
          const name = `${style}, ${size.width}×${size.height}, ${difficulty}, seed ${index + 1}`;
          return { name, text, ...solveWithin(text, 10) };
        }),
      );
      const slowest = answers.reduce((a, b) => (b.ms > a.ms ? b : a));
      const theirs = cpSat(slowest.text, PEER_SECONDS);
      console.log(`         ${slowest.name}: ${describe(slowest)} against ${describe(theirs)}`);
      assertAgree(slowest.name, slowest, theirs);
      all.push(...answers);
    }
  }
  report(
    'Most gold, slowest proof on the boards of New Board…',
    Math.max(...all.map((answer) => (answer.proved ? answer.ms : Infinity))),
    ' ms',
    { most: 1000 },
    `${all.filter(({ proved }) => proved).length} of ${all.length} proved`,
  );
}

async function goldCorridors() {
  const loader = peer('highs');
  const highs = await (loader.default ?? loader)();
  const seeds = [1, 2, 3];
  for (const shape of CORRIDORS) {
    const mean = { ours: 0, highs: 0, cpSat: 0 };
    for (const seed of seeds) {
      const text = withTwoThirds({ ...shape, seed });
      const [board, program] = [boardOf(maze, text), integerProgram(text)];
      const ours = await time(() => solve(board, 'gold'));
      const byHighs = await time(() => highs.solve(program), 3);
      const byCpSat = cpSat(text, PEER_SECONDS);
      const { status, totals, bound } = ours.result;
      assertWins(board, ours.result);
      assert.deepEqual(
        [status, byHighs.result.Status, totals.gold],
        ['optimal', 'Optimal', Math.round(byHighs.result.ObjectiveValue)],
      );
      assertAgree(`seed ${seed}`, { proved: true, gold: totals.gold, bound, ms: ours.ms }, byCpSat);
      console.log(
        `         seed ${seed}: ${totals.gold} gold, ${ms(ours.ms)} against ${ms(byHighs.ms)} for highs and ${ms(byCpSat.ms)} for CP-SAT`,
      );
      mean.ours += ours.ms / seeds.length;
      mean.highs += byHighs.ms / seeds.length;
      mean.cpSat += byCpSat.ms / seeds.length;
    }
    report(
      `Most gold, ${shape.width}×${shape.height} with ${shape.loops} loops and ${shape.piles} piles`,
      Math.min(mean.highs, mean.cpSat) / mean.ours,
      '×',
      { least: 100 },
      `${ms(mean.ours)} against ${ms(mean.highs)} for highs and ${ms(mean.cpSat)} for CP-SAT`,
    );
  }
}

export async function gold() {
  await goldCorridors();
  goldGenerated();
  goldOpen();
}
