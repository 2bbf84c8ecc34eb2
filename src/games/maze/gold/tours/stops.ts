// A maze as stops and the distances between them. A route is then a tour: a list of stops from the start to the end.
//
// Where time and memory allow, every distance is measured. On larger boards each pile knows only its nearest
// neighbours, and finds them when it is first asked about.

import { descend } from '../../../../core/grid/distances';
import { IntList } from '../../../../core/int-list';
import type { Task } from '../../../../core/task';
import { pileOf } from '../../tiles';
import type { Area } from '../area';
import { Flood } from '../flood';
import { positionIn } from '../sorted';

/** With more piles, the table and the linear programs on it would be too large. */
const MAX_PILES = 1200;

const NEIGHBOURS = 32;
const NONE = new Int32Array(0);

/** The piles are the first stops, in the order of `area.piles`. Then come the start and the end. */
export class Stops {
  readonly start: number;
  readonly end: number;
  readonly count: number;
  readonly gold: Uint8Array;
  /** Stands for a distance that is not known, or that no winning route can walk. */
  readonly tooFar: number;
  /** The distance from `a` to `b` is at `a * count + b`. It is empty unless every distance is measured. */
  table: Int32Array = NONE;
  private readonly nearest: (Int32Array | undefined)[];
  private readonly nearestDistances: (Int32Array | undefined)[];
  private readonly flood: Flood;

  constructor(readonly area: Area) {
    this.start = area.piles.length;
    this.end = this.start + 1;
    this.count = this.start + 2;
    this.gold = new Uint8Array(this.count);
    for (let pile = 0; pile < this.start; pile++) this.gold[pile] = pileOf(area.grid.tiles[area.piles[pile]]);
    this.tooFar = area.steps + 1;
    this.nearest = new Array<Int32Array | undefined>(this.count);
    this.nearestDistances = new Array<Int32Array | undefined>(this.count);
    this.flood = new Flood(area);
  }

  /** Measures every distance if the piles times the squares are within `maxWork`, and says whether it did. */
  *measureAll(maxWork: number): Task<boolean> {
    const { area, count, start, end, tooFar } = this;
    if (start > MAX_PILES || start * area.squares > maxWork) return false;
    const table = new Int32Array(count * count).fill(tooFar);
    for (let from = 0; from <= start; from++) {
      const square = this.squareOf(from);
      table[from * count + end] = table[end * count + from] = area.toDestination[square];
      yield* this.flood.run(square, area.steps - area.fromStart[square], (pile, distance) => {
        const to = this.stopAt(pile);
        table[from * count + to] = table[to * count + from] = distance;
        return false;
      });
      if (count > 200) yield;
    }
    const keys = new Float64Array(count);
    for (let from = 0; from < count; from++) {
      let known = 0;
      for (let to = 0; to < count; to++)
        if (table[from * count + to] < tooFar) keys[known++] = table[from * count + to] * count + to;
      keys.subarray(0, known).sort();
      const nearest = (this.nearest[from] = new Int32Array(known));
      for (let rank = 0; rank < known; rank++) nearest[rank] = keys[rank] % count;
      if (from % 8 === 7) yield;
    }
    this.table = table;
    return true;
  }

  isMeasured(stop: number): boolean {
    return this.nearest[stop] !== undefined;
  }

  /** Finds the neighbours of one stop other than the end. */
  *measure(stop: number): Task<void> {
    const stops: number[] = [];
    const distances: number[] = [];
    yield* this.flood.run(this.squareOf(stop), Infinity, (pile, distance) => {
      stops.push(this.stopAt(pile));
      return distances.push(distance) === NEIGHBOURS;
    });
    this.nearest[stop] = new Int32Array(stops);
    this.nearestDistances[stop] = new Int32Array(distances);
  }

  /** Returns the known neighbours of a stop, nearest first. */
  near(stop: number): Int32Array {
    return this.nearest[stop] ?? NONE;
  }

  distance(a: number, b: number): number {
    return this.table.length > 0
      ? this.table[a * this.count + b]
      : this.lookUp(Math.min(a, b), Math.max(a, b));
  }

  /** Returns the steps of a tour that fits in the steps left. */
  *routeOf(tour: readonly number[]): Task<Int32Array> {
    const { area, flood } = this;
    const route = new IntList();
    let at = area.start;
    for (let index = 1; index < tour.length - 1; index++) {
      const pile = area.piles[tour[index]];
      yield* flood.run(at, area.steps - route.length, (square) => square === pile);
      flood.appendWay(route, pile);
      at = pile;
      if (index % 1024 === 0) yield;
    }
    route.append(descend(area.grid, area.toDestination, at));
    return route.view();
  }

  /** Returns the tour that a route makes, and the steps from each of its stops to the next. */
  *tourOf(route: ArrayLike<number>): Task<{ tour: number[]; legs: number[] }> {
    const { grid, start } = this.area;
    const offsets = [-grid.width, 1, grid.width, -1];
    const seen = new Uint8Array(this.count);
    const [tour, legs] = [[this.start], [0]];
    for (let step = 0, square = start; step < route.length; step++) {
      if (step % 4096 === 4095) yield;
      square += offsets[route[step]];
      legs[legs.length - 1]++;
      if (pileOf(grid.tiles[square]) === 0) continue;
      const stop = this.stopAt(square);
      if (seen[stop]) continue;
      seen[stop] = 1;
      tour.push(stop);
      legs.push(0);
    }
    tour.push(this.end);
    return { tour, legs };
  }

  private lookUp(low: number, high: number): number {
    if (high === this.end) return this.area.toDestination[this.squareOf(low)];
    if (high === this.start) return this.area.fromStart[this.squareOf(low)];
    return this.listed(low, high) ?? this.listed(high, low) ?? this.tooFar;
  }

  private listed(from: number, to: number): number | undefined {
    const nearest = this.near(from);
    for (let rank = 0; rank < nearest.length; rank++)
      if (nearest[rank] === to) return this.nearestDistances[from]?.[rank];
    return undefined;
  }

  private squareOf(stop: number): number {
    return stop === this.start ? this.area.start : this.area.piles[stop];
  }

  private stopAt(square: number): number {
    return positionIn(this.area.piles, square);
  }
}
