// Files with a line for each cell, which gives its place and its four walls.
import { DIRECTIONS, type Point, type Size } from '../core/grid/grid';
import { Lines, type Position } from '../core/text/lines';
import { cellAt, CELLS_NOTE, cellsOf, gridOfCells, hasWallAt } from './cells';
import type { Doubt, Notation, PlainMaze, Reading, Written } from './notation';

/** A cell counts from 0. It has a flag for each of its north, east, south and west walls. */
interface Cell extends Point {
  readonly walls: readonly boolean[];
}

interface Format {
  readonly id: string;
  readonly note: string;
  readonly isBottomUp: boolean;
  /** Matches the line that comes before the cells, if the format has one. */
  readonly heading?: RegExp;
  /** Matches the line of a cell, with a group for each of its six numbers. */
  readonly pattern: RegExp;
  parseCell(numbers: readonly number[]): Cell;
  makeCell(cell: Cell): string;
}

/** A `.num` file has x, y, and 1 for each wall. */
export const micromouse = cellList({
  id: 'micromouse',
  note: 'This is a micromouse maze, with its first row at the bottom.',
  isBottomUp: true,
  pattern: /^\s*(\d{1,4})\s+(\d{1,4})\s+([01])\s+([01])\s+([01])\s+([01])\s*$/,
  parseCell: ([x, y, ...walls]) => ({ x, y, walls: walls.map(Boolean) }),
  makeCell: ({ x, y, walls }) => [x, y, ...walls.map(Number)].join(' '),
});

/** The Python library pyamaze saves the row and the column from 1, and 1 for each side that is open. */
export const pyamaze = cellList({
  id: 'pyamaze',
  note: 'This is a pyamaze table.',
  isBottomUp: false,
  heading: /^\W*cell\W+E\W+W\W+N\W+S\W*$/i,
  pattern:
    /^"?\(([1-9]\d{0,3}), *([1-9]\d{0,3})\)[\s,;"]+([01])[\s,;"]+([01])[\s,;"]+([01])[\s,;"]+([01])[\s,;"]*$/,
  parseCell: ([row, column, east, west, north, south]) => ({
    x: column - 1,
    y: row - 1,
    walls: [north, east, south, west].map((isOpen) => !isOpen),
  }),
  makeCell: ({ x, y, walls: [north, east, south, west] }) =>
    [`"(${y + 1}, ${x + 1})"`, ...[east, west, north, south].map((isWall) => Number(!isWall))].join(),
});

function cellList(format: Format): Notation {
  return {
    id: format.id,
    isExclusive: true,
    read(source) {
      if (typeof source !== 'string') return [];
      const opening = source.slice(0, 200).split(/[\r\n]+/);
      const isFormat = opening.some((line) => (format.heading ?? format.pattern).test(line));
      return isFormat ? readList(new Lines(source), format) : [];
    },
  };
}

function readList(lines: Lines, format: Format): Reading[] {
  const { cells, size, stray } = readCells(lines, format);
  // Rows of 0 and 1 that happen to be six squares wide do not count through the cells of a board.
  const area = size.width * size.height;
  if (area < 6 || cells.size < 0.75 * Math.max(area, lines.lastFilled / 2)) return [];

  const cellOf = ({ x, y }: Point): ListedCell | undefined => cells.get(`${x} ${rowOf(y, size, format)}`);
  const placeOf = (cell: Point): Position => ({ line: cellOf(cell)?.line ?? 0, column: 0 });
  const { grid, quarrel } = gridOfCells(size, (cell, side) => cellOf(cell)?.walls[side] ?? true);
  const doubt = (cause: string, place: Position): Doubt[] => [{ about: 'shape', cause, place }];
  let unexplained: Doubt[] = [];
  if (stray !== undefined)
    unexplained = doubt('This line is not a new cell with its four walls.', { line: stray, column: 0 });
  else if (cells.size < area)
    unexplained = doubt(`Only ${cells.size} of the ${area} cells are listed.`, { line: 0, column: 0 });
  else if (quarrel)
    unexplained = doubt('This cell and its neighbour disagree about a wall.', placeOf(quarrel));

  const [first, second] = cells.values();
  return [
    {
      id: format.id,
      span: { start: 0, end: lines.text.length },
      grid,
      ends: {},
      unit: 'cells',
      isBottomUp: format.isBottomUp,
      notes: [format.note, CELLS_NOTE],
      unexplained,
      placeOf: (square) => placeOf(cellAt(grid, square)),
      write: (maze) =>
        writeList(maze, format, lines, { firstLine: first.line, isByColumn: first.x === second.x }),
    },
  ];
}

/** Turns a row from the top into the format's own, and back. */
function rowOf(y: number, { height }: Size, { isBottomUp }: Format): number {
  return isBottomUp ? height - 1 - y : y;
}

type ListedCell = Cell & { readonly line: number };

/** `stray` is the first line that is no cell, or that names a cell again. */
function readCells(
  lines: Lines,
  format: Format,
): { cells: Map<string, ListedCell>; size: Size; stray?: number } {
  const cells = new Map<string, ListedCell>();
  let [width, height] = [0, 0];
  let stray: number | undefined;
  for (let line = lines.skipBlank(0); line < lines.count; line = lines.skipBlank(line + 1)) {
    const text = lines.at(line);
    if (/^[\s,;]*$/.test(text) || (cells.size === 0 && format.heading?.test(text))) continue;
    const numbers = format.pattern.exec(text)?.slice(1).map(Number);
    const cell = numbers && format.parseCell(numbers);
    if (!cell || cells.has(`${cell.x} ${cell.y}`)) {
      stray ??= line;
      continue;
    }
    cells.set(`${cell.x} ${cell.y}`, { ...cell, line });
    [width, height] = [Math.max(width, cell.x + 1), Math.max(height, cell.y + 1)];
  }
  return { cells, size: { width, height }, stray };
}

/** Keeps what stands before and after the sample's cells, and their order. */
function writeList(
  { grid }: PlainMaze,
  format: Format,
  sample: Lines,
  { firstLine, isByColumn }: { firstLine: number; isByColumn: boolean },
): Written {
  const size = cellsOf(grid);
  const indexOf = ({ x, y }: Point): number =>
    isByColumn ? x * size.height + rowOf(y, size, format) : rowOf(y, size, format) * size.width + x;
  const rows = new Array<string>(size.width * size.height);
  for (let y = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++) {
      const walls = DIRECTIONS.map((side) => hasWallAt(grid, { x, y }, side));
      rows[indexOf({ x, y })] = format.makeCell({ x, y: rowOf(y, size, format), walls });
    }
  }
  const [before, after] = [
    sample.text.slice(0, sample.start(firstLine)),
    sample.text.slice(sample.end(sample.lastFilled)),
  ];
  return {
    source: before + rows.join(sample.lineBreak) + after,
    assumptions: [],
    placeOf: (square) => ({ line: firstLine + indexOf(cellAt(grid, square)), column: 0 }),
  };
}
