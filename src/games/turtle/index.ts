import { paletteControl } from '../../core/console';
import type { Game } from '../../core/game';
import { readBoard } from './board';
import { BRUSHES } from './edit';
import { exercise } from './exercise';
import { DEFAULT_MINEFIELD } from './field';
import { generateMinefield, RECIPES } from './generate';
import { opensObject } from './json';
import { moveLists } from './moves';

export const turtleGame: Game = {
  id: 'turtle',
  title: 'Turtle Minefield',
  extension: '.turtle.json',
  defaultBoard: DEFAULT_MINEFIELD,
  controls: [
    {
      action: 'forward',
      label: 'Move Forward',
      command: 'm',
      keys: ['ArrowUp', 'KeyW', 'm'],
      icon: 'arrow-up',
    },
    {
      action: 'turnRight',
      label: 'Turn Right',
      command: 'r',
      keys: ['ArrowRight', 'KeyD', 'r'],
      icon: 'arrow-right',
    },
    paletteControl('board', 'Show Board'),
    paletteControl('status', 'Show Status'),
    paletteControl('help', 'Show Help'),
  ],
  goals: ['shortest'],
  brushes: BRUSHES,
  recipes: RECIPES,
  moveLists,
  exercise,
  recognises: opensObject,
  generate: generateMinefield,
  read: readBoard,
};
