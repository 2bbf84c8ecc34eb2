import {
  copyGrid,
  countTiles,
  type Direction,
  type Grid,
  isOpen,
  neighbour,
} from '../../../src/core/grid/grid';
import type { Turn } from '../../../src/core/play';
import type { Level } from './level';
import { Tile } from './tiles';

/** A level that is being played. It owns its grid. */
export interface Position {
  readonly grid: Grid;
  player: number;
  moves: number;
  pushes: number;
  /** The crates that are not on a target. Keeping count makes a move cost the same on any board. */
  looseCrates: number;
}

export function startPosition({ grid, player }: Level): Position {
  return { grid: copyGrid(grid), player, moves: 0, pushes: 0, looseCrates: countTiles(grid, Tile.Crate) };
}

/** Walks one square, and pushes any crate that stands there. Returns undefined if the way is blocked. */
export function move(position: Position, direction: Direction): Turn | undefined {
  const { grid, ...before } = position;
  const to = neighbour(grid, position.player, direction);
  const isPush = grid.tiles[to] === Tile.Crate || grid.tiles[to] === Tile.CrateOnTarget;
  const mustBeOpen = isPush ? neighbour(grid, to, direction) : to;
  if (!isOpen(grid, mustBeOpen)) return undefined;

  if (isPush) {
    moveCrate(position, to, mustBeOpen);
    position.pushes++;
  }
  position.player = to;
  position.moves++;
  return {
    changed: isPush ? [to, mustBeOpen] : [],
    undo() {
      if (isPush) moveCrate(position, mustBeOpen, to);
      Object.assign(position, before);
    },
  };
}

function moveCrate(position: Position, from: number, to: number): void {
  const { tiles } = position.grid;
  const leavesTarget = tiles[from] === Tile.CrateOnTarget;
  const reachesTarget = tiles[to] === Tile.Target;
  tiles[from] = leavesTarget ? Tile.Target : Tile.Floor;
  tiles[to] = reachesTarget ? Tile.CrateOnTarget : Tile.Crate;
  if (leavesTarget) position.looseCrates++;
  if (reachesTarget) position.looseCrates--;
}
