import { moveControls, paletteControl } from '../../core/console';
import type { Game } from '../../core/game';
import { readBoard } from './board';
import { DEFAULT_DUNGEON, MOVES, SEED_RULES } from './dungeon';
import { BRUSHES } from './edit';
import { generateDungeon, RECIPES } from './generate';
import { looksLikeDungeon } from './read';

export const dungeonGame: Game = {
  id: 'dungeon',
  title: 'Dungeons of Doom',
  extension: '.dungeon',
  language: 'dungeon',
  seedRules: SEED_RULES,
  defaultBoard: DEFAULT_DUNGEON,
  controls: [
    ...moveControls(MOVES),
    { action: 'look', label: 'Look', command: 'LOOK', keys: ['l'], icon: 'eye' },
    { action: 'pickup', label: 'Pick Up Gold', command: 'PICKUP', keys: ['Space', 'p'], icon: 'inbox' },
    paletteControl('goldToWin', 'Show Gold to Win', 'HELLO'),
    paletteControl('status', 'Show Status', 'GOLD'),
    paletteControl('help', 'Show Help', 'HELP'),
  ],
  goals: ['shortest', 'gold'],
  brushes: BRUSHES,
  recipes: RECIPES,
  recognises: looksLikeDungeon,
  generate: generateDungeon,
  read: readBoard,
};
