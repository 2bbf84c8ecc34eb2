import type { InteractiveExercise } from '../../../core/exercise';
import { USUAL_STARTS } from './chance';
import { judgeDungeon } from './judge';
import { RULES } from './rules';

export const exercise: InteractiveExercise = {
  rules: RULES,
  entryNames: ['GameLogic', 'Main', 'DungeonsOfDoom', 'DungeonOfDoom', 'Game'],
  usualRuns: USUAL_STARTS,
  options: [
    {
      name: 'variant',
      setting: 'variant',
      value: 'name',
      description: 'the rules that a dungeon program is judged by',
      choices: ['coursework', 'classic'],
    },
    {
      name: 'answer',
      setting: 'answers',
      value: 'text',
      description:
        'a line that a dungeon program needs before its game, where {map} stands for the path of the map',
      repeats: true,
    },
    {
      name: 'map-at',
      setting: 'mapAt',
      value: 'path',
      description: 'a fixed file in its folder from which a dungeon program reads its map',
    },
  ],
  judge: judgeDungeon,
};
