// The dual simplex method, with steepest-edge pricing and a ratio test that flips bounds.
//
// Every variable has two finite bounds, so any basis is a valid start: each variable outside it sits at
// the bound that its reduced profit favours. The objective then only falls, and is at all times an upper
// bound on the optimum, apart from rounding.

import type { Task } from '../../../../core/task';
import { Inverse, NOISE } from './inverse';
import { addScaled, NO_COLUMN, type SparseVectors, VectorList } from './sparse';

/** Maximises `profits · x` subject to `rows · x = limits`. The last variables are the slacks, one for each row, in order. */
export interface LinearProgram {
  readonly rows: SparseVectors;
  readonly limits: Float64Array;
  readonly profits: Float64Array;
  readonly lower: Float64Array;
  readonly upper: Float64Array;
  /** For each variable, 0 if it is outside the basis, and else its steepest-edge weight, or 1 as a guess. Solving updates it. */
  readonly basis: Float64Array;
}

/** `cut-off` means that the objective fell below the cutoff. That includes a program with no solution. */
export type SimplexStatus = 'optimal' | 'cut-off' | 'unfinished';

const FEASIBLE = 1e-7;
const DUAL_FEASIBLE = 1e-8;
const MIN_PIVOT = 1e-7;
const PIVOTS_BETWEEN_REFRESHES = 40;
/** About this many matrix entries are read between two pauses. */
const WORK_BETWEEN_PAUSES = 40_000;

/** Memory that one program after another can use. */
export class Workspace {
  readonly columns: VectorList = new VectorList();
  readonly inverse: Inverse = new Inverse();
}

export class Simplex {
  objective: number = 0;
  readonly values: Float64Array;
  private readonly reduced: Float64Array;
  /** The way each variable can move: 1 from its lower bound, -1 from its upper, and 0 if it is fixed or basic. */
  private readonly moves: Float64Array;
  /** The basic variable of each row. */
  private readonly basic: Int32Array;
  private readonly columns: VectorList;
  private readonly inverse: Inverse;
  private readonly firstSlack: number;
  private readonly inverseRow: Float64Array;
  private readonly pivotRow: Float64Array;
  private readonly pivotColumn: Float64Array;
  private readonly candidates: Int32Array;
  /** The pivots since the last refresh, and the work since the last pause. */
  private pivots: number = 0;
  private work: number = 0;

  constructor(
    private readonly program: LinearProgram,
    { columns, inverse }: Workspace,
  ) {
    const [height, width] = [program.rows.length, program.profits.length];
    columns.transpose(program.rows, width);
    this.columns = columns;
    this.inverse = inverse;
    this.firstSlack = width - height;
    this.values = new Float64Array(width);
    this.reduced = new Float64Array(width);
    this.moves = new Float64Array(width);
    this.pivotRow = new Float64Array(width);
    this.candidates = new Int32Array(width);
    this.basic = new Int32Array(height);
    this.inverseRow = new Float64Array(height);
    this.pivotColumn = new Float64Array(height);
  }

  /** The price of each row. */
  get duals(): Float64Array {
    return this.reduced.slice(this.firstSlack).map((reduced) => -reduced);
  }

  *solve(cutoff: number): Task<SimplexStatus> {
    // Rounding could make the method go in circles, so its pivots are limited.
    for (let left = 100 + 20 * this.basic.length; left > 0; left -= PIVOTS_BETWEEN_REFRESHES) {
      yield* this.refresh();
      const status = yield* this.steps(PIVOTS_BETWEEN_REFRESHES, cutoff);
      if (status !== 'unfinished') return status;
    }
    return 'unfinished';
  }

  /** Returns the objective, or at least the cutoff, after fixing a basic variable and making a few pivots. It then takes all that back. */
  *probe(variable: number, value: number, cutoff: number, pivots: number): Task<number> {
    if (this.pivots > 0) yield* this.refresh();
    const { lower, upper, basis } = this.program;
    const state = [this.values, this.reduced, this.moves, this.basic, basis];
    const saved = state.map((array) => array.slice());
    const before = { objective: this.objective, factors: this.inverse.length };
    const bounds = [lower[variable], upper[variable]];
    lower[variable] = upper[variable] = value;
    yield* this.steps(pivots, cutoff);
    const objective = Math.max(cutoff, this.objective);
    state.forEach((array, index) => array.set(saved[index]));
    [lower[variable], upper[variable]] = bounds;
    this.objective = before.objective;
    this.inverse.length = before.factors;
    this.pivots = 0;
    return objective;
  }

  private *steps(count: number, cutoff: number): Task<SimplexStatus> {
    for (let left = count; left > 0; left--) {
      const status = this.step(cutoff);
      if (status !== 'unfinished') return status;
      this.work += this.columns.entries + this.values.length;
      if (this.work < WORK_BETWEEN_PAUSES) continue;
      this.work = 0;
      yield;
    }
    return 'unfinished';
  }

  /** Inverts the basis anew, which clears the rounding that pivots have gathered. */
  private *refresh(): Task<void> {
    const { basic, firstSlack } = this;
    const { rows, basis } = this.program;
    const chosen: number[] = [];
    for (let variable = 0; variable < firstSlack; variable++) if (basis[variable] > 0) chosen.push(variable);
    for (let row = 0; row < basic.length; row++)
      basic[row] = basis[firstSlack + row] > 0 ? firstSlack + row : NO_COLUMN;
    yield* this.inverse.factorise(this.columns, rows, chosen, basic);
    this.recompute();
    yield;
  }

  /** Computes the prices, the values and the objective from the basis. */
  private recompute(): void {
    const { basic, firstSlack, values, reduced, moves, inverseRow: duals, pivotColumn: rest } = this;
    const { rows, limits, profits, lower, upper, basis } = this.program;
    for (let row = 0; row < basic.length; row++) {
      if (basic[row] === NO_COLUMN) basic[row] = firstSlack + row;
      rest[row] = basis[basic[row]] || 1;
      duals[row] = profits[basic[row]];
    }
    basis.fill(0);
    for (let row = 0; row < basic.length; row++) basis[basic[row]] = rest[row];

    this.inverse.solveRow(duals);
    reduced.set(profits);
    for (let row = 0; row < basic.length; row++)
      if (duals[row] !== 0) addScaled(reduced, rows, row, -duals[row]);
    rest.set(limits);
    for (let variable = 0; variable < values.length; variable++) {
      const isHigh = reduced[variable] > (moves[variable] < 0 ? -10 : 10) * DUAL_FEASIBLE;
      moves[variable] = basis[variable] > 0 || lower[variable] === upper[variable] ? 0 : isHigh ? -1 : 1;
      if (basis[variable] > 0) continue;
      values[variable] = isHigh ? upper[variable] : lower[variable];
      if (values[variable] !== 0) addScaled(rest, this.columns, variable, -values[variable]);
    }
    this.inverse.solve(rest);
    for (let row = 0; row < basic.length; row++) values[basic[row]] = rest[row];
    let objective = 0;
    for (let variable = 0; variable < firstSlack; variable++)
      objective += profits[variable] * values[variable];
    this.objective = objective;
    this.pivots = 0;
  }

  private step(cutoff: number): SimplexStatus {
    if (this.objective < cutoff) return 'cut-off';
    const row = this.leavingRow();
    if (row === -1) return 'optimal';
    const { inverseRow, pivotRow, values } = this;
    const { rows, lower, upper } = this.program;
    const leaving = this.basic[row];
    const target = values[leaving] < lower[leaving] ? lower[leaving] : upper[leaving];
    const shortfall = target - values[leaving];
    inverseRow.fill(0);
    inverseRow[row] = 1;
    this.inverse.solveRow(inverseRow);
    pivotRow.fill(0);
    for (let other = 0; other < inverseRow.length; other++)
      if (Math.abs(inverseRow[other]) > NOISE) addScaled(pivotRow, rows, other, inverseRow[other]);

    const entering = this.enteringVariable(shortfall);
    if (entering === NO_COLUMN) {
      // Nothing limits the prices in this direction, so they go far enough to show it.
      const left = Math.max(FEASIBLE, Math.abs(target - values[leaving]));
      const sign = Math.sign(shortfall);
      this.movePrices(sign * (this.farthestRatio(sign) + Math.max(0, this.objective - cutoff + 1) / left));
      this.objective = cutoff - 1;
      return 'cut-off';
    }
    this.pivot(row, entering, target);
    return 'unfinished';
  }

  /** Returns the row whose variable is farthest out of its bounds for its weight, or -1. */
  private leavingRow(): number {
    const { basic, values } = this;
    const { lower, upper, basis } = this.program;
    let best = -1;
    for (let row = 0, most = 0; row < basic.length; row++) {
      const variable = basic[row];
      const excess = Math.max(lower[variable] - values[variable], values[variable] - upper[variable]);
      if (excess <= FEASIBLE || excess * excess <= most * basis[variable]) continue;
      most = (excess * excess) / basis[variable];
      best = row;
    }
    return best;
  }

  /**
   * Takes the variables that can make up the shortfall, cheapest first. One that is not enough goes to its
   * other bound, and the first that is enough is returned. Among ties, the largest pivot is the most stable.
   */
  private enteringVariable(shortfall: number): number {
    const { pivotRow, moves, reduced, candidates, values, pivotColumn: change } = this;
    const { lower, upper } = this.program;
    const sign = Math.sign(shortfall);
    let count = 0;
    for (let variable = 0; variable < moves.length; variable++)
      if (sign * pivotRow[variable] * moves[variable] < -MIN_PIVOT) candidates[count++] = variable;

    let entering = NO_COLUMN;
    let flipped = 0;
    for (let missing = Math.abs(shortfall); flipped < count;) {
      let reach = Infinity;
      for (let at = flipped; at < count; at++) {
        const variable = candidates[at];
        reach = Math.min(reach, (Math.abs(reduced[variable]) + DUAL_FEASIBLE) / Math.abs(pivotRow[variable]));
      }
      let tied = flipped;
      let largest = NO_COLUMN;
      for (let at = flipped; at < count; at++) {
        const variable = candidates[at];
        const size = Math.abs(pivotRow[variable]);
        if (Math.abs(reduced[variable]) > reach * size) continue;
        candidates[at] = candidates[tied];
        candidates[tied++] = variable;
        missing -= size * (upper[variable] - lower[variable]);
        if (largest === NO_COLUMN || size > Math.abs(pivotRow[largest])) largest = variable;
      }
      if (!(missing > FEASIBLE)) {
        entering = largest;
        break;
      }
      flipped = tied;
    }
    if (flipped === 0) return entering;

    change.fill(0);
    for (let at = 0; at < flipped; at++) {
      const variable = candidates[at];
      const distance = moves[variable] * (upper[variable] - lower[variable]);
      addScaled(change, this.columns, variable, distance);
      values[variable] += distance;
      moves[variable] = -moves[variable];
      this.objective += distance * reduced[variable];
    }
    this.inverse.solve(change);
    for (let row = 0; row < change.length; row++) values[this.basic[row]] -= change[row];
    return entering;
  }

  /** Returns how far the prices must move until every flipped variable is at the bound that it favours. */
  private farthestRatio(sign: number): number {
    const { pivotRow, moves, reduced } = this;
    let farthest = 0;
    for (let variable = 0; variable < moves.length; variable++) {
      if (moves[variable] === 0 || Math.abs(pivotRow[variable]) <= MIN_PIVOT) continue;
      farthest = Math.max(farthest, (sign * reduced[variable]) / pivotRow[variable]);
    }
    return farthest;
  }

  private movePrices(amount: number): void {
    const { reduced, pivotRow } = this;
    for (let variable = 0; variable < reduced.length; variable++)
      reduced[variable] -= amount * pivotRow[variable];
  }

  private pivot(row: number, entering: number, target: number): void {
    const { basic, values, inverseRow, pivotColumn: column } = this;
    const { lower, upper, basis } = this.program;
    const leaving = basic[row];
    column.fill(0);
    addScaled(column, this.columns, entering, 1);
    this.inverse.solve(column);
    let weight = 0;
    for (let other = 0; other < basic.length; other++) weight += inverseRow[other] * inverseRow[other];
    this.inverse.solve(inverseRow);

    const distance = (values[leaving] - target) / column[row];
    for (let other = 0; other < basic.length; other++) {
      if (column[other] === 0) continue;
      const variable = basic[other];
      const ratio = column[other] / column[row];
      values[variable] -= distance * column[other];
      basis[variable] = Math.max(1e-4, basis[variable] + ratio * (ratio * weight - 2 * inverseRow[other]));
    }
    values[entering] += distance;
    values[leaving] = target;
    this.objective += distance * this.reduced[entering];
    this.movePrices(this.reduced[entering] / this.pivotRow[entering]);
    basis[leaving] = 0;
    basis[entering] = Math.max(1e-4, weight / column[row] ** 2);
    this.moves[entering] = 0;
    this.moves[leaving] = lower[leaving] === upper[leaving] ? 0 : target === lower[leaving] ? 1 : -1;
    basic[row] = entering;
    this.inverse.replace(row, column);
    this.pivots++;
  }
}
