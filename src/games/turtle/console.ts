// What the turtle's console prints beyond its moves.

import { COMPASS, formatPoint } from '../../core/grid/grid';
import { Alphabet } from '../../core/grid/rows';
import { sizeError } from '../../core/limits';
import { joinLines, splitLines } from '../../core/text/lines';
import { isOnBoard, type Minefield, squareOf, toGrid } from './field';
import type { Pose } from './rules';
import { Tile } from './tiles';

export const HELP = `Lead the turtle to the exit. Several moves may share a line: m,r,m
m            Move forward.
r            Turn right.
board        Print the board: * is a mine and E the exit.
status       Print the turtle's place and heading.
help         Print this help.
save <file>  Save settings that start where the turtle stands.
`;

export function statusText(pose: Pose): string {
  return `At ${formatPoint(pose)}, facing ${COMPASS[pose.heading]}.\n`;
}

/** Writes the board with North up. Columns are labelled by the last digit of x. */
export function boardText(field: Minefield, pose: Pose): string {
  const error = sizeError(field);
  if (error) return `${error}\n`;
  const grid = toGrid(field);
  if (isOnBoard(field, pose.x, pose.y)) grid.tiles[squareOf(field, pose)] = Tile.Turtle;
  const symbols = new Alphabet(
    [
      ['.', Tile.Floor],
      ['*', Tile.Mine],
      ['E', Tile.Goal],
      ['^>v<'[pose.heading], Tile.Turtle],
    ],
    Tile.Floor,
  );
  const margin = String(field.height - 1).length;
  const rows = splitLines(symbols.write(grid)).map(
    (row, index) => `${String(field.height - 1 - index).padStart(margin)} ${row}`,
  );
  return joinLines([...rows, ' '.repeat(margin + 1) + ''.padEnd(field.width, '0123456789')]);
}
