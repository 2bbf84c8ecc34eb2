// Proofs of a dungeon's shortest route, for each variant and bot. Each route is also played through the rules.

import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { runSync } from '../../src/core/task';
import { assertWins, boardOf, dungeon, NO_DEADLINE, solve } from '../support/games';
import { ROOT } from '../support/paths';
import { ms, percentile, report, time } from './measure';

const SEEDS = [1, 2, 3];
const SAMPLES = path.join(ROOT, 'media/samples');

/** The built-in map, the samples, and each style and difficulty at the sizes of New Board…. */
function maps() {
  const { generator, format } = dungeon;
  const samples = fs.readdirSync(SAMPLES).filter((name) => name.endsWith('.dungeon'));
  const generated = generator.sizes.flatMap((size) =>
    Object.keys(generator.styles).flatMap((style) =>
      Object.keys(generator.difficulties).map((difficulty) =>
        runSync(generator.generate({ ...size, style, difficulty, seed: 1 })),
      ),
    ),
  );
  return [
    format.defaultBoard,
    ...samples.map((name) => fs.readFileSync(path.join(SAMPLES, name), 'utf8')),
    ...generated,
  ].map((text) => boardOf(dungeon, text));
}

export async function dungeons() {
  const [variants, bots] = dungeon.choices.map(({ values }) => Object.keys(values));
  const boards = maps();
  for (const bot of bots) {
    const times = [];
    const counts = { optimal: 0, unsolvable: 0, found: 0, 'gave-up': 0 };
    for (const board of boards) {
      for (const variant of variants) {
        for (const seed of SEEDS) {
          const choices = { variant, bot };
          const { ms: taken, result } = await time(
            () => solve(board, 'shortest', seed, NO_DEADLINE, choices),
            1,
          );
          if (!result.reason) assertWins(board, result, seed, choices);
          counts[result.status]++;
          times.push(taken);
        }
      }
    }
    assert.ok(counts.optimal > 0);
    const unproved = counts.found + counts['gave-up'];
    const detail = `${counts.optimal} shortest routes, ${counts.unsolvable} proved lost`;
    report(`Dungeons without a proof, bot ${bot}`, unproved, '', { most: 0 }, detail);
    report(
      `Slowest dungeon, bot ${bot}`,
      Math.max(...times),
      ' ms',
      { most: 1000 },
      `median ${ms(percentile(times, 0.5))}`,
    );
  }
}
