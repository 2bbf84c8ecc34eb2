// Finds a simpler maze on which a solver fails in the same way, so that its author can see the fault at a glance.
import type { Size } from '../../core/grid/grid';
import type { Random } from '../../core/random';
import { signatureOf } from './blame';
import { keepOnly, loops, openGround, transpose } from './mazes';
import type { Attempt, Trial, Trials } from './trials';

const TRIES_AT_EACH_SIZE = new Map([
  [openGround, 1],
  [loops, 4],
]);

/** Returns the failure in a smaller and barer maze, if there is one. For a tall maze, `sizes` are transposed. */
export async function shrink(
  trials: Trials,
  failure: Attempt,
  sizes: readonly Size[],
  random: Random,
): Promise<Trial> {
  return prune(trials, await findSmaller(trials, failure, sizes, random), random);
}

/** Returns the first of some smaller mazes that fails in the same way. */
async function findSmaller(
  trials: Trials,
  { trial, make }: Attempt,
  sizes: readonly Size[],
  random: Random,
): Promise<Trial> {
  const signature = signatureOf(trials, trial);
  const { grid } = trial.file.maze;
  for (const size of grid.height > grid.width ? sizes.map(transpose) : sizes) {
    if (size.width * size.height >= grid.tiles.length) break;
    for (let left = TRIES_AT_EACH_SIZE.get(make) ?? 2; left > 0; left--) {
      const smaller = await trials.run(make, size, random);
      if (smaller && signatureOf(trials, smaller) === signature) return smaller;
      if (smaller?.run.abnormalEnd) return trial;
    }
  }
  return trial;
}

/** Walls up all but the solver's route and the best one, if the maze then fails in the same way. */
async function prune(trials: Trials, trial: Trial, random: Random): Promise<Trial> {
  const { route, best } = trials.verdictOf(trial);
  if (route.length === 0 || !best) return trial;
  const { maze } = trial.file;
  const pruned = await trials.run((sample) => keepOnly(sample, maze, [...route, ...best]), maze.grid, random);
  return pruned && signatureOf(trials, pruned) === signatureOf(trials, trial) ? pruned : trial;
}
