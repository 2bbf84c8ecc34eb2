// Minimum cuts in a fractional solution, by the augmenting paths of Edmonds and Karp. A leg carries as much as its value.

import { type Support, ZERO } from './support';

export class FlowNetwork {
  readonly isSink: Uint8Array;
  /** The flow along each leg, from its lower stop to its higher. */
  private readonly flow: Float64Array;
  /** For each stop, the leg by which it was reached, and the search that reached it. */
  private readonly via: Int32Array;
  private readonly reachedIn: Int32Array;
  private searches: number = 0;

  constructor(private readonly support: Support) {
    const { count, end } = support.variables.stops;
    this.isSink = new Uint8Array(count);
    this.isSink[end] = 1;
    this.flow = new Float64Array(support.values.length);
    this.via = new Int32Array(count);
    this.reachedIn = new Int32Array(count);
  }

  /** Returns the stops on the source's side of a minimum cut, if less than `needed` can flow to the sinks. */
  bottleneck(source: number, needed: number): number[] | undefined {
    const { flow, via } = this;
    const { from, to } = this.support.variables;
    flow.fill(0);
    for (let missing = needed; missing > ZERO;) {
      const reached = this.search(source);
      const sink = reached[reached.length - 1];
      if (!this.isSink[sink]) return reached;
      let amount = missing;
      for (let stop = sink; stop !== source; stop = from[via[stop]] + to[via[stop]] - stop)
        amount = Math.min(amount, this.room(via[stop], stop));
      for (let stop = sink; stop !== source; stop = from[via[stop]] + to[via[stop]] - stop)
        flow[via[stop]] += stop === to[via[stop]] ? amount : -amount;
      missing -= amount;
    }
    return undefined;
  }

  private room(leg: number, towards: number): number {
    const { values, variables } = this.support;
    return values[leg] + (towards === variables.to[leg] ? -this.flow[leg] : this.flow[leg]);
  }

  /** Returns the stops that more flow can reach, up to the first sink. */
  private search(source: number): number[] {
    const { via, reachedIn } = this;
    const { starts, legs, others } = this.support.variables;
    const reached = [source];
    reachedIn[source] = ++this.searches;
    for (let head = 0; head < reached.length; head++) {
      for (let at = starts[reached[head]]; at < starts[reached[head] + 1]; at++) {
        const stop = others[at];
        if (reachedIn[stop] === this.searches || this.room(legs[at], stop) < ZERO) continue;
        reachedIn[stop] = this.searches;
        via[stop] = legs[at];
        reached.push(stop);
        if (this.isSink[stop]) return reached;
      }
    }
    return reached;
  }
}
