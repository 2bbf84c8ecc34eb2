import type { Rows } from '../../core/grid/rows';

/** A change to one row: `removed` characters from `at` on give way to `text`, which has at most one. */
export interface Splice {
  readonly at: number;
  readonly removed: number;
  readonly text: string;
}

/** How many rows above and below are studied. */
const REACH = 12;
/** What a gap costs in a top or bottom row whose opposite row is all wall. */
const GAP_COST = 10;
const OPEN = 0;
const WALL = 1;
const OUTSIDE = 2;

/** Learns how walls lie in the rows near row `y`, so as to say how unusual a version of that row would be. */
export class WallPattern {
  /** How often each block of 2×2 squares occurs. */
  private readonly blocks: Float64Array = new Float64Array(3 ** 4).fill(0.5);
  /** For each column, the walls in every second row. The posts of a carved maze repeat like that. */
  private readonly walls: Int32Array;
  private alternateRows: number = 0;
  private readonly gapCost: number;
  private readonly above: string | undefined;
  private readonly below: string | undefined;

  constructor(
    { lines, lineOf, height }: Rows,
    y: number,
    private readonly width: number,
  ) {
    const rowAt = (index: number): string | undefined =>
      index >= 0 && index < height ? lines.at(lineOf[index]) : undefined;
    this.above = rowAt(y - 1);
    this.below = rowAt(y + 1);
    const isEdge = y === 0 || y === height - 1;
    this.gapCost = isEdge && /^#+$/.test(lines.at(lineOf[height - 1 - y])) ? GAP_COST : 0;
    this.walls = new Int32Array(width);
    for (let other = Math.max(-1, y - REACH); other < Math.min(height, y + REACH); other++) {
      if (other === y) continue;
      const [upper, lower] = [rowAt(other), rowAt(other + 1)];
      for (let x = 0; x <= width && other + 1 !== y; x++) {
        const [top, bottom] = [this.pairAt(upper, x), this.pairAt(lower, x)];
        this.blocks[top * 9 + bottom]++;
        this.blocks[bottom * 9 + top]++;
      }
      if (upper === undefined || (y - other) % 2 !== 0) continue;
      this.alternateRows++;
      for (let x = 0; x < width; x++) this.walls[x] += this.kindAt(upper, x);
    }
  }

  /** Returns a function that gives the cost of a splice that brings `row` to the width, in constant time. */
  costsFor(row: string): (splice: Splice) => number {
    const { width } = this;
    const excess = row.length - width;
    const unmoved = (x: number): number => this.kindAt(row, x);
    const moved = (x: number): number => this.kindAt(row, x, excess);
    const before = new Float64Array(width + 2);
    const after = new Float64Array(width + 3);
    for (let x = 0; x <= width; x++) before[x + 1] = before[x] + this.cost(x, unmoved(x - 1), unmoved(x));
    for (let x = width; x >= 0; x--) after[x] = after[x + 1] + this.cost(x, moved(x - 1), moved(x));
    return ({ at, text }) => {
      if (text === '') return before[at] + this.cost(at, unmoved(at - 1), moved(at)) + after[at + 1];
      const kind = text === '#' ? WALL : OPEN;
      const seams = this.cost(at, unmoved(at - 1), kind) + this.cost(at + 1, kind, moved(at + 1));
      return before[at] + seams + after[at + 2];
    };
  }

  /** Says how unusual it is for column `x` to hold this kind of square, with that kind on its left. */
  private cost(x: number, left: number, kind: number): number {
    const pair = left * 3 + kind;
    const blocks =
      this.blocks[this.pairAt(this.above, x) * 9 + pair] * this.blocks[pair * 9 + this.pairAt(this.below, x)];
    if (kind === OUTSIDE) return -Math.log(blocks) / 2;
    const alike = kind === WALL ? this.walls[x] : this.alternateRows - this.walls[x];
    return -Math.log(blocks) / 2 - Math.log(alike + 0.5) + (kind === OPEN ? this.gapCost : 0);
  }

  private pairAt(row: string | undefined, x: number): number {
    return this.kindAt(row, x - 1) * 3 + this.kindAt(row, x);
  }

  private kindAt(row: string | undefined, x: number, offset: number = 0): number {
    if (row === undefined || x < 0 || x >= this.width) return OUTSIDE;
    return row[x + offset] === '#' ? WALL : OPEN;
  }
}
