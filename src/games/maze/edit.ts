import { copyGrid, NOWHERE, pointOf } from '../../core/grid/grid';
import { type Brush, type Field, numberField, type Painter, type Redrawing } from '../../core/painter';
import type { Edit } from '../../core/text/edits';
import { joinLines } from '../../core/text/lines';
import type { View } from '../../core/view';
import type { MazeBoard } from './board';
import type { HeaderNumber } from './header';
import { ALPHABET, gridWithActors } from './maze';
import { PILES, Tile } from './tiles';

const BRUSHES: readonly Brush[] = [
  { label: 'Wall', tiles: [Tile.Wall], role: 'obstacle' },
  { label: 'Floor', tiles: [Tile.Floor], role: 'floor' },
  { label: 'Player', tiles: [Tile.Player], role: 'player', single: true, required: true },
  { label: 'Destination', tiles: [Tile.Goal], role: 'goal', single: true, required: true },
  { label: 'Gold', tiles: [...PILES.slice(1), PILES[0]], role: 'gold' },
  { label: 'Walked floor', tiles: [Tile.Trail] },
];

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

export const painter: Painter<MazeBoard> = {
  brushes: BRUSHES,
  blank: BLANK,
  floor: Tile.Floor,
  alphabet: ALPHABET,
  view,
  fields,
  setField: ({ header }, name, value) =>
    setNumber(header[name as 'lives' | 'steps' | 'gold'], numberField(value)),
  draw: ({ maze }) => (maze.player === NOWHERE ? copyGrid(maze.grid) : gridWithActors(maze)),
  editsTo,
};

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

function editsTo({ header, rows }: MazeBoard, grid: Redrawing): Edit[] {
  // A reader takes the width from the longest row. If the last column is all floor, only padded rows show the width.
  let widthShows = false;
  for (let square = grid.width - 1; square < grid.tiles.length; square += grid.width)
    widthShows ||= grid.tiles[square] !== Tile.Floor;
  return [...setNumber(header.rows, grid.height), ...rows.editsTo(grid, !widthShows)];
}

function setNumber({ start, end, value }: HeaderNumber, wanted: number): Edit[] {
  return value === wanted ? [] : [{ start, end, text: String(wanted) }];
}
