// Reads each square of a lattice from its pixels. A lattice is taken only if every square is plainly wall or floor.
import { createGrid, type Grid, type Point } from '../../core/grid/grid';
import { Tile } from '../../games/maze/tiles';
import { FULL, type Ink, isWall, TINTED } from './colours';
import type { Band, Lattice, Range } from './lattice';

export interface Squares {
  readonly grid: Grid;
  readonly columns: readonly Band[];
  readonly rows: readonly Band[];
  readonly style: 'squares' | 'thin walls';
  /** The lines that part all squares, if there are any: how wide they are, and a pixel of one. */
  readonly gridLine?: { readonly width: number; readonly pixel: number };
  /** For each floor square that shows another colour, a pixel of that colour. */
  readonly tints: ReadonlyMap<number, number>;
}

const UNCLEAR = 255;

/** Returns the squares, or else the middle pixel of one that is neither wall nor floor. */
export function readSquares(ink: Ink, { x, y }: Lattice): Squares | { unclear: Point } {
  const [columns, rows] = [x.bands, y.bands];
  const all = sample(ink, columns, rows);
  markHiddenWalls(ink, all);
  if (![columns, rows].every((bands) => bands.some(({ isThin }) => isThin)))
    return checked({ ...all, style: 'squares' });

  const [wideColumns, wideRows] = [columns, rows].map((bands) => bands.filter(({ isThin }) => !isThin));
  const cells = sample(ink, wideColumns, wideRows);
  const { tiles } = cells.grid;
  if (tiles.includes(Tile.Wall) && tiles.includes(Tile.Floor) && areLinesAlike(all)) {
    const [column, row] = [columns, rows].map((bands) => bands[bands[1].isThin ? 1 : 2] ?? bands[0]);
    const pixel = middleOf(row) * ink.width + middleOf(column);
    return checked({ ...cells, style: 'squares', gridLine: { width: column.width, pixel } });
  }
  if (tiles.includes(Tile.Wall)) return checked({ ...all, style: 'squares' });
  // Where thin walls meet, the pen leaves all kinds of corner. A post is a wall, as it is in a text.
  for (const [top, row] of rows.entries())
    for (const [left, column] of columns.entries()) {
      const square = top * columns.length + left;
      if (row.isThin && column.isThin) all.grid.tiles[square] = Tile.Wall;
    }
  return checked({ ...all, style: 'thin walls' });
}

type Sample = Omit<Squares, 'style'>;

function checked(squares: Squares): Squares | { unclear: Point } {
  const { grid, columns, rows } = squares;
  const square = grid.tiles.indexOf(UNCLEAR);
  if (square === -1) return squares;
  const [column, row] = [columns[square % grid.width], rows[Math.floor(square / grid.width)]];
  return { unclear: { x: middleOf(column), y: middleOf(row) } };
}

/** Thin bands are mere grid lines if they look the same between any two squares of floor. */
function areLinesAlike({ grid: { width, height, tiles }, columns, rows }: Sample): boolean {
  const seen = new Set<number>();
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      if (columns[x].isThin === rows[y].isThin || (columns[x].isThin && (x === 0 || x === width - 1)))
        continue;
      const [square, step] = [y * width + x, columns[x].isThin ? 1 : width];
      if (tiles[square - step] === Tile.Floor && tiles[square + step] === Tile.Floor) seen.add(tiles[square]);
    }
  return seen.size <= 1;
}

function sample(ink: Ink, columns: readonly Band[], rows: readonly Band[]): Sample {
  const grid = createGrid({ width: columns.length, height: rows.length }, UNCLEAR);
  const tints = new Map<number, number>();
  const [across, down] = [columns.map(coreOf), rows.map(coreOf)];
  for (let y = 0, square = 0; y < grid.height; y++)
    for (let x = 0; x < grid.width; x++, square++) {
      const { tile, tint } = readSquare(ink, across[x], down[y], columns[x].isThin || rows[y].isThin);
      grid.tiles[square] = tile;
      if (tint !== undefined) tints.set(square, tint);
    }
  return { grid, columns, rows, tints };
}

/** A wall may be thin enough to hide in the rims of two squares of floor. One of the two is then unclear. */
function markHiddenWalls({ levels, width }: Ink, { grid, columns, rows }: Sample): void {
  const [across, down] = [columns.map(coreOf), rows.map(coreOf)];
  const hasWall = (first: number, end: number, step: number): boolean => {
    for (let pixel = first; pixel < end; pixel += step) if (isWall(levels[pixel])) return true;
    return false;
  };
  const { tiles } = grid;
  for (let y = 0, square = 0; y < grid.height; y++)
    for (let x = 0; x < grid.width; x++, square++) {
      if (tiles[square] !== Tile.Floor) continue;
      const [line, column] = [middleOf(rows[y]) * width, middleOf(columns[x])];
      const isBarredLeft =
        x > 0 &&
        tiles[square - 1] === Tile.Floor &&
        hasWall(line + across[x - 1].end, line + across[x].start, 1);
      const isBarredAbove =
        tiles[square - grid.width] === Tile.Floor &&
        hasWall(down[y - 1].end * width + column, down[y].start * width + column, width);
      if (isBarredLeft || isBarredAbove) tiles[square] = UNCLEAR;
    }
}

/** A dot or a letter in the wall's colour may stand on floor, as long as it touches no side and so bars no way. */
function readSquare(ink: Ink, across: Range, down: Range, isThin: boolean): { tile: number; tint?: number } {
  const tinted: number[] = [];
  let [plain, walls, floorLevels, wallLevels, touchesSide] = [0, 0, 0, 0, false];
  for (let y = down.start; y < down.end; y++)
    for (let x = across.start; x < across.end; x++) {
      const level = ink.levels[y * ink.width + x];
      if (level === TINTED) {
        tinted.push(y * ink.width + x);
        continue;
      }
      plain++;
      if (!isWall(level)) {
        floorLevels += level;
        continue;
      }
      walls++;
      wallLevels += level;
      touchesSide ||= x === across.start || x === across.end - 1 || y === down.start || y === down.end - 1;
    }
  // A thin wall that was smoothed is pale. A whole square that is half way between the two colours is neither.
  if (walls > tinted.length && walls >= 0.9 * plain)
    return { tile: isThin || wallLevels >= 0.65 * FULL * walls ? Tile.Wall : UNCLEAR };
  if (touchesSide || floorLevels > 0.3 * FULL * (plain - walls)) return { tile: UNCLEAR };
  return { tile: Tile.Floor, tint: tinted.length > plain / 10 ? tinted[tinted.length >> 1] : undefined };
}

/** Leaves out the rim of a band, where its neighbours bleed into it. */
function coreOf({ start, end }: Band): Range {
  const rim = end - start < 3 ? 0 : 1 + Math.floor((end - start) / 12);
  return { start: start + rim, end: end - rim };
}

function middleOf({ start, end }: Range): number {
  return (start + end) >> 1;
}
