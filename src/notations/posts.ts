// Mazes drawn with thin walls between posts, such as '+--+' or 'o---o'. Each cell, wall and post becomes one square.
import type { Block } from './block';
import { BLANK, Drawing } from './drawing';

export const POST_WALL = '#';

const ACROSS = /[-─━═]/;
const UPRIGHT = /[|│┃║]/g;
const POST = /[+o.*\u250c-\u254b\u2552-\u257f]/g;
const WALL = /[-+|\u2500-\u257f]/;
const MARK = /[^-+|\u2500-\u257f\s]/;

/** Gives undefined if the block is not drawn in this way. */
export function readPosts(block: Block): Drawing | undefined {
  const pitch = pitchOf(block);
  if (!pitch) return undefined;
  const drawing = new Drawing({
    width: (2 * pitch.lastPost) / pitch.across + 1,
    height: (2 * (block.height - 1)) / pitch.down + 1,
  });
  for (let y = 0; y < drawing.grid.height; y++) {
    const [top, bottom] = stretch(y, pitch.down);
    const rows = Array.from({ length: bottom - top }, (_, index) => block.row(top + index));
    for (let x = 0; x < drawing.grid.width; x++) {
      const part = rows.map((row) => row.slice(...stretch(x, pitch.across))).join('');
      // Half a wall shows that these are not the posts' places. Each character is then a square.
      if (WALL.test(part) && part.includes(BLANK) && !MARK.test(part)) return undefined;
      const isPost = x % 2 === 0 && y % 2 === 0;
      drawing.set(x, y, isPost ? POST_WALL : (MARK.exec(part)?.[0] ?? (WALL.test(part) ? POST_WALL : BLANK)));
    }
  }
  return drawing;
}

/** Returns the characters that a square covers along one axis: those of a post, or those between two posts. */
function stretch(index: number, pitch: number): [start: number, end: number] {
  const post = (index >> 1) * pitch;
  return index % 2 === 0 ? [post, post + 1] : [post + 1, post + pitch];
}

/** Finds how far apart the posts stand. They must be at least two characters apart each way. */
function pitchOf(block: Block): { across: number; down: number; lastPost: number } | undefined {
  if (!ACROSS.test(block.row(0))) return undefined;
  let [across, down, lastPost, hasUprights] = [0, block.height - 1, 0, false];
  for (let y = 0; y < block.height; y++) {
    const row = block.row(y);
    const hasPosts = ACROSS.test(row) || row.includes('+');
    if (hasPosts) down = greatestDivisor(down, y);
    else hasUprights ||= row.search(UPRIGHT) !== -1;
    for (const { index } of row.matchAll(hasPosts ? POST : UPRIGHT)) {
      across = greatestDivisor(across, index);
      lastPost = Math.max(lastPost, index);
    }
  }
  return hasUprights && across >= 2 && down >= 2 ? { across, down, lastPost } : undefined;
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}
