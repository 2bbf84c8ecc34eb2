// A minefield that can be won by construction: a wandering path is kept clear, and mines go anywhere else.

import type { BoardGenerator, Difficulty, GeneratorOptions } from '../../core/generator';
import type { Direction, Point } from '../../core/grid/grid';
import { MAX_FILE_BYTES } from '../../core/limits';
import { Random } from '../../core/random';
import type { Task } from '../../core/task';
import { UserError } from '../../core/user-error';
import { PointSet } from './field';
import { writePoint, writeSettings } from './write';

export const generator: BoardGenerator = {
  styles: { scattered: 'Mines anywhere but on one safe path' },
  difficulties: {
    easy: '10% of the tiles are mines',
    medium: '22% of the tiles are mines',
    hard: '35% of the tiles are mines',
  },
  sizes: [
    { width: 8, height: 6 },
    { width: 12, height: 9 },
    { width: 24, height: 16 },
  ],
  smallest: { width: 2, height: 2 },
  density: { max: 0.9, description: "the share of a minefield's tiles that are mines" },
  generate: generateMinefield,
};

const DENSITIES: Readonly<Record<Difficulty, number>> = { easy: 0.1, medium: 0.22, hard: 0.35 };

function* generateMinefield(options: GeneratorOptions): Task<string> {
  const { width, height, density = DENSITIES[options.difficulty] } = options;
  const wanted = Math.floor(width * height * density + 1e-9);
  const bytesPerMine = writePoint({ x: width, y: height }).length + 8;
  if (wanted * bytesPerMine > MAX_FILE_BYTES - 1024) {
    throw new UserError(
      `${wanted} mines would take the file past the limit of 32 MiB. Use a smaller board or a lower density.`,
    );
  }
  // The shortest path between two corners takes this many tiles, and any more are for wandering.
  const spare = width * height - wanted - (width + height - 1);
  if (spare < 0)
    throw new UserError(
      `${wanted} mines leave no way across a board of ${width} × ${height}. Use a larger board or a lower density.`,
    );

  const random = Random.fromSeed(options.seed);
  const exit = { x: width - 1, y: height - 1 };
  const path = wander(exit, spare, random);
  const safe = new PointSet(path);
  const mines = new PointSet();
  // Selection sampling: each tile is taken with the chance that leaves exactly enough for the rest.
  for (let y = 0, left = wanted, candidates = width * height - path.length; y < height; y++) {
    for (let x = 0; x < width && left > 0; x++) {
      if (safe.has(x, y) || random.below(candidates--) >= left) continue;
      mines.add({ x, y });
      left--;
    }
    yield;
  }
  return writeSettings({ width, height, mines, start: path[0], exit, heading: random.below(2) as Direction });
}

/** Returns a path from the origin that climbs or drops in each column, and spends at most `spare` tiles on dropping. */
function wander(exit: Point, spare: number, random: Random): Point[] {
  const path: Point[] = [];
  for (let x = 0, y = 0; x <= exit.x; x++) {
    const deepest = Math.min(y, 3, Math.floor(spare / 2));
    const target = x === exit.x ? exit.y : Math.min(exit.y, y + random.between(-deepest, 3));
    spare -= 2 * Math.max(0, y - target);
    for (; y !== target; y += Math.sign(target - y)) path.push({ x, y });
    path.push({ x, y });
  }
  return path;
}
