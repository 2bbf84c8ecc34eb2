// Decides which marks of a drawing are walls.
import { list } from '../core/text/phrases';
import { quote } from '../core/text/printable';
import { UserError } from '../core/user-error';
import { BLANK, border, type Drawing } from './drawing';

/** These are walls wherever they are common. */
const SOLID = /^[#%\u2500-\u259f■⬛]$/u;
/** These are walls together, if a drawing has both of the lines. An `o` is a post if there is one for each corner. */
const LINES = ['-', '|', '+', 'o'];
/** The likeliest wall comes first. `*` is wall beside a space or a dot, and floor beside an `x`. */
const LIKELY_WALLS = ['1', 'X', 'x', 'W', 'w', '+', '&', '@', '=', '*'];
const LIKELY_FLOORS = [BLANK, '.', '0', 'O', 'o', '-', '_', '·', '⬜'];

const ADVICE = 'If it is a maze, name the wall with maze import --wall MARK.';

/** @throws UserError if the walls are in doubt, or if no square has the mark that the user named. */
export function findWalls(drawing: Drawing, named: string | undefined): string[] {
  const marks = [...drawing.counts.keys()].sort((a, b) => drawing.count(b) - drawing.count(a));
  if (named !== undefined) return namedWalls(marks, named);

  const share = (mark: string): number => drawing.count(mark) / drawing.grid.tiles.length;
  const common = marks.filter((mark, rank) => rank < 2 || share(mark) >= 0.1);
  const lines =
    marks.includes('-') && marks.includes('|')
      ? marks.filter((mark) => LINES.includes(mark) && (mark !== 'o' || drawing.count(mark) >= 4))
      : [];
  const blocks = marks.filter((mark) => SOLID.test(mark) && mark !== '░');
  // Within a frame of blocks, lines draw the passages. Among walls of lines, one block marks an end.
  const solid = blocks.some((mark) => frames(drawing, mark))
    ? blocks
    : [...blocks.filter((mark) => lines.length === 0 || mark !== '#' || drawing.count(mark) > 1), ...lines];
  const solidShare = solid.reduce((total, mark) => total + share(mark), 0);
  if (solidShare >= 0.1 || solid.some((mark) => common.includes(mark))) return solid;
  // Dots are usually floor, but beside nothing but spaces they can only be the walls.
  if (common.length === 2 && common.includes('.') && common.includes(BLANK) && solid.length === 0)
    return ['.'];

  const [wall, ...others] = common.toSorted((a, b) => wallRank(drawing, a) - wallRank(drawing, b));
  const isKnown = (mark: string): boolean =>
    /^\p{L}$/u.test(mark) || [...LIKELY_WALLS, ...LIKELY_FLOORS].includes(mark);
  const isClear =
    wallRank(drawing, wall) <= LIKELY_WALLS.length &&
    others.every(isKnown) &&
    common.reduce((total, mark) => total + share(mark), 0) >= 0.5;
  if (!isClear)
    throw new UserError(
      `No mark is clearly the wall: the commonest are ${list(common.map(nameMark))}. A list of edges or of bit masks cannot be read. ${ADVICE}`,
    );
  // Walls frame a maze. If another mark frames this one, it may have the usual marks the other way round.
  const frame = others.find((mark) => mark !== BLANK && mark !== '.' && frames(drawing, mark));
  if (frame && share(wall) >= 0.3)
    throw new UserError(
      `The wall is in doubt: ${nameMark(wall)} usually is one, but the border is drawn with ${nameMark(frame)}. ${ADVICE}`,
    );
  return [wall];
}

export function nameMark(mark: string): string {
  return mark === BLANK ? 'a space' : quote(mark);
}

/** The name is one mark, or several marks of one character each. */
function namedWalls(marks: readonly string[], named: string): string[] {
  const walls = marks.includes(named) ? [named] : [...named];
  if (walls.length > 0 && walls.every((wall) => marks.includes(wall))) return walls;
  throw new UserError(
    `No square is ${quote(named)}. Give --wall one of the marks, such as ${list(marks.slice(0, 3).map(nameMark), 'or')}.`,
  );
}

/** A lower rank is more like a wall. An unknown mark can be the wall only if it frames the drawing. */
function wallRank(drawing: Drawing, mark: string): number {
  if (LIKELY_WALLS.includes(mark)) return LIKELY_WALLS.indexOf(mark);
  const isFrame = !LIKELY_FLOORS.includes(mark) && !/\d/.test(mark) && frames(drawing, mark);
  return LIKELY_WALLS.length + (isFrame ? 0 : 1);
}

function frames(drawing: Drawing, mark: string): boolean {
  let [found, total] = [0, 0];
  for (const square of border(drawing.grid)) {
    total++;
    if (drawing.markAt(square) === mark) found++;
  }
  return found >= 0.75 * total;
}
