// A micromouse `.num` file: a line for each cell, with x, y, and 1 or 0 for its north, east, south and west walls.
import { DIRECTIONS, type Point, type Size } from '../core/grid/grid';
import { Lines, type Position } from '../core/text/lines';
import { cellAt, CELLS_NOTE, cellsOf, gridOfCells, hasWallAt } from './cells';
import type { Doubt, Notation } from './notation';

const CELL = /^\s*(\d{1,4})\s+(\d{1,4})\s+([01])\s+([01])\s+([01])\s+([01])\s*$/;

interface Cell extends Point {
  readonly line: number;
  readonly walls: string;
}

export const micromouse: Notation = {
  id: 'micromouse',
  isExclusive: true,
  read(source) {
    if (
      typeof source !== 'string' ||
      !source
        .slice(0, 200)
        .split(/[\r\n]+/)
        .some((line) => CELL.test(line))
    )
      return [];
    const lines = new Lines(source);
    const { cells, size, stray } = readCells(lines);
    // Rows of 0 and 1 that happen to be six squares wide do not count through the cells of a board.
    const area = size.width * size.height;
    if (area < 6 || cells.size < 0.75 * Math.max(area, lines.lastFilled / 2)) return [];

    // The file counts y from the bottom.
    const cellOf = ({ x, y }: Point): Cell | undefined => cells.get(`${x} ${size.height - 1 - y}`);
    const placeOf = (cell: Point): Position => ({ line: cellOf(cell)?.line ?? 0, column: 0 });
    const { grid, quarrel } = gridOfCells(size, (cell, side) => cellOf(cell)?.walls[side] !== '0');
    const doubt = (cause: string, place: Position): Doubt[] => [{ about: 'shape', cause, place }];
    let unexplained: Doubt[] = [];
    if (stray !== undefined)
      unexplained = doubt('This line is not a new cell with its four walls.', { line: stray, column: 0 });
    else if (cells.size < area)
      unexplained = doubt(`Only ${cells.size} of the ${area} cells are listed.`, { line: 0, column: 0 });
    else if (quarrel)
      unexplained = doubt('This cell and its neighbour disagree about a wall.', placeOf(quarrel));

    const [first, second] = cells.values();
    const isByColumn = first.x === second.x;
    return [
      {
        id: 'micromouse',
        span: { start: 0, end: source.length },
        grid,
        ends: {},
        unit: 'cells',
        isBottomUp: true,
        notes: ['This is a micromouse maze, with its first row at the bottom.', CELLS_NOTE],
        unexplained,
        placeOf: (square) => placeOf(cellAt(grid, square)),
        write(maze) {
          const { width, height } = cellsOf(maze.grid);
          const lineOf = ({ x, y }: Point): number =>
            isByColumn ? x * height + height - 1 - y : (height - 1 - y) * width + x;
          const rows = new Array<string>(width * height);
          for (let y = 0; y < height; y++) {
            for (let x = 0; x < width; x++) {
              const walls = DIRECTIONS.map((side) => Number(hasWallAt(maze.grid, { x, y }, side)));
              rows[lineOf({ x, y })] = [x, height - 1 - y, ...walls].join(' ');
            }
          }
          return {
            source: rows.join(lines.lineBreak) + source.slice(lines.end(lines.lastFilled)),
            assumptions: [],
            placeOf: (square) => ({ line: lineOf(cellAt(maze.grid, square)), column: 0 }),
          };
        },
      },
    ];
  },
};

/** `stray` is the first line that is no cell, or that names a cell again. */
function readCells(lines: Lines): { cells: Map<string, Cell>; size: Size; stray?: number } {
  const cells = new Map<string, Cell>();
  let [width, height] = [0, 0];
  let stray: number | undefined;
  for (let line = lines.skipBlank(0); line < lines.count; line = lines.skipBlank(line + 1)) {
    const match = CELL.exec(lines.at(line));
    const [x, y] = [Number(match?.[1]), Number(match?.[2])];
    if (!match || cells.has(`${x} ${y}`)) {
      stray ??= line;
      continue;
    }
    cells.set(`${x} ${y}`, { x, y, line, walls: match.slice(3).join('') });
    [width, height] = [Math.max(width, x + 1), Math.max(height, y + 1)];
  }
  return { cells, size: { width, height }, stray };
}
