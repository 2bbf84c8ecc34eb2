// The order in which Gaussian elimination takes the columns. To keep the factors sparse, a column that is alone
// in some row goes first, and else the one with the fewest entries left.

import { NO_COLUMN, type SparseVectors } from './sparse';

export class PivotOrder {
  /** For each row, its entries in columns that are still waiting. */
  readonly inRow: Int32Array;
  /** For each column, 0 if it is not waiting, else 1 more than its entries in free rows. */
  private readonly inColumn: Int32Array;
  private readonly lonelyRows: number[] = [];

  constructor(
    private readonly columns: SparseVectors,
    private readonly rows: SparseVectors,
    private readonly waiting: number[],
    private readonly placed: Int32Array,
  ) {
    this.inRow = new Int32Array(rows.length);
    this.inColumn = new Int32Array(columns.length);
    for (const column of waiting) {
      this.inColumn[column] = 1;
      for (let at = columns.starts[column]; at < columns.starts[column + 1]; at++) {
        if (placed[columns.indices[at]] !== NO_COLUMN) continue;
        this.inRow[columns.indices[at]]++;
        this.inColumn[column]++;
      }
    }
    for (let row = 0; row < rows.length; row++) if (this.inRow[row] === 1) this.lonelyRows.push(row);
  }

  next(): number {
    const { columns, inRow } = this;
    const column = this.lonely() ?? this.sparsest();
    if (column === NO_COLUMN) return column;
    this.inColumn[column] = 0;
    for (let at = columns.starts[column]; at < columns.starts[column + 1]; at++)
      if (--inRow[columns.indices[at]] === 1) this.lonelyRows.push(columns.indices[at]);
    return column;
  }

  take(row: number): void {
    const { rows, inColumn } = this;
    for (let at = rows.starts[row]; at < rows.starts[row + 1]; at++)
      if (inColumn[rows.indices[at]] > 1) inColumn[rows.indices[at]]--;
  }

  private lonely(): number | undefined {
    const { rows, lonelyRows } = this;
    for (let row = lonelyRows.pop(); row !== undefined; row = lonelyRows.pop()) {
      if (this.placed[row] !== NO_COLUMN) continue;
      for (let at = rows.starts[row]; at < rows.starts[row + 1]; at++)
        if (this.inColumn[rows.indices[at]] > 0) return rows.indices[at];
    }
    return undefined;
  }

  private sparsest(): number {
    const { waiting, inColumn } = this;
    let best = NO_COLUMN;
    for (let at = waiting.length - 1, fewest = Infinity; at >= 0 && fewest > 2; at--) {
      const column = waiting[at];
      if (inColumn[column] === 0) {
        waiting[at] = waiting[waiting.length - 1];
        waiting.pop();
      } else if (inColumn[column] < fewest) {
        best = column;
        fewest = inColumn[column];
      }
    }
    return best;
  }
}
