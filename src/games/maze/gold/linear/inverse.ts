// The inverse of a sparse square matrix, as a product of elementary matrices.
//
// An elementary matrix differs from the identity in one column. Gaussian elimination gives two for each
// column of the matrix, its parts of L and of U. Replacing a column later adds one more.

import { SLICE, type Task } from '../../../../core/task';
import { PivotOrder } from './pivot-order';
import { addScaled, NO_COLUMN, type SparseVectors, VectorList } from './sparse';

/** Anything smaller is taken for rounding noise. */
export const NOISE = 1e-11;

/** A pivot must be at least this share of the largest entry that could be chosen. */
const STABLE_SHARE = 0.05;
const MIN_PIVOT = 1e-7;

export class Inverse {
  /** Each vector is the column of one elementary matrix. Its first entry is the pivot. */
  private readonly factors: VectorList = new VectorList();
  private readonly upper: VectorList = new VectorList();

  /** The number of factors. Lowering it takes back the latest replacements. */
  get length(): number {
    return this.factors.length;
  }

  set length(length: number) {
    this.factors.truncate(length);
  }

  /**
   * Inverts the matrix that has a unit column for each row where `placed` is not NO_COLUMN, and the `chosen`
   * columns besides. Each chosen column is written into `placed` at its pivot row, or left out if it depends
   * on the others. A row that is then still free counts as having a unit column.
   */
  *factorise(columns: SparseVectors, rows: SparseVectors, chosen: number[], placed: Int32Array): Task<void> {
    const { factors, upper } = this;
    factors.truncate(0);
    upper.truncate(0);
    const order = new PivotOrder(columns, rows, chosen, placed);
    const dense = new Float64Array(placed.length);
    const filled = new Int32Array(placed.length);
    for (let column = order.next(), work = 0; column !== NO_COLUMN; column = order.next()) {
      addScaled(dense, columns, column, 1);
      const pivot = this.eliminate(dense, filled, placed, order.inRow);
      if (pivot !== -1) {
        placed[pivot] = column;
        order.take(pivot);
      }
      work += placed.length;
      if (work < 4 * SLICE) continue;
      work = 0;
      yield;
    }
    for (let factor = upper.length - 1; factor >= 0; factor--) {
      for (let at = upper.starts[factor]; at < upper.starts[factor + 1]; at++)
        factors.add(upper.indices[at], upper.values[at]);
      factors.close();
    }
  }

  /** Replaces the column at `row`. `solved` is the new column after `solve`. */
  replace(row: number, solved: Float64Array): void {
    const { factors } = this;
    factors.add(row, solved[row]);
    for (let other = 0; other < solved.length; other++)
      if (Math.abs(solved[other]) > NOISE && other !== row) factors.add(other, solved[other]);
    factors.close();
  }

  /** Multiplies a column by the inverse, in place. */
  solve(vector: Float64Array): void {
    const { starts, indices, values, length } = this.factors;
    for (let factor = 0; factor < length; factor++) {
      const first = starts[factor];
      if (Math.abs(vector[indices[first]]) < NOISE) continue;
      const amount = (vector[indices[first]] /= values[first]);
      for (let at = first + 1, end = starts[factor + 1]; at < end; at++)
        vector[indices[at]] -= amount * values[at];
    }
  }

  /** Multiplies a row by the inverse, in place. */
  solveRow(vector: Float64Array): void {
    const { starts, indices, values, length } = this.factors;
    for (let factor = length - 1; factor >= 0; factor--) {
      const first = starts[factor];
      let sum = vector[indices[first]];
      for (let at = first + 1, end = starts[factor + 1]; at < end; at++)
        sum -= vector[indices[at]] * values[at];
      vector[indices[first]] = sum / values[first];
    }
  }

  /** Adds a column's parts of L and U, and clears it. Returns its pivot row, or -1 if it depends on earlier columns. */
  private eliminate(column: Float64Array, filled: Int32Array, placed: Int32Array, inRow: Int32Array): number {
    const { factors, upper } = this;
    this.solve(column);
    let count = 0;
    let largest = 0;
    for (let row = 0; row < column.length; row++) {
      if (column[row] === 0) continue;
      filled[count++] = row;
      if (placed[row] === NO_COLUMN) largest = Math.max(largest, Math.abs(column[row]));
    }
    let pivot = -1;
    for (let at = 0; at < count && largest > MIN_PIVOT; at++) {
      const row = filled[at];
      if (placed[row] !== NO_COLUMN || Math.abs(column[row]) < STABLE_SHARE * largest) continue;
      if (pivot === -1 || inRow[row] < inRow[pivot]) pivot = row;
    }
    if (pivot !== -1) {
      factors.add(pivot, 1);
      upper.add(pivot, column[pivot]);
      for (let at = 0; at < count; at++) {
        const row = filled[at];
        if (row === pivot || Math.abs(column[row]) < NOISE) continue;
        if (placed[row] === NO_COLUMN) factors.add(row, column[row] / column[pivot]);
        else upper.add(row, column[row]);
      }
      factors.close();
      if (factors.sizeOf(factors.length - 1) === 1) factors.truncate(factors.length - 1);
      upper.close();
    }
    for (let at = 0; at < count; at++) column[filled[at]] = 0;
    return pivot;
  }
}
