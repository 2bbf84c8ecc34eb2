import { moveControls, paletteControl } from '../../engine/console';
import { distancesFrom } from '../../engine/distances';
import type { Board, Game } from '../../engine/game';
import { copyGrid, NOWHERE, pointOf, Tile } from '../../engine/grid';
import type { Scene } from '../../engine/scene';
import { immediately, once } from '../../engine/task';
import { DEFAULT_DUNGEON, type Dungeon, MOVES, SEED_RULES } from './dungeon';
import { BRUSHES, dungeonFields, editDungeon } from './edit';
import { explainDungeon } from './explain';
import { generateDungeon, RECIPES } from './generate';
import { DungeonPlay } from './play';
import { type DungeonSource, looksLikeDungeon, readDungeon } from './read';
import { Regions } from './regions';
import { dungeonVerdict, reviewDungeon } from './review';
import { writeDungeon } from './write';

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
  read(text, fileName) {
    const { problems, source } = readDungeon(text);
    return { problems, board: source && toBoard(source, source.dungeon.name ?? fileName) };
  },
};

function toBoard(source: DungeonSource, name: string): Board {
  const { dungeon } = source;
  let surveyed: Regions | undefined;
  const regions = (): Regions => (surveyed ??= new Regions(dungeon));
  const fromPlayer = once(() => distancesFrom(dungeon.grid, [dungeon.player]));
  return {
    name,
    size: { width: dungeon.grid.width, height: dungeon.grid.height },
    start: (seed) => new DungeonPlay(dungeon, name, regions(), seed),
    write: () => writeDungeon(dungeon),
    picture: () => picture(dungeon),
    review: () => immediately(reviewDungeon(source, regions())),
    verdict: () => immediately(dungeonVerdict(dungeon, regions())),
    explain: (offset) => explainDungeon(source, offset, fromPlayer),
    fields: () => dungeonFields(dungeon),
    edit: (change) => editDungeon(source, change),
  };
}

function picture({ grid, player, bot }: Dungeon): Scene {
  const placed = [
    [Tile.Player, player],
    [Tile.Bot, bot],
  ].filter(([, square]) => square !== NOWHERE);
  return {
    ...copyGrid(grid),
    actors: placed.map(([tile, square]) => ({ tile, ...pointOf(grid, square) })),
    axes: false,
  };
}
