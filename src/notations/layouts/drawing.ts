// A maze as it is drawn: one mark on each square, with no meaning given to any mark yet.
import { createGrid, type Grid, type Size, squaresWith } from '../../core/grid/grid';
import { checkSize } from '../../core/limits';
import { quote } from '../../core/text/printable';
import { UserError } from '../../core/user-error';

export const BLANK = ' ';
/** The mark of a square that a short row does not reach. */
export const ABSENT = '';

const MAX_MARKS = 255;
/** Each mark has several counters, since adding to one again and again makes the processor wait. */
const LANES = 4;

export class Drawing {
  /** Each tile is an index into `marks`. */
  readonly grid: Grid;
  readonly marks: string[] = [ABSENT];
  private readonly tiles: Map<string, number> = new Map();
  private readonly counts: Int32Array = new Int32Array((MAX_MARKS + 1) * LANES);
  private readonly firstSquares: Map<string, number> = new Map();
  /** The tile of each character that has been met, and 0 for the others. */
  private known: Uint8Array = new Uint8Array(128);

  /** @throws UserError if the size is past the limit. */
  constructor(size: Size) {
    checkSize(size);
    this.grid = createGrid(size, 0);
  }

  /** The marks that squares have, from the commonest to the rarest. */
  get ranked(): string[] {
    return this.marks.slice(1).sort((a, b) => this.count(b) - this.count(a));
  }

  /** @throws UserError if there are more different marks than any maze has. */
  set(x: number, y: number, mark: string): void {
    const tile = this.tiles.get(mark) ?? this.add(mark, y * this.grid.width + x);
    this.grid.tiles[y * this.grid.width + x] = tile;
    this.counts[tile * LANES]++;
  }

  /** Sets a row that has one code unit for each square. This is `set` for the common case, and several times as fast. */
  setRow(y: number, row: string): void {
    const { width, tiles } = this.grid;
    const length = Math.min(width, row.length);
    for (let x = 0; x < length; x++) {
      x = copyKnown(row, x, length, this.known, tiles, y * width, this.counts);
      if (x === length) break;
      this.set(x, y, row[x].trim() || BLANK);
      const code = row.charCodeAt(x);
      if (code >= this.known.length)
        this.known = Uint8Array.from({ length: code + 1 }, (_, at) => this.known[at] ?? 0);
      this.known[code] = tiles[y * width + x];
    }
  }

  count(mark: string): number {
    const tile = this.tiles.get(mark);
    if (tile === undefined) return 0;
    let count = 0;
    for (let lane = 0; lane < LANES; lane++) count += this.counts[tile * LANES + lane];
    return count;
  }

  share(mark: string): number {
    return this.count(mark) / this.grid.tiles.length;
  }

  markAt(square: number): string {
    return this.marks[this.grid.tiles[square]];
  }

  /** Returns -1 for a mark that no square has. */
  firstSquareOf(mark: string): number {
    return this.firstSquares.get(mark) ?? -1;
  }

  squaresOf(mark: string): number[] {
    const count = this.count(mark);
    return count === 1 ? [this.firstSquareOf(mark)] : squaresWith(this.grid, this.marks.indexOf(mark), count);
  }

  /** Returns how many squares have a mark that passes a test. */
  countWhere(test: (mark: string) => boolean): number {
    const total = (marks: readonly string[]): number =>
      marks.reduce((sum, mark) => sum + this.count(mark), 0);
    return total(this.marks.filter(test)) + (test(ABSENT) ? this.grid.tiles.length - total(this.marks) : 0);
  }

  /** Returns a grid of the same size, with a game's tile for each mark. */
  toGrid(tileFor: (mark: string) => number): Grid {
    return { ...this.grid, tiles: translated(this.grid.tiles, Uint8Array.from(this.marks, tileFor)) };
  }

  private add(mark: string, square: number): number {
    if (this.marks.length > MAX_MARKS)
      throw new UserError(`This is not a maze: its squares have more than ${MAX_MARKS} different marks.`);
    this.tiles.set(mark, this.marks.length);
    this.firstSquares.set(mark, square);
    return this.marks.push(mark) - 1;
  }
}

/** Sets the squares of a row from `x` on, and returns the column of the first character that has no tile yet. */
function copyKnown(
  row: string,
  x: number,
  length: number,
  known: Uint8Array,
  tiles: Uint8Array,
  offset: number,
  counts: Int32Array,
): number {
  for (; x < length; x++) {
    const code = row.charCodeAt(x);
    const tile = code < known.length ? known[code] : 0;
    if (tile === 0) break;
    tiles[offset + x] = tile;
    counts[tile * LANES + (x & (LANES - 1))]++;
  }
  return x;
}

function translated(tiles: Uint8Array, table: Uint8Array): Uint8Array {
  const result = new Uint8Array(tiles.length);
  for (let square = 0; square < tiles.length; square++) result[square] = table[tiles[square]];
  return result;
}

export function nameMark(mark: string): string {
  return mark === BLANK ? 'a space' : quote(mark);
}
