// A tour as a linked list with a journal, so that making a change and taking it back cost the same on a tour of any length.

import { IntList } from '../../../../core/int-list';
import type { Stops } from './stops';

const ABSENT = -1;

/** The fields of each stop. The steps of its leg lead to the next stop. */
const [NEXT, PREVIOUS, LEG, FIELDS] = [0, 1, 2, 3];

/** A stretch with more stops than this is never reversed. */
const MAX_REVERSED = 500;

export interface Checkpoint {
  readonly changes: number;
  readonly gold: number;
  readonly steps: number;
}

export class Tour {
  gold: number = 0;
  steps: number = 0;
  private readonly cells: Int32Array;
  /** Pairs: a cell that was written, and what it held before. */
  private readonly journal: IntList = new IntList();

  constructor(
    private readonly stops: Stops,
    order: readonly number[],
    legs?: readonly number[],
  ) {
    this.cells = new Int32Array(FIELDS * stops.count).fill(ABSENT);
    for (let index = 1; index < order.length; index++) {
      const [from, to] = [order[index - 1], order[index]];
      this.cells[FIELDS * from + NEXT] = to;
      this.cells[FIELDS * to + PREVIOUS] = from;
      this.steps += this.cells[FIELDS * from + LEG] = legs?.[index - 1] ?? stops.distance(from, to);
      this.gold += stops.gold[to];
    }
  }

  has(stop: number): boolean {
    return this.next(stop) !== ABSENT || stop === this.stops.end;
  }

  next(stop: number): number {
    return this.cells[FIELDS * stop + NEXT];
  }

  previous(stop: number): number {
    return this.cells[FIELDS * stop + PREVIOUS];
  }

  leg(stop: number): number {
    return this.cells[FIELDS * stop + LEG];
  }

  insert(pile: number, after: number): void {
    const before = this.next(after);
    this.steps -= this.leg(after);
    this.link(after, pile, this.stops.distance(after, pile));
    this.link(pile, before, this.stops.distance(pile, before));
    this.gold += this.stops.gold[pile];
  }

  remove(pile: number): void {
    const after = this.previous(pile);
    const before = this.next(pile);
    const through = this.leg(after) + this.leg(pile);
    this.steps -= through;
    this.link(after, before, Math.min(through, this.stops.distance(after, before)));
    this.write(FIELDS * pile + NEXT, ABSENT);
    this.gold -= this.stops.gold[pile];
  }

  /** Joins two stops to each other, and their next stops too, by reversing what lies between. This is a 2-opt move. */
  cross(a: number, b: number): void {
    for (let walked = 0, afterA = a, afterB = b; walked < MAX_REVERSED; walked++) {
      if (afterA !== this.stops.end) afterA = this.next(afterA);
      if (afterB !== this.stops.end) afterB = this.next(afterB);
      if (afterA === b) return this.reverse(a, b);
      if (afterB === a) return this.reverse(b, a);
    }
  }

  get checkpoint(): Checkpoint {
    return { changes: this.journal.length, gold: this.gold, steps: this.steps };
  }

  backTo(checkpoint: Checkpoint): void {
    const { journal, cells } = this;
    while (journal.length > checkpoint.changes) {
      const value = journal.pop();
      cells[journal.pop()] = value;
    }
    this.gold = checkpoint.gold;
    this.steps = checkpoint.steps;
  }

  /** Returns the stops in order, as they were at a checkpoint. */
  orderAt(checkpoint: Checkpoint): number[] {
    const cells = this.cells.slice();
    const { items, length } = this.journal;
    for (let at = length - 2; at >= checkpoint.changes; at -= 2) cells[items[at]] = items[at + 1];
    const order: number[] = [];
    for (let stop = this.stops.start; stop !== ABSENT; stop = cells[FIELDS * stop + NEXT]) order.push(stop);
    return order;
  }

  /** Empties the journal, after which no earlier checkpoint is valid. */
  forget(): void {
    this.journal.length = 0;
  }

  private reverse(after: number, last: number): void {
    const first = this.next(after);
    const before = this.next(last);
    this.steps -= this.leg(after) + this.leg(last);
    for (let stop = first, onward = this.next(first), leg = this.leg(first); stop !== last;) {
      const turned = onward;
      const steps = leg;
      onward = this.next(turned);
      leg = this.leg(turned);
      this.steps -= steps;
      this.link(turned, stop, steps);
      stop = turned;
    }
    this.link(after, last, this.stops.distance(after, last));
    this.link(first, before, this.stops.distance(first, before));
  }

  private link(from: number, to: number, steps: number): void {
    this.write(FIELDS * from + NEXT, to);
    this.write(FIELDS * to + PREVIOUS, from);
    this.write(FIELDS * from + LEG, steps);
    this.steps += steps;
  }

  private write(cell: number, value: number): void {
    this.journal.push(cell);
    this.journal.push(this.cells[cell]);
    this.cells[cell] = value;
  }
}
