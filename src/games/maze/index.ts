import { moveControls, paletteControl } from '../../engine/console';
import { distancesFrom } from '../../engine/distances';
import type { Board, Game } from '../../engine/game';
import { once } from '../../engine/task';
import { BRUSHES, editMaze, mazeFields } from './edit';
import { exam } from './exam';
import { explainMaze } from './explain';
import { generateMaze, RECIPES } from './generate';
import { DEFAULT_MAZE, MOVES } from './maze';
import { MazePlay } from './play';
import { looksLikeMaze, type MazeSource, readMaze } from './read';
import { mazeVerdict, reviewMaze } from './review';
import { writeMaze } from './write';

export const mazeGame: Game = {
  id: 'maze',
  title: 'Maze',
  extension: '.maze',
  language: 'maze',
  defaultBoard: DEFAULT_MAZE,
  controls: [
    ...moveControls(MOVES),
    paletteControl('board', 'Show Board'),
    paletteControl('status', 'Show Status'),
    paletteControl('help', 'Show Help'),
  ],
  goals: ['shortest', 'gold'],
  brushes: BRUSHES,
  recipes: RECIPES,
  exam,
  recognises: looksLikeMaze,
  generate: generateMaze,
  read(text, fileName) {
    const { problems, source } = readMaze(text);
    return { problems, board: source && toBoard(source, fileName) };
  },
};

function toBoard(source: MazeSource, name: string): Board {
  const { maze } = source;
  const fromPlayer = once(() => distancesFrom(maze.grid, [maze.player], maze.destination));
  const toDestination = once(() => distancesFrom(maze.grid, [maze.destination]));
  return {
    name,
    size: { width: maze.grid.width, height: maze.grid.height },
    start: () => new MazePlay(maze, toDestination),
    write: () => writeMaze(maze),
    picture: () => new MazePlay(maze, toDestination).scene(),
    *review() {
      return reviewMaze(source, yield* fromPlayer());
    },
    verdict: (deadline) => mazeVerdict(maze, deadline),
    explain: (offset) => explainMaze(source, offset, fromPlayer),
    fields: () => mazeFields(maze),
    edit: (change) => editMaze(source, change),
  };
}
