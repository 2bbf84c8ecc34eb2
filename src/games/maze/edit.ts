import { copyGrid, NOWHERE, pointOf } from '../../core/grid/grid';
import { type Brush, type Change, type Field, numberField, type Painter, redraw } from '../../core/painter';
import type { Edit } from '../../core/text/edits';
import { joinLines } from '../../core/text/lines';
import type { View } from '../../core/view';
import type { MazeBoard } from './board';
import type { HeaderNumber } from './header';
import { gridWithActors } from './maze';
import { PILES, Tile } from './tiles';

const BRUSHES: readonly Brush[] = [
  { label: 'Wall', tiles: [Tile.Wall] },
  { label: 'Floor', tiles: [Tile.Floor] },
  { label: 'Player', tiles: [Tile.Player], single: true },
  { label: 'Destination', tiles: [Tile.Goal], single: true },
  { label: 'Gold', tiles: [...PILES.slice(1), PILES[0]] },
  { label: 'Walked floor', tiles: [Tile.Trail] },
];

const SINGLE = [Tile.Player, Tile.Goal];

const BLANK = joinLines([
  '3 40 0 7',
  '###########',
  '#&        #',
  '#         #',
  '#         #',
  '#         #',
  '#        @#',
  '###########',
]);

export const painter: Painter<MazeBoard> = { brushes: BRUSHES, blank: BLANK, view, fields, edit };

/** A draft may have no player. */
function view({ size, maze: { grid, player } }: MazeBoard): View {
  const actors = player === NOWHERE ? [] : [{ tile: Tile.Player, ...pointOf(grid, player) }];
  return { ...size, tileAt: (square) => grid.tiles[square], actors, stats: [] };
}

function fields({ maze: { lives, steps, gold } }: MazeBoard): Field[] {
  return [
    { name: 'lives', label: 'Lives', value: String(lives), input: 'number' },
    { name: 'steps', label: 'Steps', value: String(steps), input: 'number' },
    { name: 'gold', label: 'Gold held', value: String(gold), input: 'number' },
  ];
}

function edit({ maze, header, rows }: MazeBoard, change: Change): Edit[] {
  if (change.kind === 'field')
    return setNumber(header[change.name as 'lives' | 'steps' | 'gold'], numberField(change.value));
  const drawn = maze.player === NOWHERE ? copyGrid(maze.grid) : gridWithActors(maze);
  const grid = redraw(drawn, change, {
    single: SINGLE,
    kept: SINGLE,
    floor: Tile.Floor,
    padding: Tile.Floor,
  });
  // A reader takes the width from the longest row. If the last column is all floor, only padded rows show the width.
  let widthShows = false;
  for (let square = grid.width - 1; square < grid.tiles.length; square += grid.width)
    widthShows ||= grid.tiles[square] !== Tile.Floor;
  return [
    ...setNumber(header.rows, grid.height),
    ...rows.editsTo(grid, change.kind === 'resize' || !widthShows),
  ];
}

function setNumber({ start, end, value }: HeaderNumber, wanted: number): Edit[] {
  return value === wanted ? [] : [{ start, end, text: String(wanted) }];
}
