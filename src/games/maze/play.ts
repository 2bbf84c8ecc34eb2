import type { Ending, Goal, Outcome, Play, Solution } from '../../core/game';
import { UNREACHED } from '../../core/grid/distances';
import {
  copyGrid,
  DIRECTIONS,
  formatPoint,
  isOpen,
  type Point,
  pointOf,
  squareAt,
  Tile,
} from '../../core/grid/grid';
import {
  clearRun,
  describeOffset,
  describeRuns,
  type IsClear,
  straightLine,
} from '../../core/grid/line-of-sight';
import type { Deadline, Task } from '../../core/task';
import { count } from '../../core/text/phrases';
import type { Actor, Scene, Stat } from '../../core/view';
import { endText, HEADLINES, perform, UNFINISHED } from './console';
import { type Maze, MOVES } from './maze';
import { MazeState } from './rules';
import { solveMaze } from './solve';
import { writeMaze } from './write';

export class MazePlay implements Play {
  readonly opening: string;
  readonly farewell: string = UNFINISHED;
  private readonly state: MazeState;

  constructor(
    maze: Maze,
    private readonly distancesToDestination: () => Task<Int32Array>,
  ) {
    this.state = new MazeState(maze);
    this.opening = endText(this.state);
  }

  get ending(): Ending | undefined {
    const { end } = this.state;
    return end && { won: end === 'won', headline: HEADLINES[end] };
  }

  get player(): Point {
    return pointOf(this.state.grid, this.state.player);
  }

  perform(line: string): Outcome {
    return perform(this.state, line);
  }

  save(): string {
    return writeMaze(this.state);
  }

  sketch(): string {
    return writeMaze(this.state);
  }

  scene(): Scene {
    return { ...copyGrid(this.state.grid), actors: this.actors(), axes: false };
  }

  tileAt(square: number): number {
    return this.state.grid.tiles[square];
  }

  actors(): Actor[] {
    return [{ tile: Tile.Player, ...this.player }];
  }

  stats(): Stat[] {
    return [
      { icon: 'lives', label: 'Lives', value: String(this.state.lives) },
      { icon: 'steps', label: 'Steps', value: String(this.state.steps) },
      { icon: 'gold', label: 'Gold', value: String(this.state.gold) },
    ];
  }

  describe(): string {
    const { grid, destination, lives, steps, gold } = this.state;
    const runs = DIRECTIONS.map((direction) => clearRun(this.player, direction, this.isClear));
    return [
      `You are at ${formatPoint(this.player)}.`,
      describeRuns(runs, MOVES),
      `The destination is ${describeOffset(this.player, pointOf(grid, destination), MOVES)}.`,
      `You have ${count(lives, 'life', 'lives')}, ${count(steps, 'step')} and ${gold} gold.`,
    ].join(' ');
  }

  walkTo(point: Point): string[] {
    const line = straightLine(this.player, point, this.isClear);
    return line ? new Array<string>(line.steps).fill(MOVES[line.direction]) : [];
  }

  solve(goal: Goal, deadline: Deadline): Task<Solution> {
    return solveMaze(new MazeState(this.state), goal, deadline);
  }

  *hopeless(): Task<boolean> {
    const distances = yield* this.distancesToDestination();
    const { player, steps, end } = this.state;
    return end ? end !== 'won' : distances[player] === UNREACHED || distances[player] > steps;
  }

  private readonly isClear: IsClear = (x, y) => isOpen(this.state.grid, squareAt(this.state.grid, x, y));
}
