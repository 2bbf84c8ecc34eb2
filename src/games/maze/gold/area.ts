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
  /** The squares with gold, and their sum. */
  readonly piles: readonly number[];
  readonly gold: number;
}

export function* usableArea(
  { grid: whole, player: start, destination, steps: allowed }: Maze,
  distances: Distances,
): Task<Area> {
  const fromStart = yield* distances.fromPlayer();
  const toDestination = yield* distances.toDestination();
  // No route needs to cross a square more than twice, which keeps all step counts within 32 bits.
  const steps = Math.min(allowed, 2 * whole.tiles.length);
  const grid = createGrid(whole, Tile.Wall);
  const piles: number[] = [];
  let gold = 0;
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
    gold += pileOf(tile);
    if (pileOf(tile) > 0) piles.push(square);
  }
  return { grid, start, destination, steps, fromStart, toDestination, piles, gold };
}
