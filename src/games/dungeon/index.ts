import type { Game } from '../../core/game';
import { moveControls, paletteControl } from '../shared/controls';
import { MOST_GOLD, SHORTEST } from '../shared/goals';
import { saveReply } from '../shared/replies';
import type { DungeonBoard } from './board';
import { BOT_CHOICE, VARIANT_CHOICE } from './choices';
import { LEFT } from './console';
import { DEFAULT_DUNGEON, MOVES } from './dungeon';
import { painter } from './edit';
import { editing } from './editing';
import { exercise } from './exercise';
import { explainDungeon } from './explain';
import { previewDungeon, SIGHT_SETTING } from './fog';
import { generator } from './generate';
import { isLevelOf } from './level';
import { DungeonPlay } from './play';
import { looksLikeDungeon, readDungeon } from './read';
import { RULE_SETS } from './rule-sets';
import { isLost, solveDungeon } from './solver';
import { startState } from './state';
import { TILES } from './tiles';
import { dungeonVerdict } from './verdict';
import { reviewDungeon } from './warnings';
import { writeDungeon } from './write';

export const dungeon: Game<DungeonBoard, DungeonPlay> = {
  id: 'dungeon',
  title: 'Dungeons of Doom',
  tiles: TILES,
  controls: [
    ...moveControls(MOVES),
    { action: 'look', label: 'Look', command: 'LOOK', keys: ['l'], icon: 'eye' },
    { action: 'pickup', label: 'Pick Up Gold', command: 'PICKUP', keys: ['Space', 'p'], icon: 'inbox' },
    { action: 'quit', label: 'Quit Dungeon', command: 'QUIT', keys: [], icon: 'sign-out' },
    paletteControl('goldToWin', 'Show Gold to Win', 'HELLO'),
    paletteControl('status', 'Show Status', 'GOLD'),
    paletteControl('help', 'Show Help', 'HELP'),
  ],
  format: {
    extensions: ['.dungeon'],
    language: { id: 'dungeon', title: 'Dungeon' },
    defaultBoard: DEFAULT_DUNGEON,
    isGuessed: true,
    recognises: looksLikeDungeon,
    read: readDungeon,
    isSave: (board) => board.dungeon.saved !== undefined,
    isLevelOf: (level, save) => isLevelOf(level.dungeon, save.dungeon),
    write: (board) => writeDungeon(board.dungeon),
    review: reviewDungeon,
    explain: explainDungeon,
  },
  messages: { endOfInput: `${LEFT}\n`, saveReply },
  start: (board, options) => new DungeonPlay(board, startState(board, options)),
  ruleVersions: RULE_SETS.map((rules) => rules.version),
  choices: [VARIANT_CHOICE, BOT_CHOICE],
  settings: [SIGHT_SETTING],
  preview: previewDungeon,
  hidesBoard: true,
  solver: { goals: [SHORTEST, MOST_GOLD], solve: solveDungeon, verdict: dungeonVerdict, isLost },
  generator,
  painter,
  editing,
  exercise,
};
