import type { Turn } from '../../engine/game';
import { copyGrid, type Direction, type Grid, isOpen, neighbour, Tile } from '../../engine/grid';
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
    const from = this.player;
    const to = neighbour(this.grid, from, direction);
    return isOpen(this.grid, to) ? this.walk(from, to) : this.bump(direction);
  }

  private bump(direction: Direction): Turn {
    this.steps--;
    this.lives--;
    const undo = (): void => {
      this.steps++;
      this.lives++;
    };
    return { changed: [], effect: { kind: 'bump', direction }, undo };
  }

  private walk(from: number, to: number): Turn {
    const { tiles } = this.grid;
    const left = tiles[from];
    const entered = tiles[to];
    const amount = entered >= Tile.Pile ? entered - Tile.Pile : undefined;
    tiles[from] = Tile.Trail;
    if (entered !== Tile.Goal) tiles[to] = Tile.Floor;
    this.steps--;
    this.gold += amount ?? 0;
    this.player = to;
    const undo = (): void => {
      tiles[from] = left;
      tiles[to] = entered;
      this.steps++;
      this.gold -= amount ?? 0;
      this.player = from;
    };
    return {
      changed: [from, to],
      effect: amount === undefined ? undefined : { kind: 'pickup', amount },
      undo,
    };
  }
}
