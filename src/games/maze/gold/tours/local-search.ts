// Simulated annealing for a rich tour. It proves nothing, but works on a board of any size.
//
// A move takes some stretches out of the tour near one place, puts piles from around there back in, and
// untangles the result. Steps are paid for in gold, at a price that rises while the tour is too long and
// falls while it is not. So the tour hovers at the limit, and steps drift to where they earn most.

import { Random } from '../../../../core/random';
import type { Task } from '../../../../core/task';
import type { BestRoute } from '../best-route';
import type { Stops } from './stops';
import { type Checkpoint, Tour } from './tour';

const MOVES_BETWEEN_PAUSES = 48;
/** The most stops that a move considers around its centre, and the most that it takes out in a row. */
const MAX_AROUND = 24;
const MAX_STRETCH = 10;
/** A pile is tried beside this many of its nearest stops on the tour. */
const PLACES = 5;
/** A step beyond the limit costs this many times the price. */
const OVERDRAFT = 2;
/** Temperatures, as shares of the price of an average leg. */
const [HOT, WARM, COLD] = [1, 0.3, 0.05];

export class LocalSearch {
  private price: number;
  /** The tour that a move works on. Two runs of annealing may be under way, so each sets it before a move. */
  private tour: Tour;
  private readonly random: Random = Random.fromSeed(1);
  private readonly loose: number[] = [];

  constructor(
    private readonly stops: Stops,
    private readonly best: BestRoute,
  ) {
    this.price = best.gold / best.route.length / 2;
    this.tour = new Tour(stops, [stops.start, stops.end]);
  }

  /** Anneals from the best route again and again, each time more slowly. It never returns. */
  *run(): Task<never> {
    for (let movesPerStop = 8; ; movesPerStop *= 1.5) {
      const { tour, legs } = yield* this.stops.tourOf(this.best.route);
      yield* this.anneal(new Tour(this.stops, tour, legs), movesPerStop * (tour.length + 8), HOT);
    }
  }

  /** Mends and improves a tour that may be too long. */
  *polish(order: readonly number[]): Task<void> {
    this.tour = new Tour(this.stops, order);
    for (const stop of order) this.untangle(stop);
    yield* this.anneal(this.tour, 2 * order.length, WARM);
  }

  /** The length that tours hover at. Once no route can be richer, it is just below that of the best. */
  private get limit(): number {
    return this.best.isProved ? this.best.shorter : this.stops.area.steps;
  }

  private *anneal(tour: Tour, moves: number, heat: number): Task<void> {
    const { stops, random, best } = this;
    for (let move = 0; move < moves;) {
      tour.forget();
      const order = tour.orderAt(tour.checkpoint);
      const averageLeg = Math.min(tour.steps, this.limit) / order.length;
      let record: Checkpoint | undefined = this.beats(tour, best.gold, best.route.length)
        ? tour.checkpoint
        : undefined;
      // Turning a tour into a route costs its whole length, so that is done only once in a batch.
      for (const last = Math.min(moves, move + 1000 + order.length + stops.count / 16); move < last; move++) {
        if (move % MOVES_BETWEEN_PAUSES === MOVES_BETWEEN_PAUSES - 1) yield;
        const centres = [this.centre(order)];
        if (random.percent(30)) centres.push(this.centre(order));
        for (const centre of stops.table.length > 0 ? [] : centres) yield* this.measureAround(centre);
        this.tour = tour;
        this.tryMove(centres, heat * (COLD / heat) ** (move / moves) * this.price * averageLeg);
        const drift = 1 + 0.2 / (order.length + 20);
        if (tour.steps > this.limit) this.price = Math.min(10, this.price * drift);
        else this.price = Math.max(0.01 / stops.area.steps, this.price / drift);
        if (this.beats(tour, record?.gold ?? best.gold, record?.steps ?? best.route.length))
          record = tour.checkpoint;
      }
      if (!record) continue;
      best.consider(yield* stops.routeOf(tour.orderAt(record)));
      yield best.report;
    }
  }

  private beats(tour: Tour, gold: number, steps: number): boolean {
    return (
      tour.steps <= this.stops.area.steps && (tour.gold > gold || (tour.gold === gold && tour.steps < steps))
    );
  }

  private centre(order: readonly number[]): number {
    const { random, stops } = this;
    return random.percent(20) && stops.table.length > 0
      ? random.below(stops.start)
      : order[random.below(order.length - 1)];
  }

  private *measureAround(centre: number): Task<void> {
    const { stops } = this;
    if (!stops.isMeasured(centre)) yield* stops.measure(centre);
    for (const stop of stops.near(centre)) if (!stops.isMeasured(stop)) yield* stops.measure(stop);
  }

  private tryMove(centres: readonly number[], temperature: number): void {
    const { tour, random, loose, stops } = this;
    const before = tour.checkpoint;
    loose.length = 0;
    for (const centre of centres) this.ruin(centre);
    for (let index = loose.length - 1; index > 0; index--) {
      const other = random.below(index + 1);
      const pile = loose[other];
      loose[other] = loose[index];
      loose[index] = pile;
    }
    // A cluster of piles can be worth a detour that none of them is worth alone, so some moves are bold at first.
    const boldness = random.percent(30) ? 1 + random.below(8) : 1;
    for (const pile of loose) if (!tour.has(pile)) this.insertIfWorth(pile, boldness * stops.gold[pile]);
    for (const pile of loose) if (tour.has(pile)) this.untangle(pile);
    for (const pile of loose) if (tour.has(pile)) this.removeUnlessWorth(pile);
    const gain = tour.gold - before.gold - this.cost(tour.steps) + this.cost(before.steps);
    if (gain < temperature * Math.log((1 + random.below(1000)) / 1000)) tour.backTo(before);
  }

  private cost(steps: number): number {
    return this.price * (steps + (OVERDRAFT - 1) * Math.max(0, steps - this.limit));
  }

  /** Takes out up to three stretches near a stop. Their piles, and others nearby that the tour lacks, become loose. */
  private ruin(centre: number): void {
    const { tour, random, loose, stops } = this;
    const near = stops.near(centre);
    const around = Math.min(near.length, random.between(2, MAX_AROUND));
    for (let rank = -1, stretches = random.below(4); rank < around; rank++) {
      let pile = rank < 0 ? centre : near[rank];
      if (pile >= stops.start) continue;
      if (!tour.has(pile)) loose.push(pile);
      else if (stretches-- > 0) {
        const isForward = random.percent(50);
        for (
          let left = 1 + random.below(1 + random.below(MAX_STRETCH));
          left > 0 && pile < stops.start;
          left--
        ) {
          const onward = isForward ? tour.next(pile) : tour.previous(pile);
          tour.remove(pile);
          loose.push(pile);
          pile = onward;
        }
      }
    }
  }

  private insertIfWorth(pile: number, worth: number): void {
    const { tour, stops } = this;
    const near = stops.near(pile);
    let place = -1;
    let least = stops.tooFar;
    for (let rank = 0, tried = 0; rank < near.length && tried < PLACES; rank++) {
      const stop = near[rank];
      if (!tour.has(stop)) continue;
      tried++;
      for (let side = 0; side < 2; side++) {
        if (stop === (side === 0 ? stops.end : stops.start)) continue;
        const after = side === 0 ? stop : tour.previous(stop);
        const detour = stops.distance(pile, after) + stops.distance(pile, tour.next(after)) - tour.leg(after);
        if (detour >= least) continue;
        least = detour;
        place = after;
      }
    }
    if (place !== -1 && this.cost(tour.steps + least) - this.cost(tour.steps) <= worth)
      tour.insert(pile, place);
  }

  private removeUnlessWorth(pile: number): void {
    const { tour, stops } = this;
    const after = tour.previous(pile);
    const detour = tour.leg(after) + tour.leg(pile) - stops.distance(after, tour.next(pile));
    if (this.cost(tour.steps) - this.cost(tour.steps - detour) > stops.gold[pile]) tour.remove(pile);
  }

  /** Makes a 2-opt move that gives a stop a nearer neighbour, if there is one that shortens the tour. */
  private untangle(stop: number): void {
    const { tour, stops } = this;
    const near = stops.near(stop);
    for (let side = 0; side < 2; side++) {
      const edge = side === 0 ? stops.end : stops.start;
      if (stop === edge) continue;
      const a = side === 0 ? stop : tour.previous(stop);
      for (let rank = 0; rank < near.length && stops.distance(stop, near[rank]) < tour.leg(a); rank++) {
        if (near[rank] === edge || !tour.has(near[rank])) continue;
        const b = side === 0 ? near[rank] : tour.previous(near[rank]);
        if (stops.distance(a, b) + stops.distance(tour.next(a), tour.next(b)) >= tour.leg(a) + tour.leg(b))
          continue;
        return tour.cross(a, b);
      }
    }
  }
}
