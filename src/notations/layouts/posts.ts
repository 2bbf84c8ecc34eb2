// Thin walls between posts, such as '+--+' or 'o---o'. Each cell, wall and post becomes one square.
import { CELLS_NOTE } from '../cells';
import type { Doubt } from '../notation';
import { type Block, shapeDoubt } from '../wrappers/block';
import { boxStyleOf, junction } from './box-lines';
import { BLANK, Drawing } from './drawing';
import { centred, greatestDivisor, type Layout, middleOf, pitchOf, stretch, times, WALL } from './layout';

const ACROSS = /[-=─━═]/;
const UPRIGHT = /[|│┃║]/;
/** These stand only in the columns of the posts. */
const ON_POSTS = /[|+│┃║\u250c-\u254b\u2552-\u2570\u2574-\u257f]/g;
/** A row that begins so is a row of posts, even if no wall runs along it. */
const FIRST_POST = /^[+o├┣╠]/;
const STROKE = /[-=+|\u2500-\u257f]/;
const MARK = /[^-=+|\u2500-\u257f\s]/gu;
const MAX_PITCH = { across: 8, down: 4 };

export function readPosts(block: Block): Layout | undefined {
  const { rows } = block;
  if (!ACROSS.test(rows[0]) || !rows.some((row) => UPRIGHT.test(row))) return undefined;
  const posts = pitchOf(rows, ON_POSTS);
  // Round posts are told from marks by standing in the top wall.
  const round = pitchOf(rows.slice(0, 1), /[o.*:#·•]/g);
  const across = greatestDivisor(posts.pitch, round.pitch);
  const down = rows.reduce(
    (pitch, row, y) => (ACROSS.test(row) || FIRST_POST.test(row) ? greatestDivisor(pitch, y) : pitch),
    rows.length - 1,
  );
  if (across < 2 || down < 2 || across > MAX_PITCH.across || down > MAX_PITCH.down) return undefined;
  const last = Math.max(posts.last, round.last);
  const size = { width: (2 * last) / across + 1, height: (2 * (rows.length - 1)) / down + 1 };
  if (size.width * size.height <= 9 || rows.some((row) => row.trimEnd().length > last + 1)) return undefined;

  const drawing = new Drawing(size);
  for (let y = 0; y < size.height; y++) {
    const lines = rows.slice(...stretch(y, down));
    for (let x = 0; x < size.width; x++) {
      const [start, end] = stretch(x, across);
      const part = lines.map((row) => row.slice(start, end).padEnd(end - start)).join('');
      const mark = x % 2 === 0 && y % 2 === 0 ? WALL : markOf(part);
      // Half a wall, or a stroke in a cell, shows that these are not the posts' places.
      if (mark === undefined || (mark === WALL && x % 2 === 1 && y % 2 === 1)) return undefined;
      drawing.set(x, y, mark);
    }
  }
  // A room with blocks in it has a frame, and no posts.
  if (drawing.count('#') + drawing.count('█') > 2) return undefined;

  const text = rows.slice(0, 9).join('');
  const [flat, upright] = [ACROSS.exec(text)?.[0] ?? '-', UPRIGHT.exec(text)?.[0] ?? '|'];
  const style = /[┌┏╔╭]/.test(rows[0][0]) ? boxStyleOf(text) : undefined;
  // An outer corner is often left blank or drawn as a stroke, so the second row of posts shows them best.
  const post = rows[down][across] ?? BLANK;
  return {
    id: 'posts',
    drawing,
    knowsWalls: true,
    hasCells: true,
    note: CELLS_NOTE,
    locate: (_, { x, y }) => ({ line: middleOf(y, down), column: middleOf(x, across) }),
    write: ({ width, height }, markAt) =>
      times(height, (y) => {
        const [top, bottom] = stretch(y, down);
        return times(bottom - top, (line) =>
          times(width, (x) => {
            const mark = markAt(x, y);
            const length = x % 2 === 0 ? 1 : across - 1;
            if (mark !== WALL) return centred(top + line === middleOf(y, down) ? mark : BLANK, length);
            if (y % 2 === 1) return upright;
            if (x % 2 === 1) return flat.repeat(length);
            if (style) return junction(style, markAt, x, y);
            return (x === 0 || x === width - 1) && post === BLANK ? rows[0][0] : post;
          }).join(''),
        );
      }).flat(),
  };
}

/** Gives undefined for half a wall. Of several marks a letter counts, since the others decorate it. */
function markOf(part: string): string | undefined {
  const marks = part.match(MARK);
  if (marks) return marks.find((mark) => /\p{L}/u.test(mark)) ?? marks[0];
  if (!STROKE.test(part)) return BLANK;
  return part.includes(BLANK) && !/^ +[-=─━═]+ +$/.test(part) ? undefined : WALL;
}

/** Returns a doubt if the top wall has evenly spaced posts, and the rows below do not keep to them. */
export function brokenPosts(block: Block): Doubt | undefined {
  const { rows } = block;
  const evenly = (row: string): RegExpExecArray | null =>
    /^([+o])([-= ]{2,7})\1(?:[-= ]{2,7}\1)+$/.exec(row.trimEnd().slice(0, 9999));
  const [edge] = [rows[0], rows[rows.length - 1]].filter(
    (row) => evenly(row) && pitchOf([row], /[+o]/g).pitch > 2,
  );
  if (edge === undefined) return undefined;
  const { pitch } = pitchOf([edge], /[+o]/g);
  const isOff = (row: string, y: number): boolean =>
    pitchOf([row], ON_POSTS).pitch % pitch !== 0 ||
    (y % 2 === 1 && ACROSS.test(row)) ||
    /[+o] +-|- +[+o]/.test(row);
  const row = rows.findIndex(isOff);
  return shapeDoubt(
    block,
    row === -1 ? rows.length - 1 : row,
    'The maze is drawn with evenly spaced posts, but this row does not keep to them.',
  );
}
