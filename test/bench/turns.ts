// A turn of a program that plays, against a bare round trip with the same program over the same kind of pipes.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { localProgram } from '../../src/node/local-program';
import { Referee } from '../../src/watch/referee';
import { playToEnd } from '../../src/watch/play-to-end';
import { nodeCommand } from '../support/cli';
import { boardOf, lines, maze } from '../support/games';
import { folderWith } from '../support/paths';
import { percentile, report } from './measure';

const TURNS = 20_000;
const ROUNDS = 9;

/** Walks to and fro, and waits for each reply. It times itself from its first reply, so that starting up does not count. */
const PLAYER = `
  const { readSync, writeSync } = require('fs');
  const buffer = Buffer.alloc(4096);
  let start;
  for (let turn = 0; turn <= ${TURNS}; turn++) {
    writeSync(1, turn % 2 ? 'left\\n' : 'right\\n');
    for (let reply = ''; !reply.endsWith('\\n\\n'); ) reply += buffer.toString('latin1', 0, readSync(0, buffer));
    start ??= performance.now();
  }
  writeSync(2, String(((performance.now() - start) * 1000) / ${TURNS}));`;

async function bare(cwd) {
  const child = spawn(process.execPath, ['player.cjs'], { cwd });
  let errors = '';
  child.stdout.on('data', () => child.stdin.write('Moved to (1, 0).\n\n'));
  child.stderr.on('data', (text) => (errors += text));
  await once(child, 'close');
  return Number(errors);
}

async function played(cwd) {
  const board = boardOf(maze, lines(`1 ${2 * TURNS} 0 1`, '& @'));
  const referee = new Referee({ game: maze, board, options: { seed: 1 } });
  let errors = '';
  await playToEnd(localProgram(nodeCommand('player.cjs'), { cwd, timeoutSeconds: 60 }), referee, {
    signal: new AbortController().signal,
    onErrors: (text) => (errors += text),
  });
  assert.equal(referee.moves.length, TURNS + 1);
  return Number(errors);
}

export async function turns() {
  const cwd = folderWith({ 'player.cjs': PLAYER });
  const times = [[], []];
  for (let round = 0; round < ROUNDS; round++)
    for (const [side, work] of [played, bare].entries()) times[side].push(await work(cwd));
  const [ours, theirs] = times.map((side) => percentile(side, 0.5));
  const detail = `${ours.toFixed(1)} µs against ${theirs.toFixed(1)} µs for a bare round trip`;
  report('A turn with a Node program', ours / theirs, '×', { most: 2 }, detail);
}
