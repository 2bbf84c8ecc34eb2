import { DX, DY, type Point } from '../../core/grid/grid';
import type { Actor, Effect } from '../../core/view';
import { mayAnimate } from './theme';

const STEP_MS = 90;
const BUMP_MS = 160;
const PICKUP_MS = 550;

/** An actor as it is drawn: between squares, and between headings. */
export interface Figure extends Point {
  readonly tile: number;
  readonly heading: number;
}

/** The short animations after a turn. A new turn cuts the last one short, so the picture never lags the game. */
export class Motion {
  private before: readonly Actor[] = [];
  private actors: readonly Actor[] = [];
  private effect: Effect | undefined;
  private started: number = -Infinity;

  jumpTo(actors: readonly Actor[]): void {
    this.before = this.actors = actors;
    this.effect = undefined;
  }

  moveTo(actors: readonly Actor[], effect: Effect | undefined): void {
    if (!effect && JSON.stringify(actors) === JSON.stringify(this.actors)) return;
    this.before = this.actors;
    this.actors = actors;
    this.effect = effect;
    // Starting a frame in means that the very first frame already shows the move.
    this.started = mayAnimate() ? performance.now() - 16 : -Infinity;
  }

  isOver(now: number): boolean {
    return now - this.started >= (!this.effect ? STEP_MS : this.effect.kind === 'bump' ? BUMP_MS : PICKUP_MS);
  }

  figures(now: number): Figure[] {
    const left = (1 - this.progress(now, STEP_MS)) ** 2;
    return this.actors.map(({ tile, x, y, heading = 0 }, index) => {
      const from = this.before.at(index);
      const stepped = from && Math.abs(from.x - x) + Math.abs(from.y - y) <= 1 ? from : { x, y, heading };
      const turn = (((((stepped.heading ?? 0) - heading) % 4) + 6) % 4) - 2;
      const figure = {
        tile,
        x: x + (stepped.x - x) * left,
        y: y + (stepped.y - y) * left,
        heading: heading + turn * left,
      };
      if (index > 0 || this.effect?.kind !== 'bump') return figure;
      const push = 0.22 * Math.sin(Math.PI * this.progress(now, BUMP_MS));
      return {
        ...figure,
        x: figure.x + DX[this.effect.direction] * push,
        y: figure.y + DY[this.effect.direction] * push,
      };
    });
  }

  /** The amount that floats up from a pickup, and how far along it is. */
  pickup(now: number): (Point & { amount: number; progress: number }) | undefined {
    if (this.effect?.kind !== 'pickup' || this.isOver(now)) return undefined;
    return {
      x: this.actors[0].x,
      y: this.actors[0].y,
      amount: this.effect.amount,
      progress: this.progress(now, PICKUP_MS),
    };
  }

  private progress(now: number, duration: number): number {
    return Math.min(1, (now - this.started) / duration);
  }
}
