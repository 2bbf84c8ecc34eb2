import type { Turn } from '../../core/game';
import { copyGrid, type Direction, type Grid, isOpen, neighbour, pileOf, Tile } from '../../core/grid/grid';
import type { Effect } from '../../core/view';
import type { Maze } from './maze';

export type End = 'won' | 'no-lives' | 'no-steps' | 'no-lives-no-steps';

/** A maze that is being played. It owns its grid. */
export class MazeState implements Maze {
  lives: number;
  steps: number;
  gold: number;
  player: number;
  readonly grid: Grid;
  readonly destination: number;

  constructor(maze: Maze) {
    this.lives = maze.lives;
    this.steps = maze.steps;
    this.gold = maze.gold;
    this.player = maze.player;
    this.grid = copyGrid(maze.grid);
    this.destination = maze.destination;
  }

  get end(): End | undefined {
    if (this.player === this.destination) return 'won';
    if (this.lives === 0) return this.steps === 0 ? 'no-lives-no-steps' : 'no-lives';
    return this.steps === 0 ? 'no-steps' : undefined;
  }

  move(direction: Direction): Turn {
    const to = neighbour(this.grid, this.player, direction);
    return isOpen(this.grid, to) ? new Walk(this, this.player, to) : new Bump(this, direction);
  }
}

// Making one of these makes the move. They are classes, not closures, since a console may make millions.

class Bump implements Turn {
  readonly changed: readonly number[] = [];
  readonly effect: Effect;

  constructor(
    private readonly state: MazeState,
    direction: Direction,
  ) {
    this.effect = { kind: 'bump', direction };
    state.steps--;
    state.lives--;
  }

  undo(): void {
    this.state.steps++;
    this.state.lives++;
  }
}

class Walk implements Turn {
  private readonly left: number;
  private readonly entered: number;

  constructor(
    private readonly state: MazeState,
    private readonly from: number,
    private readonly to: number,
  ) {
    const { tiles } = state.grid;
    this.left = tiles[from];
    this.entered = tiles[to];
    tiles[from] = Tile.Trail;
    if (this.entered !== Tile.Goal) tiles[to] = Tile.Floor;
    state.steps--;
    state.gold += pileOf(this.entered);
    state.player = to;
  }

  get changed(): readonly number[] {
    return [this.from, this.to];
  }

  get effect(): Effect | undefined {
    return this.entered >= Tile.Pile ? { kind: 'pickup', amount: pileOf(this.entered) } : undefined;
  }

  undo(): void {
    const { state, from, to } = this;
    state.grid.tiles[from] = this.left;
    state.grid.tiles[to] = this.entered;
    state.steps++;
    state.gold -= pileOf(this.entered);
    state.player = from;
  }
}
