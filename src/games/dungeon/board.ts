import type { Board, Reading } from '../../core/game';
import { distancesFrom } from '../../core/grid/distances';
import { copyGrid, NOWHERE, pointOf, Tile } from '../../core/grid/grid';
import { once, runSync, type Task } from '../../core/task';
import type { Scene } from '../../core/view';
import type { Dungeon } from './dungeon';
import { dungeonFields, editDungeon } from './edit';
import { explainDungeon } from './explain';
import { DungeonPlay } from './play';
import { type DungeonSource, readDungeon } from './read';
import { Regions } from './regions';
import { dungeonVerdict, reviewDungeon } from './review';
import { writeDungeon } from './write';

export function* readBoard(text: string, fileName: string): Task<Reading> {
  const { problems, source } = yield* readDungeon(text);
  return { problems, board: source && toBoard(source, source.dungeon.name ?? fileName) };
}

function toBoard(source: DungeonSource, name: string): Board {
  const { dungeon } = source;
  const regions = once(() => Regions.survey(dungeon));
  const fromPlayer = once(() => distancesFrom(dungeon.grid, [dungeon.player]));
  return {
    name,
    size: { width: dungeon.grid.width, height: dungeon.grid.height },
    prepare: regions,
    start: (seed) => new DungeonPlay(dungeon, name, runSync(regions()), seed),
    write: () => writeDungeon(dungeon),
    picture: () => picture(dungeon),
    *review() {
      return reviewDungeon(source, yield* regions());
    },
    *verdict() {
      return dungeonVerdict(dungeon, yield* regions());
    },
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
