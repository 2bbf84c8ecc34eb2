import { moveControls, paletteControl } from '../../core/console';
import type { Game } from '../../core/game';
import { readBoard } from './board';
import { BRUSHES } from './edit';
import { exercise } from './exercise';
import { generateMaze, RECIPES } from './generate';
import { DEFAULT_MAZE, MOVES } from './maze';
import { looksLikeMaze } from './read';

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
  exercise,
  recognises: looksLikeMaze,
  generate: generateMaze,
  read: readBoard,
};
