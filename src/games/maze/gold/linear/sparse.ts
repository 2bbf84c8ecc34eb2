// The rows or the columns of a sparse matrix, packed one after another.

/** Vector `v` has the entries from `starts[v]` up to `starts[v + 1]`. Entries with the same index add up. */
export interface SparseVectors {
  readonly length: number;
  readonly starts: Int32Array;
  readonly indices: Int32Array;
  readonly values: Float64Array;
}

export const NO_COLUMN = -1;

export class VectorList implements SparseVectors {
  length: number = 0;
  starts: Int32Array = new Int32Array(256);
  indices: Int32Array = new Int32Array(1024);
  values: Float64Array = new Float64Array(1024);
  entries: number = 0;

  /** Adds an entry to the vector that is being written. */
  add(index: number, value: number): void {
    if (this.entries === this.indices.length) this.reserve(2 * this.entries);
    this.indices[this.entries] = index;
    this.values[this.entries++] = value;
  }

  /** Ends the vector that is being written. */
  close(): void {
    if (++this.length === this.starts.length)
      this.starts = copied(this.starts, new Int32Array(2 * this.length));
    this.starts[this.length] = this.entries;
  }

  truncate(length: number): void {
    this.length = length;
    this.entries = this.starts[length];
  }

  sizeOf(vector: number): number {
    return this.starts[vector + 1] - this.starts[vector];
  }

  /** Becomes the `count` columns of a matrix that is given by its rows. */
  transpose(rows: SparseVectors, count: number): void {
    this.length = count;
    this.entries = rows.starts[rows.length];
    if (this.entries > this.indices.length) this.reserve(2 * this.entries);
    const starts = (this.starts = new Int32Array(count + 1));
    const { indices, values } = this;
    for (let at = 0; at < this.entries; at++) starts[rows.indices[at]]++;
    for (let column = 0; column < count; column++) starts[column + 1] += starts[column];
    for (let row = rows.length - 1; row >= 0; row--) {
      for (let at = rows.starts[row], end = rows.starts[row + 1]; at < end; at++) {
        const to = --starts[rows.indices[at]];
        indices[to] = row;
        values[to] = rows.values[at];
      }
    }
  }

  private reserve(entries: number): void {
    this.indices = copied(this.indices, new Int32Array(entries));
    this.values = copied(this.values, new Float64Array(entries));
  }
}

/** Adds a multiple of one sparse vector to a dense one. */
export function addScaled(
  target: Float64Array,
  { starts, indices, values }: SparseVectors,
  vector: number,
  scale: number,
): void {
  for (let at = starts[vector], end = starts[vector + 1]; at < end; at++)
    target[indices[at]] += scale * values[at];
}

function copied<T extends Int32Array | Float64Array>(from: T, to: T): T {
  to.set(from);
  return to;
}
