// Box-drawing characters at half height: each row is a row of posts, and their arms are the walls between the rows.
import { DIRECTIONS, DX, DY } from '../../core/grid/grid';
import { UserError } from '../../core/user-error';
import { CELLS_NOTE } from '../cells';
import { type Block, shapeDoubt } from '../wrappers/block';
import { BLANK, Drawing } from './drawing';
import { centred, type Layout, type MarkAt, middleOf, pitchOf, stretch, times, WALL } from './layout';

/** A character's index has a bit for each arm: 1 north, 2 east, 4 south and 8 west. */
const STYLES = [' ╵╶└╷│┌├╴┘─┴┐┤┬┼', ' ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋', ' ║═╚║║╔╠═╝═╩╗╣╦╬', ' ╵╶╰╷│╭├╴╯─┴╮┤┬┼'];
const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];
const POSTS = /[│┃║\u250c-\u254b\u2552-\u2570\u2574-\u257f]/g;
const FLAT = /^[─━═]+$/;

export function boxStyleOf(text: string): string {
  return STYLES.find((style) => text.includes(style[EAST | SOUTH])) ?? STYLES[0];
}

/** Returns the character of a post, which has an arm for each wall that meets it. */
export function junction(style: string, markAt: MarkAt, x: number, y: number): string {
  const walls = DIRECTIONS.filter((side) => markAt(x + DX[side], y + DY[side]) === WALL);
  return style[walls.reduce<number>((arms, side) => arms | (1 << side), 0)];
}

function armsOf(character: string = BLANK): number {
  return Math.max(0, ...STYLES.map((style) => style.lastIndexOf(character)));
}

export function readBoxLines(block: Block): Layout | undefined {
  const { rows } = block;
  if (!/[─━═]/.test(rows[0]) || rows.length < 3) return undefined;
  const { pitch, last } = pitchOf(rows, POSTS);
  // Only at half height does a wall lie right under another, with no row between them for the passage.
  const stacked = rows.findIndex(
    (row, y) =>
      y > 0 && [...row.matchAll(/[─━═]/g)].some(({ index }) => FLAT.test(rows[y - 1].charAt(index))),
  );
  const cause = 'These lines seem to be drawn at half height, but they do not all meet.';
  const isOnPosts = pitch > 1 && pitch <= 4;
  if (!isOnPosts && stacked === -1) return undefined;
  const across = isOnPosts ? pitch : 2;
  const right = isOnPosts ? last : rows[0].trimEnd().length - 1;

  const drawing = new Drawing({ width: 2 * Math.floor(right / across) + 1, height: 2 * rows.length - 1 });
  let loose = isOnPosts
    ? -1
    : Math.max(
        0,
        rows.findIndex((row) => pitchOf([row], POSTS).pitch % 2 !== 0),
      );
  const { width, height } = drawing.grid;
  for (let y = 0; y < height; y++) {
    const [row, below] = [rows[y >> 1], rows[(y + 1) >> 1]];
    for (let x = 0; x < width; x++) {
      const [start, end] = stretch(x, across);
      if (x % 2 === y % 2) {
        drawing.set(x, y, x % 2 === 0 ? WALL : BLANK);
        if (x % 2 === 0 && /[^\s\u2500-\u257f]/.test(row.charAt(start)) && loose === -1) loose = y >> 1;
        continue;
      }
      const part = row.slice(start, end);
      const halves =
        x % 2 === 0
          ? [armsOf(row[start]) & SOUTH, armsOf(below[start]) & NORTH].map(Boolean)
          : [FLAT.test(part), Boolean(armsOf(row[start - 1]) & EAST), Boolean(armsOf(row[end]) & WEST)];
      if (new Set(halves).size > 1 && loose === -1) loose = y >> 1;
      const isWall = x % 2 === 0 ? halves.every(Boolean) : halves[0];
      drawing.set(x, y, isWall ? WALL : (x % 2 === 1 && /[^\s\u2500-\u257f]/.exec(part)?.[0]) || BLANK);
    }
  }
  if ((loose !== -1 || drawing.marks.length > 3) && stacked === -1) return undefined;

  const style = boxStyleOf(rows[0]);
  return {
    id: 'box-lines',
    drawing,
    knowsWalls: true,
    hasCells: true,
    note: CELLS_NOTE,
    doubt: loose === -1 ? undefined : shapeDoubt(block, loose, cause),
    locate: (_, { x, y }) => ({ line: y >> 1, column: middleOf(x, across) }),
    write: (size, markAt) =>
      times((size.height + 1) >> 1, (line) =>
        times(size.width, (x) => {
          const [mark, under] = [markAt(x, 2 * line), markAt(x, 2 * line + 1)];
          if (under.trim() !== '' && under !== WALL)
            throw new UserError('This notation has no room for a mark between its rows.');
          if (x % 2 === 0) return junction(style, markAt, x, 2 * line);
          return mark === WALL ? style[EAST | WEST].repeat(across - 1) : centred(mark, across - 1);
        }).join(''),
      ),
  };
}
