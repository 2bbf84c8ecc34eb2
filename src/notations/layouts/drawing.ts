// A maze as it is drawn: one mark on each square, with no meaning given to any mark yet.
import { createGrid, type Grid, type Size } from '../../core/grid/grid';
import { checkSize } from '../../core/limits';
import { quote } from '../../core/text/printable';
import { UserError } from '../../core/user-error';

export const BLANK = ' ';
/** The mark of a square that a short row does not reach. */
export const ABSENT = '';

const MAX_MARKS = 255;

export class Drawing {
  /** Each tile is an index into `marks`. */
  readonly grid: Grid;
  readonly marks: string[] = [ABSENT];
  private readonly tiles: Map<string, number> = new Map();
  private readonly counts: Int32Array = new Int32Array(MAX_MARKS + 1);
  /** The tile of each character of Latin-1 that has been met, and 0 for the others. */
  private readonly latin: Uint8Array = new Uint8Array(256);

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
    const tile = this.tiles.get(mark) ?? this.add(mark);
    this.grid.tiles[y * this.grid.width + x] = tile;
    this.counts[tile]++;
  }

  /** Sets a row that has one code unit for each square. This is `set` for the common case, and several times as fast. */
  setRow(y: number, row: string): void {
    const { latin, counts } = this;
    const { tiles, width } = this.grid;
    const length = Math.min(width, row.length);
    for (let x = 0, square = y * width; x < length; x++, square++) {
      const code = row.charCodeAt(x);
      let tile = code < 256 ? latin[code] : 0;
      if (tile === 0) {
        const mark = row[x].trim() || BLANK;
        tile = this.tiles.get(mark) ?? this.add(mark);
        if (code < 256) latin[code] = tile;
      }
      tiles[square] = tile;
      counts[tile]++;
    }
  }

  count(mark: string): number {
    const tile = this.tiles.get(mark);
    return tile === undefined ? 0 : this.counts[tile];
  }

  share(mark: string): number {
    return this.count(mark) / this.grid.tiles.length;
  }

  markAt(square: number): string {
    return this.marks[this.grid.tiles[square]];
  }

  /** Returns -1 for a mark that no square has. */
  tileOf(mark: string): number {
    return this.tiles.get(mark) ?? -1;
  }

  /** Returns a grid of the same size, with a game's tile for each mark. */
  toGrid(tileFor: (mark: string) => number): Grid {
    const table = Uint8Array.from(this.marks, tileFor);
    const { width, height, tiles: marks } = this.grid;
    const tiles = new Uint8Array(marks.length);
    for (let square = 0; square < marks.length; square++) tiles[square] = table[marks[square]];
    return { width, height, tiles };
  }

  private add(mark: string): number {
    if (this.marks.length > MAX_MARKS)
      throw new UserError(`This is not a maze: its squares have more than ${MAX_MARKS} different marks.`);
    this.tiles.set(mark, this.marks.length);
    return this.marks.push(mark) - 1;
  }
}

export function nameMark(mark: string): string {
  return mark === BLANK ? 'a space' : quote(mark);
}
