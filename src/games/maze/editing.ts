// How a maze in play follows an edit that moves its squares.
import type { Editing } from '../../core/game';
import { copyGrid, isOpen, nearest, NOWHERE, pointOf } from '../../core/grid/grid';
import { carryChanges } from '../../core/grid/reshape';
import type { MazeBoard } from './board';
import { gridWithActors } from './maze';
import type { MazePlay } from './play';
import { pileOf } from './tiles';
import { writeMaze } from './write';

export const editing: Editing<MazeBoard, MazePlay> = {
  rowsOf: ({ rows }) => rows,
  gridOf: ({ maze }) => gridWithActors(maze),

  carry({ state }, { maze: before }, { maze: after }, reshape) {
    const grid = copyGrid(after.grid);
    carryChanges(before.grid, state.grid, grid, reshape);
    const player = nearest(
      grid,
      reshape.pointAt(pointOf(before.grid, state.player)),
      (square) => isOpen(grid, square) && square !== after.destination && pileOf(grid.tiles[square]) === 0,
    );
    const [lives, steps, gold] = (['lives', 'steps', 'gold'] as const).map((key) =>
      Math.max(0, after[key] + state[key] - before[key]),
    );
    return player === NOWHERE ? undefined : writeMaze({ ...after, grid, player, lives, steps, gold });
  },
};
