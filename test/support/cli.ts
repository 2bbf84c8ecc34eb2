import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { CLI } from './paths';

/** Runs the built command. No run may ever end in a stack trace. */
export function runMaze(args, { input = '', cwd = undefined, node = [], ...options } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, CLI, ...args], {
    input,
    cwd,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    ...options,
  });
  assert.doesNotMatch(stderr, /^\s+at .*:\d+/m);
  return { status, stdout, stderr };
}

/** A command for --program that runs a script on this Node. */
export function nodeCommand(...words) {
  return [process.execPath, ...words].map((word) => `"${word}"`).join(' ');
}
