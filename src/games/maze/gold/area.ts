import { UNREACHED } from '../../../core/grid/distances';
import { createGrid, type Grid } from '../../../core/grid/grid';
import { SLICE, type Task } from '../../../core/task';
import type { Distances } from '../board';
import type { Maze } from '../maze';
import { pileOf, Tile } from '../tiles';

/** The part of a maze that some winning route can visit. In its grid, every other square is wall, and so is the destination. */
export interface Area {
  readonly grid: Grid;
  readonly start: number;
  readonly destination: number;
  readonly steps: number;
  readonly fromStart: Int32Array;
  readonly toDestination: Int32Array;
  /** The number of open squares. */
  readonly squares: number;
  /** The squares with gold in rising order, and how many of them hold each amount. */
  readonly piles: readonly number[];
  readonly pilesOfSize: readonly number[];
}

export function* usableArea(
  { grid: whole, player: start, destination, steps: allowed }: Maze,
  distances: Distances,
): Task<Area> {
  const fromStart = yield* distances.fromPlayer();
  const toDestination = yield* distances.toDestination();
  // No route needs to cross a square more than twice, which keeps all step counts within 32 bits.
  const enough = Math.min(allowed, 2 * whole.tiles.length);
  // Each step changes the colour of a chessboard, so the lengths of two routes differ by an even number.
  const steps = enough - ((enough - toDestination[start]) % 2);
  const grid = createGrid(whole, Tile.Wall);
  const piles: number[] = [];
  const pilesOfSize = new Array<number>(10).fill(0);
  let squares = 0;
  for (let square = 0; square < grid.tiles.length; square++) {
    if (square % (4 * SLICE) === SLICE) yield;
    if (
      square === destination ||
      fromStart[square] === UNREACHED ||
      fromStart[square] + toDestination[square] > steps
    )
      continue;
    const tile = whole.tiles[square];
    grid.tiles[square] = tile;
    squares++;
    if (pileOf(tile) === 0) continue;
    piles.push(square);
    pilesOfSize[pileOf(tile)]++;
  }
  return { grid, start, destination, steps, fromStart, toDestination, squares, piles, pilesOfSize };
}

/** Returns the gold of the largest piles, one for each step but the last. No route has more. */
export function goldBound({ steps, pilesOfSize }: Area): number {
  let gold = 0;
  for (let size = 9, left = steps - 1; size > 0 && left > 0; left -= pilesOfSize[size--])
    gold += size * Math.min(left, pilesOfSize[size]);
  return gold;
}
