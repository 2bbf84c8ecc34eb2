import { formatPoint, pointOf } from '../../core/grid/grid';
import { describeOffset, describeRuns } from '../../core/grid/line-of-sight';
import type { Ending, Outcome, Play } from '../../core/play';
import { count } from '../../core/text/phrases';
import type { View } from '../../core/view';
import type { MazeBoard } from './board';
import { endText, HEADLINES, perform } from './console';
import { type Maze, MOVES } from './maze';
import { copyMaze, endOf, type MazeState } from './rules';
import { Tile } from './tiles';
import { writeMaze } from './write';

export class MazePlay implements Play {
  readonly state: MazeState;

  constructor(
    readonly board: MazeBoard,
    position: Maze = board.maze,
  ) {
    this.state = copyMaze(position);
  }

  /** A board with no lives or no steps is lost before the first command. */
  get opening(): string {
    return endText(this.board.maze);
  }

  get ending(): Ending | undefined {
    const end = endOf(this.state);
    return end && { won: end === 'won', headline: HEADLINES[end] };
  }

  get totals(): { gold: number } {
    return { gold: this.state.gold };
  }

  perform(line: string): Outcome {
    return perform(this.state, line);
  }

  view(): View {
    const { grid, player, lives, steps, gold } = this.state;
    const view: View = {
      ...this.board.size,
      tileAt: (square) => grid.tiles[square],
      actors: [{ tile: Tile.Player, ...pointOf(grid, player) }],
      stats: [
        { icon: 'heart-filled', label: 'Lives', value: String(lives) },
        { icon: 'watch', label: 'Steps', value: String(steps) },
        { icon: 'star-full', label: 'Gold', value: String(gold) },
      ],
      describe: () => describeMaze(view, this.state),
    };
    return view;
  }

  save(): string {
    return writeMaze(this.state);
  }

  clone(): MazePlay {
    return new MazePlay(this.board, this.state);
  }
}

function describeMaze(view: View, { destination, lives, steps, gold }: Maze): string {
  const [player] = view.actors;
  return [
    `You are at ${formatPoint(player)}.`,
    describeRuns(view, MOVES),
    `The destination is ${describeOffset(player, pointOf(view, destination), MOVES)}.`,
    `You have ${count(lives, 'life', 'lives')}, ${count(steps, 'step')} and ${gold} gold.`,
  ].join(' ');
}
