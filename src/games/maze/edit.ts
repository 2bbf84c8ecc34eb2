import { Tile } from '../../core/grid/grid';
import { type Brush, type Change, type Field, numberField, redraw } from '../../core/painter';
import type { Edit } from '../../core/text/edits';
import type { HeaderNumber } from './header';
import { drawing, type Maze, PILES } from './maze';
import type { MazeSource } from './read';

export const BRUSHES: readonly Brush[] = [
  { label: 'Wall', tiles: [Tile.Wall] },
  { label: 'Floor', tiles: [Tile.Floor] },
  { label: 'Player', tiles: [Tile.Player], single: true },
  { label: 'Destination', tiles: [Tile.Goal], single: true },
  { label: 'Gold', tiles: [...PILES.slice(1), PILES[0]] },
  { label: 'Walked floor', tiles: [Tile.Trail] },
];

const SINGLE = [Tile.Player, Tile.Goal];

export function mazeFields({ lives, steps, gold }: Maze): Field[] {
  return [
    { name: 'lives', label: 'Lives', value: String(lives), input: 'number' },
    { name: 'steps', label: 'Steps', value: String(steps), input: 'number' },
    { name: 'gold', label: 'Gold held', value: String(gold), input: 'number' },
  ];
}

export function editMaze({ maze, header, rows }: MazeSource, change: Change): Edit[] {
  if (change.kind === 'field')
    return setNumber(header[change.name as 'lives' | 'steps' | 'gold'], numberField(change.value));
  const grid = redraw(drawing(maze), change, { single: SINGLE, kept: SINGLE, padding: Tile.Floor });
  // With short rows, the width rests on something other than floor in the last column.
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
