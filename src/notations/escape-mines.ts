// The file of the Escape Mines exercise: a line each for the size, the mines, the exit and the start, then lines of moves.
import type { Direction, Point, Size } from '../core/grid/grid';
import { joinLines, Lines } from '../core/text/lines';
import { nameCharacter } from '../core/text/printable';
import { UserError } from '../core/user-error';
import { turtle as game } from '../games/turtle';
import { flip, isOnBoard, PointSet, samePoint } from '../games/turtle/field';
import { writeSettings } from '../games/turtle/write';
import type { Imported } from './imported';

const PAIR = /^\s*(\d{1,9})[ \t,]+(\d{1,9})\s*$/;
const START = /^\s*(\d{1,9})[ \t,]+(\d{1,9})[ \t,]+([NESW])[a-z]*\s*$/i;
const MINE = /\b(\d+) ?, ?(\d+)/g;
const MOVES: Readonly<Record<string, string>> = { m: 'm', r: 'r', l: 'r,r,r' };

/**
 * Gives undefined if the text is not in this format.
 * @throws UserError if it is, but has a mistake.
 */
export function importEscapeMines(text: string): Imported | undefined {
  const lines = new Lines(text);
  const first = lines.skipBlank(0);
  const [size, exit, start] = [
    PAIR.exec(lines.at(first)),
    PAIR.exec(lines.at(first + 2)),
    START.exec(lines.at(first + 3)),
  ];
  if (!size || !exit || !start || /[^\d\s,]/.test(lines.at(first + 1))) return undefined;

  if (/\d/.test(lines.at(first + 1).replace(MINE, '')))
    throw new UserError(`Line ${first + 2}: Write each mine as two numbers with a comma, such as '1,3'.`);
  const board = { width: Number(size[1]), height: Number(size[2]) };
  const written = [start, exit, ...lines.at(first + 1).matchAll(MINE)].map((match) => ({
    x: Number(match[1]),
    y: Number(match[2]),
  }));
  const { points, axes } = chooseAxes(board, written);
  const [from, to, ...mines] = points.map((point) => flip(board, point));
  if (samePoint(from, to) || mines.some((mine) => samePoint(mine, from) || samePoint(mine, to)))
    throw new UserError('The start, the exit and the mines must be on different squares.');
  const heading = 'NESW'.indexOf(start[3].toUpperCase()) as Direction;
  return {
    game,
    text: writeSettings({ ...board, mines: new PointSet(mines), start: from, exit: to, heading }),
    moves: readMoves(lines, first + 4),
    missing: [],
    summary:
      `This is an Escape Mines file. Its size is taken as width and height, and each point as ${axes}, ` +
      'from 0 at the top left, with North up. The settings count y from the bottom. A left turn becomes three right turns.',
  };
}

/** The exercise does not say which number is the column. It is the first, unless only the other reading fits the board. */
function chooseAxes(board: Size, points: readonly Point[]): { points: readonly Point[]; axes: string } {
  const fits = (candidates: readonly Point[]): boolean =>
    candidates.every(({ x, y }) => isOnBoard(board, x, y));
  if (fits(points)) return { points, axes: 'column and row' };
  const swapped = points.map(({ x, y }) => ({ x: y, y: x }));
  if (fits(swapped)) return { points: swapped, axes: 'row and column' };
  throw new UserError(
    `A point is off the board of ${board.width} × ${board.height}, whichever way round it is read. Points count from 0.`,
  );
}

function readMoves(lines: Lines, first: number): string | undefined {
  const sequences: string[] = [];
  for (let line = lines.skipBlank(first); line < lines.count; line = lines.skipBlank(line + 1)) {
    const letters = lines.at(line).replace(/[\s,]/g, '');
    const stray = /[^lmr]/iu.exec(letters);
    if (stray)
      throw new UserError(`Line ${line + 1}: ${nameCharacter(stray[0])} is not a move. Use L, R or M.`);
    sequences.push(Array.from(letters.toLowerCase(), (letter) => MOVES[letter]).join(','));
  }
  return sequences.length > 0 ? joinLines(sequences) : undefined;
}
