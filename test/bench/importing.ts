import assert from 'node:assert/strict';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { completeOptions } from '../../src/core/generator';
import { runSync } from '../../src/core/task';
import { readAny } from '../../src/games/files';
import { maze } from '../../src/games/maze';
import { importBoard } from '../../src/notations';
import { inTurns, ms, report } from './measure';

/** Gives a maze as our own file, and as another program draws it. Both are flat strings, as a file's text is. */
function files(side) {
  const options = completeOptions(maze.generator, { width: side, height: side, seed: 1 });
  const text = runSync(maze.generator.generate(options));
  const header = text.slice(0, text.indexOf('\n') + 1);
  const rows = text.slice(header.length).replace(/\d/g, ' ');
  const [own, drawn] = [header + rows, rows.replace('&', 'S').replace('@', 'E')].map((each) =>
    Buffer.from(each).toString(),
  );
  assert.ok(importBoard(drawn).text.endsWith(rows));
  return { own, drawn };
}

/** The bytes that one import has taken when it returns, with its garbage. */
function memoryOf(text) {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const used = () => process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
  collect();
  collect();
  const before = used();
  importBoard(text);
  return used() - before;
}

export async function importing() {
  const [small, large] = [files(1001), files(3165)];
  const [imported, read] = await inTurns(
    () => importBoard(small.drawn),
    () => readAny('a.maze', small.own),
    41,
  );
  report(
    'Importing 1001×1001, against reading it as .maze',
    imported / read,
    '×',
    { most: 3 },
    `${ms(imported)} against ${ms(read)}`,
  );

  const growth = (3165 / 1001) ** 2;
  const [short, long] = await inTurns(
    () => importBoard(small.drawn),
    () => importBoard(large.drawn),
    7,
  );
  report(
    'Import time per square, at ten times the squares',
    long / short / growth,
    '×',
    { most: 1.5 },
    ms(long),
  );
  const [less, more] = [memoryOf(small.drawn), memoryOf(large.drawn)];
  report(
    'Import memory per square, at ten times the squares',
    more / less / growth,
    '×',
    { most: 1.5 },
    `${Math.round(more / 2 ** 20)} MiB`,
  );
}
