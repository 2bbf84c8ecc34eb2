// Mazes that are small enough to try every walk on, and the search that does so.

import { randomRows } from './boards';
import { lines } from './games';
import { loopyMaze } from './mazes';

/** Tries every walk, by breadth-first search over a square and the piles taken. It shares no code with the solvers. */
export function exhaustive(text) {
  const [header, ...rows] = text.split('\n');
  const [, steps, held] = header.split(' ').map(Number);
  const bits = new Map();
  const y0 = rows.findIndex((row) => row.includes('&'));
  const seen = new Set();
  const result = { shortest: undefined, gold: undefined, goldSteps: undefined };
  let ring = [[rows[y0].indexOf('&'), y0, 0, held]];
  for (let step = 1; step <= steps && ring.length > 0; step++) {
    ring = ring.flatMap(([fromX, fromY, taken, gold]) =>
      [
        [fromX + 1, fromY],
        [fromX - 1, fromY],
        [fromX, fromY + 1],
        [fromX, fromY - 1],
      ].flatMap(([x, y]) => {
        const tile = rows[y]?.[x] ?? '#';
        if (tile === '@' && gold > (result.gold ?? -1))
          Object.assign(result, { shortest: result.shortest ?? step, gold, goldSteps: step });
        if (tile === '#' || tile === '@') return [];
        if (tile > '0' && !bits.has(y * 64 + x)) bits.set(y * 64 + x, 1 << bits.size);
        const bit = bits.get(y * 64 + x) ?? 0;
        const key = (taken | bit) * 4096 + y * 64 + x;
        return seen.has(key) || !seen.add(key)
          ? []
          : [[x, y, taken | bit, gold + (bit && !(taken & bit) ? Number(tile) : 0)]];
      }),
    );
  }
  return result;
}

export function smallBoard(random) {
  const [width, height] = [random.between(4, 9), random.between(3, 7)];
  const piles = Array.from({ length: random.below(8) }, () => random.between(1, 9)).join('');
  return lines(
    `1 ${random.between(1, 32)} ${random.below(3)} ${height}`,
    ...randomRows(random, width, height, random.pick([' ', '    #', '  #']), `&@${piles}`),
  );
}

export const corridors = (random) =>
  loopyMaze({
    width: 15,
    height: 11,
    loops: random.below(12),
    piles: 8,
    steps: random.between(20, 110),
    seed: random.below(1e6),
  });
