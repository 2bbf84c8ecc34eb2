import type { Board, Reading } from '../../core/game';
import type { Task } from '../../core/task';
import { distancesIn } from './distances';
import { editMaze, mazeFields } from './edit';
import { explainMaze } from './explain';
import { MazePlay } from './play';
import { type MazeSource, readMaze } from './read';
import { mazeVerdict, reviewMaze } from './review';
import { writeMaze } from './write';

export function* readBoard(text: string, fileName: string): Task<Reading> {
  const { problems, source } = yield* readMaze(text);
  return { problems, board: source && toBoard(source, fileName) };
}

function toBoard(source: MazeSource, name: string): Board {
  const { maze } = source;
  const distances = distancesIn(maze);
  const { fromPlayer, toDestination } = distances;
  return {
    name,
    size: { width: maze.grid.width, height: maze.grid.height },
    start: () => new MazePlay(maze, toDestination),
    write: () => writeMaze(maze),
    picture: () => new MazePlay(maze, toDestination).scene(),
    *review() {
      return yield* reviewMaze(source, yield* fromPlayer());
    },
    verdict: (deadline) => mazeVerdict(maze, distances, deadline),
    explain: (offset) => explainMaze(source, offset, fromPlayer),
    fields: () => mazeFields(maze),
    edit: (change) => editMaze(source, change),
  };
}
