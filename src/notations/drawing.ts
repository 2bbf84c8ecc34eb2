// A maze as it is drawn: one mark on each square, with no meaning given to any mark yet.
import { createGrid, type Grid, type Size } from '../core/grid/grid';
import { checkSize } from '../core/limits';
import { UserError } from '../core/user-error';

export const BLANK = ' ';

const MAX_MARKS = 255;

export class Drawing {
  /** Each tile is an index into `marks`. Tile 0 is a square that a short row does not reach. */
  readonly grid: Grid;
  readonly marks: string[] = [''];
  /** How many squares have each mark. */
  readonly counts: Map<string, number> = new Map();
  private readonly tiles: Map<string, number> = new Map();

  /** @throws UserError if the size is past the limit. */
  constructor(size: Size) {
    checkSize(size);
    this.grid = createGrid(size, 0);
  }

  /** @throws UserError if there are more different marks than any maze has. */
  set(x: number, y: number, mark: string): void {
    let tile = this.tiles.get(mark);
    if (tile === undefined) {
      if (this.marks.length > MAX_MARKS)
        throw new UserError(`This is not a maze: its squares have more than ${MAX_MARKS} different marks.`);
      tile = this.marks.push(mark) - 1;
      this.tiles.set(mark, tile);
    }
    this.grid.tiles[y * this.grid.width + x] = tile;
    this.counts.set(mark, this.count(mark) + 1);
  }

  count(mark: string): number {
    return this.counts.get(mark) ?? 0;
  }

  markAt(square: number): string {
    return this.marks[this.grid.tiles[square]];
  }

  tileOf(mark: string): number {
    return this.marks.indexOf(mark);
  }
}

/** Lists the squares of the border, clockwise from the top left. */
export function* border({ width, height }: Size): Generator<number> {
  for (let x = 0; x < width; x++) yield x;
  for (let y = 1; y < height; y++) yield y * width + width - 1;
  if (width === 1 || height === 1) return;
  for (let x = width - 2; x >= 0; x--) yield (height - 1) * width + x;
  for (let y = height - 2; y > 0; y--) yield y * width;
}
