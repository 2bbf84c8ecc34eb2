import { copyGrid, type Direction, isOpen, neighbour } from '../../core/grid/grid';
import type { Turn } from '../../core/play';
import type { Maze } from './maze';
import { pileOf, Tile } from './tiles';

export type End = 'won' | 'no-lives' | 'no-steps' | 'no-lives-no-steps';

/** A maze that is being played. It owns its grid. */
export type MazeState = { -readonly [Key in keyof Maze]: Maze[Key] };

export function copyMaze(maze: Maze): MazeState {
  return { ...maze, grid: copyGrid(maze.grid) };
}

export function endOf({ player, destination, lives, steps }: Maze): End | undefined {
  if (player === destination) return 'won';
  if (lives === 0) return steps === 0 ? 'no-lives-no-steps' : 'no-lives';
  return steps === 0 ? 'no-steps' : undefined;
}

/** Makes one move. Every move costs a step, and a move into a wall or off the board also costs a life. */
export function move(state: MazeState, direction: Direction): Turn {
  const to = neighbour(state.grid, state.player, direction);
  return isOpen(state.grid, to) ? walk(state, to) : bump(state, direction);
}

function bump(state: MazeState, direction: Direction): Turn {
  state.steps--;
  state.lives--;
  return {
    changed: [],
    effect: { kind: 'bump', direction },
    undo() {
      state.steps++;
      state.lives++;
    },
  };
}

function walk(state: MazeState, to: number): Turn {
  const { tiles } = state.grid;
  const from = state.player;
  const left = tiles[from];
  const entered = tiles[to];
  tiles[from] = Tile.Trail;
  if (entered !== Tile.Goal) tiles[to] = Tile.Floor;
  state.steps--;
  state.gold += pileOf(entered);
  state.player = to;
  return {
    changed: [from, to],
    effect: entered >= Tile.Pile ? { kind: 'gain', amount: pileOf(entered) } : undefined,
    undo() {
      tiles[from] = left;
      tiles[to] = entered;
      state.steps++;
      state.gold -= pileOf(entered);
      state.player = from;
    },
  };
}
