// Cells whose floor is a line: '_' is the wall under a cell, and '|' the wall beside it.
import { UserError } from '../../core/user-error';
import { CELLS_NOTE } from '../cells';
import { type Block, shapeDoubt } from '../wrappers/block';
import { BLANK, Drawing } from './drawing';
import { greatestDivisor, type Layout, middleOf, pitchOf, stretch, times, WALL } from './layout';

const MAX_PITCH = { across: 5, down: 3 };
const MARK = /[^_|\s.,]/;

export function readUnderscores(block: Block): Layout | undefined {
  if (!/^[\s.,]{0,9}_/.test(block.rows[0])) return undefined;
  // A word may stand at the end of the top wall, outside the maze.
  const top = block.rows[0].replace(/(?<=[_ ])\p{L}{2,}\s*$/u, '');
  const rows = [top, ...block.rows.slice(1)];
  if (/[^_\s.,]/.test(top.replace(/\p{L}/u, '')) || rows.some((row) => /[#█]{2}/.test(row))) return undefined;
  if (rows.filter((row) => row.includes('|')).length < rows.length / 2) return undefined;
  const uprights = pitchOf(rows, /\|/g);
  const across = uprights.pitch > 1 && uprights.pitch <= MAX_PITCH.across ? uprights.pitch : 2;
  const spacing = rows.reduce(
    (pitch, row, y) => (row.includes('_') ? greatestDivisor(pitch, y) : pitch),
    rows.length - 1,
  );
  // A cell is taller than a line only if the walls beside it run its whole height.
  const sidesOf = (row: string): string => row.replace(/[^|]/g, BLANK).trimEnd();
  const isTall =
    spacing <= Math.min(MAX_PITCH.down, across - 1) &&
    rows.every((row, y) => y === 0 || (y - 1) % spacing === 0 || sidesOf(row) === sidesOf(rows[y - 1]));
  const down = isTall ? spacing : 1;
  const cells = Math.max(
    Math.round((top.trimEnd().length - 0.9) / across),
    uprights.pitch > 1 ? Math.round(uprights.last / across) : 0,
  );
  if (cells < 1) return undefined;

  const drawing = new Drawing({ width: 2 * cells + 1, height: (2 * (rows.length - 1)) / down + 1 });
  const { width, height } = drawing.grid;
  const lineOf = (y: number): number => (y % 2 === 0 ? (y / 2) * down : (y >> 1) * down + 1);
  // A mark that fills its cell leaves no room for a wall under it. Under the last row, the border goes on.
  const isCramped = across === 2;
  for (let y = 0; y < height; y++) {
    const lines = rows.slice(lineOf(y), y % 2 === 0 ? lineOf(y) + 1 : lineOf(y) + down);
    for (let x = 0; x < width; x++) {
      const part = lines.map((row) => row.slice(...stretch(x, across))).join('');
      const mark = MARK.exec(part)?.[0];
      if (y % 2 === 1) drawing.set(x, y, x % 2 === 0 && part.includes('|') ? WALL : (mark ?? BLANK));
      else if (x % 2 === 0 || part.includes('_') || (mark && isCramped && y === height - 1))
        drawing.set(x, y, WALL);
      else drawing.set(x, y, y === 0 ? (mark ?? BLANK) : BLANK);
    }
  }
  const broken = rows.findIndex(
    (row) => pitchOf([row], /\|/g).pitch % across !== 0 || row.trimEnd().length > cells * across + 1,
  );
  const cause = "The '|' and '_' of this row are not in line with the cells of the others.";
  const hasDots = top.includes('.');
  const isJoined = top.slice(1, -1).includes('_'.repeat(across));
  return {
    id: 'underscores',
    drawing,
    knowsWalls: true,
    hasCells: true,
    note: top === block.rows[0] ? CELLS_NOTE : `The word after the top wall is left out. ${CELLS_NOTE}`,
    doubt: broken === -1 ? undefined : shapeDoubt(block, broken, cause),
    locate: (_, { x, y }) => ({ line: lineOf(y), column: middleOf(x, across) }),
    write: (size, markAt) =>
      times((size.height >> 1) * down + 1, (line) => {
        // This is the row of walls under the cells that the line crosses.
        const y = 2 * Math.ceil(line / down);
        const isUnder = (x: number): boolean => line === lineOf(y) && markAt(x, y) === WALL;
        const row = times(size.width, (x) => {
          const [own, under] = [markAt(x, y - 1).trim(), markAt(x, y).trim()];
          if (own === WALL) return '|';
          const mark = line === 0 ? (under === WALL ? '' : under) : line === lineOf(y - 1) ? own : '';
          if (x % 2 === 0)
            return mark || (hasDots ? '.' : isJoined && isUnder(x - 1) && isUnder(x + 1) ? '_' : BLANK);
          const hidesWall = mark !== '' && isCramped && isUnder(x) !== (y === size.height - 1);
          if (line > 0 && (hidesWall || (under !== '' && under !== WALL)))
            throw new UserError('In this notation a mark takes the place of the wall under its cell.');
          return mark.padEnd(across - 1, isUnder(x) ? '_' : BLANK);
        }).join('');
        return line === 0 && top.trimEnd() === top ? row.trimEnd() : row;
      }),
  };
}
