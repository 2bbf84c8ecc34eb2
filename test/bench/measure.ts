import { execSync } from 'node:child_process';
import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import * as path from 'node:path';
import { ROOT } from '../support/paths';

const PEERS = path.join(ROOT, 'test/bench/peers');

export function peerPath(name) {
  if (!fs.existsSync(path.join(PEERS, 'node_modules')))
    execSync('npm ci --ignore-scripts', { cwd: PEERS, stdio: 'inherit' });
  return createRequire(path.join(PEERS, 'package.json')).resolve(name);
}

export const peer = (name) => createRequire(__filename)(peerPath(name));

export function percentile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

/** The median time of some runs, in milliseconds, and the last result. Slow work is repeated less. */
export async function time(work, runs = 7) {
  const times = [];
  let result;
  for (let spent = 0; times.length < runs && spent < 4000; spent += times.at(-1)) {
    const start = performance.now();
    result = await work();
    times.push(performance.now() - start);
  }
  return { ms: percentile(times, times.length > 2 ? 0.5 : 0), result };
}

/** The median times of two pieces of work that take turns, so that a slow spell of the machine falls on both. */
export async function inTurns(first, second, rounds = 15) {
  const times = [[], []];
  for (let round = 0; round < rounds; round++)
    for (const [side, work] of [first, second].entries()) times[side].push((await time(work, 1)).ms);
  return times.map((side) => percentile(side, 0.5));
}

export const ms = (value) => `${value < 100 ? value.toFixed(1) : Math.round(value)} ms`;

export const missed = [];

/** Prints one result against its target. */
export function report(work, value, unit, { least = -Infinity, most = Infinity }, detail) {
  const met = value >= least && value <= most;
  if (!met) missed.push(work);
  const target = Number.isFinite(least) ? `at least ${least}` : `at most ${most}`;
  console.log(
    `${met ? 'met   ' : 'MISSED'} ${work}: ${Number(value.toFixed(2))}${unit} (${target}${unit}; ${detail})`,
  );
}
