import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { CLI } from './paths';
import { isWindows } from './platforms';

/** Runs the built command. No run may ever end in a stack trace. */
export function runMaze(
  args,
  { input = '', cwd = undefined, node = [], confined = !isWindows, ...options } = {},
) {
  // Windows has no confinement, so marking starts there only with this flag.
  if (args[0] === 'mark' && !confined) args = [...args, '--unconfined'];
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [...node, CLI, ...args], {
    input,
    cwd,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    ...options,
  });
  if (stderr === null) throw error;
  assert.doesNotMatch(stderr, /^\s+at .*:\d+/m);
  return { status, stdout, stderr };
}

/** A command for --program that runs a script on this Node. */
export function nodeCommand(...words) {
  return [process.execPath, ...words].map((word) => `"${word}"`).join(' ');
}
