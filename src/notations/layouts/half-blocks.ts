// Half-height blocks: each of '▀', '▄' and '█' draws two squares, one above the other.
import { UserError } from '../../core/user-error';
import { type Block, shapeDoubt } from '../wrappers/block';
import { BLANK, Drawing } from './drawing';
import { type Layout, times, WALL } from './layout';

/** A character's index has 1 for a wall above, and 2 for a wall below. */
const BLOCKS = ' ▀▄█';

export function readHalfBlocks(block: Block): Layout | undefined {
  const { rows } = block;
  if (!rows.some((row) => row.includes('▀') || row.includes('▄'))) return undefined;
  const width = rows.reduce((most, row) => Math.max(most, row.trimEnd().length), 0);
  // An odd number of rows leaves half a line blank, at the top or at the bottom.
  const top = /[▀█]/.test(rows[0]) ? 0 : 1;
  const bottom = /[▄█]/.test(rows[rows.length - 1]) ? 0 : 1;
  const drawing = new Drawing({ width, height: 2 * rows.length - top - bottom });
  for (let y = 0; y < drawing.grid.height; y++) {
    for (let x = 0; x < width; x++) {
      const halves = Math.max(0, BLOCKS.indexOf(rows[(y + top) >> 1][x] ?? BLANK));
      drawing.set(x, y, halves & (1 << ((y + top) % 2)) ? WALL : BLANK);
    }
  }
  const marked = rows.findIndex((row) => /[^\s▀▄█]/.test(row));
  const cause = 'This mark covers two squares of a half-height drawing, and either of them may be a wall.';
  return {
    id: 'half-blocks',
    drawing,
    knowsWalls: true,
    note: 'Each character is two squares, one above the other.',
    doubt: marked === -1 ? undefined : shapeDoubt(block, marked, cause, rows[marked].search(/[^\s▀▄█]/)),
    locate: (_, { x, y }) => ({ line: (y + top) >> 1, column: x }),
    write(size, markAt) {
      const isWall = (x: number, y: number): number => Number(markAt(x, y - top) === WALL);
      const hasWall = (y: number): boolean => times(size.width, (x) => markAt(x, y)).includes(WALL);
      if (!hasWall(0) || !hasWall(size.height - 1))
        throw new UserError('In this notation the first and the last row each need a wall.');
      return times((size.height + top + 1) >> 1, (line) =>
        times(size.width, (x) => BLOCKS[isWall(x, 2 * line) + 2 * isWall(x, 2 * line + 1)]).join(''),
      );
    },
  };
}
