#!/usr/bin/env node
// The `maze` command. Marking scripts start `maze play` on a maze thousands of times, and parsing the
// whole tool would take as long as Node's own start. So this bundle holds only that, and full.ts the rest.

import { readBoard } from '../games/maze/board';
import { DEFAULT_MAZE } from '../games/maze/maze';
import { play } from './commands/play';
import { exitWith } from './exit';
import { DEFAULT, load } from './reading';

const [subcommand, ...names] = process.argv.slice(2);

if (subcommand === 'play' && names.every((name) => name === DEFAULT || name.endsWith('.maze'))) {
  exitWith(() => play(names, (file) => load(file, DEFAULT_MAZE, readBoard, true).board));
} else {
  module.require('./cli-full.js');
}
