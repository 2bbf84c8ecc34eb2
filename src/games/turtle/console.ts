// What the turtle's console prints beyond its moves.

import { COMPASS, formatPoint } from '../../core/grid/grid';
import { Alphabet } from '../../core/grid/rows';
import { sizeError } from '../../core/limits';
import { TextBuilder } from '../../core/text/builder';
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

export const TOO_MANY_MOVES =
  'Error: A line may hold at most 1 million moves. Split it into several lines.\n';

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
  const rows = symbols.write(grid);
  const text = new TextBuilder();
  for (let y = field.height - 1, at = 0; y >= 0; y--, at += field.width + 1)
    text.add(`${String(y).padStart(margin)} ${rows.slice(at, at + field.width + 1)}`);
  text.add(`${' '.repeat(margin + 1)}${''.padEnd(field.width, '0123456789')}\n`);
  return text.toString();
}
