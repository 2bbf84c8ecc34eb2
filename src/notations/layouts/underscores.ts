// A row of cells on each line: '_' is the wall under a cell, and '|' the wall beside it.
import { UserError } from '../../core/user-error';
import { CELLS_NOTE } from '../cells';
import { type Block, shapeDoubt } from '../wrappers/block';
import { BLANK, Drawing } from './drawing';
import { type Layout, middleOf, pitchOf, stretch, times, WALL } from './layout';

const MAX_PITCH = 5;

export function readUnderscores(block: Block): Layout | undefined {
  const [top, ...rows] = block.rows;
  if (!/^[\s.,]{0,9}_/.test(top) || /[^_\s.,]/.test(top.replace(/\p{L}/u, ''))) return undefined;
  if (rows.filter((row) => row.includes('|')).length <= rows.length / 2) return undefined;
  const found = pitchOf(rows, /\|/g);
  const pitch = found.pitch > 1 && found.pitch <= MAX_PITCH ? found.pitch : 2;
  const cells = Math.max(
    Math.round((top.trimEnd().length - 0.9) / pitch),
    found.pitch > 1 ? Math.round(found.last / pitch) : 0,
  );
  if (cells < 1 || rows.some((row) => /[#█]{2}/.test(row))) return undefined;

  const drawing = new Drawing({ width: 2 * cells + 1, height: 2 * rows.length + 1 });
  const broken =
    rows.findIndex(
      (row) => pitchOf([row], /\|/g).pitch % pitch !== 0 || row.trimEnd().length > cells * pitch + 1,
    ) + 1;
  const cause = "The '|' and '_' of this row are not in line with the cells of the others.";
  for (let y = 0; y < drawing.grid.height; y++) {
    const line = (y + 1) >> 1;
    for (let x = 0; x < drawing.grid.width; x++) {
      const part = block.rows[line].slice(...stretch(x, pitch));
      const mark = /[^_|\s.,]/.exec(part)?.[0];
      if (y % 2 === 1) drawing.set(x, y, x % 2 === 0 && part === '|' ? WALL : (mark ?? BLANK));
      else if (x % 2 === 0 || part.includes('_')) drawing.set(x, y, WALL);
      else if (y === 0 || !mark) drawing.set(x, y, mark ?? BLANK);
      // A mark that fills its cell leaves no room for a wall under it. Under the last row, the border goes on.
      else drawing.set(x, y, line === rows.length && pitch === 2 ? WALL : BLANK);
    }
  }
  const hasDots = top.includes('.');
  const isJoined = top.slice(1, -1).includes('_'.repeat(pitch));
  return {
    id: 'underscores',
    drawing,
    knowsWalls: true,
    hasCells: true,
    note: CELLS_NOTE,
    doubt: broken === 0 ? undefined : shapeDoubt(block, broken, cause),
    locate: (_, { x, y }) => ({ line: (y + 1) >> 1, column: middleOf(x, pitch) }),
    write: ({ width, height }, markAt) =>
      times((height + 1) >> 1, (line) => {
        const isUnder = (x: number): boolean => markAt(x, 2 * line) === WALL;
        const row = times(width, (x) => {
          const mark = markAt(x, 2 * line - 1).trim() || (isUnder(x) ? '' : markAt(x, 2 * line).trim());
          if (mark === WALL) return '|';
          if (x % 2 === 0)
            return mark || (hasDots ? '.' : isJoined && isUnder(x - 1) && isUnder(x + 1) ? '_' : BLANK);
          const isHidden = pitch === 2 && isUnder(x) !== (2 * line === height - 1);
          if (mark !== '' && line > 0 && (isHidden || markAt(x, 2 * line - 1) !== mark))
            throw new UserError('In this notation a mark takes the place of the wall under its cell.');
          return mark.padEnd(pitch - 1, isUnder(x) ? '_' : BLANK);
        }).join('');
        return line === 0 && top.trimEnd() === top ? row.trimEnd() : row;
      }),
  };
}
