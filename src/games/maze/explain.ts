import type { Explanation } from '../../core/format';
import { formatPoint, isOpen, NOWHERE, pointOf } from '../../core/grid/grid';
import type { Task } from '../../core/task';
import { contains } from '../../core/text/edits';
import { describeDistance } from '../shared/hover';
import type { MazeBoard } from './board';
import { HEADER_FIELDS, type HeaderField } from './header';
import { pileOf, Tile, TILES } from './tiles';

const FIELDS: Readonly<Record<HeaderField, { title: string; detail: string }>> = {
  lives: { title: 'Lives', detail: 'Walking into a wall or off the board costs one. The game is lost at 0.' },
  steps: {
    title: 'Steps',
    detail: 'Every move costs one. Reaching the destination with the last step still wins.',
  },
  gold: { title: 'Gold', detail: 'The gold that the player holds at the start.' },
  rows: { title: 'Rows', detail: 'How many rows the board has below this line.' },
};

export function* explainMaze(
  { maze, header, rows, distances }: MazeBoard,
  offset: number,
): Task<Explanation | undefined> {
  const field = HEADER_FIELDS.find((name) => contains(header[name], offset));
  if (field) return { span: header[field], ...FIELDS[field] };

  const square = rows.squareAtOffset(offset);
  if (square === NOWHERE) return undefined;
  const tile = maze.grid.tiles[square];
  const span = rows.spanOf(square);
  const place = formatPoint(pointOf(maze.grid, square));
  if (square === maze.player) return { span, title: `Player at ${place}`, detail: 'The game starts here.' };
  const title = `${tile >= Tile.Pile ? `${pileOf(tile)} gold` : TILES[tile].name} at ${place}`;
  if (!isOpen(maze.grid, square)) return { span, title, detail: 'Walking into it costs a life and a step.' };
  return { span, title, detail: describeDistance((yield* distances.fromPlayer())[square]) };
}
