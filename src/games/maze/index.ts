import type { Game } from '../../core/game';
import { moveControls, paletteControl } from '../shared/controls';
import { MOST_GOLD, SHORTEST } from '../shared/goals';
import { saveReply } from '../shared/replies';
import type { MazeBoard } from './board';
import { UNFINISHED } from './console';
import { painter } from './edit';
import { editing } from './editing';
import { exercise } from './exercise';
import { explainMaze } from './explain';
import { generator } from './generate';
import { DEFAULT_MAZE, MOVES } from './maze';
import { MazePlay } from './play';
import { looksLikeMaze, readMaze } from './read';
import { isLost, solveMaze } from './solve';
import { Tile, TILES } from './tiles';
import { mazeVerdict, reviewMaze } from './warnings';
import { writeMaze } from './write';

export const maze: Game<MazeBoard, MazePlay> = {
  id: 'maze',
  title: 'Maze',
  tiles: TILES,
  controls: [
    ...moveControls(MOVES),
    paletteControl('board', 'Show Board'),
    paletteControl('status', 'Show Status'),
    paletteControl('help', 'Show Help'),
  ],
  format: {
    extensions: ['.maze'],
    language: { id: 'maze', title: 'Maze' },
    defaultBoard: DEFAULT_MAZE,
    keepsTrailingSpaces: true,
    recognises: looksLikeMaze,
    read: readMaze,
    // A level that is drawn with dots for its floor has no other floor.
    isSave: ({ maze: { grid } }) => grid.tiles.includes(Tile.Trail) && grid.tiles.includes(Tile.Floor),
    write: (board) => writeMaze(board.maze),
    review: reviewMaze,
    explain: explainMaze,
  },
  messages: { endOfInput: UNFINISHED, saveReply },
  start: (board) => new MazePlay(board),
  solver: { goals: [SHORTEST, MOST_GOLD], solve: solveMaze, verdict: mazeVerdict, isLost },
  generator,
  painter,
  editing,
  exercise,
};
