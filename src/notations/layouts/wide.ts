// Squares that are two or three characters wide, so that they look square.
import { type Block, ranked, shapeDoubt } from '../wrappers/block';
import { BLANK } from './drawing';
import { type Cutter, times } from './layout';

/** So many walls cannot all begin and end in step by chance. Half as many will do if a wall runs down the left. */
const SURE_EDGES = 8;

export function wideSquares(block: Block): Cutter | undefined {
  return ofWidth(block, 3) ?? ofWidth(block, 2);
}

function ofWidth(block: Block, width: number): Cutter | undefined {
  const { rows } = block;
  const cut = (row: string): string[] =>
    times(Math.ceil(row.length / width), (x) => row.slice(x * width, (x + 1) * width));
  const [[wall] = ['']] = ranked(cut(rows[0].slice(0, 300)).filter((piece) => piece.trim().length === width));
  // Digits are data, and never doubled for the eye.
  if (wall === '' || /[\d.]/.test(wall)) return undefined;

  const isWhole = (piece: string): boolean => {
    if (piece === wall) return true;
    const marks = new Set(piece.replace(/[\s.]/g, ''));
    const isOneSign = marks.size < 2 || !/[\p{L}\d@&]/u.test(piece);
    return isOneSign && ![...marks].some((mark) => wall.includes(mark));
  };
  const broken: number[] = [];
  let edges = 0;
  for (const [y, row] of rows.entries()) {
    const pieces = cut(row);
    if (!pieces.every(isWhole) && broken.push(y) > 1) return undefined;
    if (broken.at(-1) !== y)
      edges += pieces.filter((piece, x) => x > 0 && (piece === wall) !== (pieces[x - 1] === wall)).length;
  }
  const isWalled = rows.filter((row) => row.startsWith(wall)).length >= rows.length - 1;
  if (edges < (isWalled && broken.length === 0 ? SURE_EDGES / 2 : SURE_EDGES)) return undefined;
  // A maze whose rows are repeated as well is drawn large, and looks square as it is.
  const wallsIn = (row: string): string =>
    cut(row)
      .map((piece) => Number(piece === wall))
      .join('');
  if (
    rows.length % width === 0 &&
    rows.every((row, y) => y % width === 0 || wallsIn(row) === wallsIn(rows[y - 1]))
  )
    return undefined;

  const amount = width === 2 ? 'two' : 'three';
  const cause = `The other rows have squares that are ${amount} characters wide, but this one does not.`;
  return {
    id: 'wide',
    note: `Each square is ${amount} characters wide.`,
    doubt: broken.length > 0 ? shapeDoubt(block, broken[0], cause) : undefined,
    glue: '',
    cut: (row) => cut(row).map((piece) => piece.padEnd(width)),
    markOf(piece) {
      if (piece === wall) return new Set(wall).size === 1 ? wall[0] : wall;
      return /[^\s.]/.exec(piece)?.[0] ?? (piece.includes('.') ? '.' : BLANK);
    },
  };
}
