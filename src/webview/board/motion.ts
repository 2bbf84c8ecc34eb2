import { DX, DY, type Point } from '../../core/grid/grid';
import type { Actor, Effect } from '../../core/view';

/** How long each animation lasts, in milliseconds. */
const DURATION = { step: 90, bump: 160, gain: 550 };
const FRAME_MS = 16;
/** How far the player leans into what it bumps, in squares. */
const BUMP_DEPTH = 0.22;

/** An actor as it is drawn. It may be between two squares, or between two headings. */
export interface Figure extends Point {
  readonly tile: number;
  readonly heading: number;
}

/** An amount that floats up from a square. Its progress runs from 0 to 1. */
export interface Gain extends Point {
  readonly amount: number;
  readonly progress: number;
}

/** Plays the short animations after a turn. A new turn cuts the last one short, so the picture never lags the game. */
export class Motion {
  private before: readonly Actor[] = [];
  private actors: readonly Actor[] = [];
  private effect: Effect | undefined;
  private started: number = -Infinity;

  /** Puts the actors in place with no animation. */
  jumpTo(actors: readonly Actor[]): void {
    this.before = this.actors = actors;
    this.effect = undefined;
    this.started = -Infinity;
  }

  moveTo(actors: readonly Actor[], effect: Effect | undefined, now: number): void {
    if (!effect && JSON.stringify(actors) === JSON.stringify(this.actors)) return;
    this.before = this.actors;
    this.actors = actors;
    this.effect = effect;
    // The animation starts one frame in, so that the very first frame already shows the move.
    this.started = now - FRAME_MS;
  }

  isOver(now: number): boolean {
    return this.progress(now, this.effect?.kind ?? 'step') === 1;
  }

  figures(now: number): Figure[] {
    const remaining = (1 - this.progress(now, 'step')) ** 2;
    const figures = this.actors.map((actor, index) => between(this.before.at(index), actor, remaining));
    if (this.effect?.kind !== 'bump' || this.isOver(now)) return figures;
    const [player, ...others] = figures;
    const { direction } = this.effect;
    const depth = BUMP_DEPTH * Math.sin(Math.PI * this.progress(now, 'bump'));
    return [
      { ...player, x: player.x + DX[direction] * depth, y: player.y + DY[direction] * depth },
      ...others,
    ];
  }

  gain(now: number): Gain | undefined {
    if (this.effect?.kind !== 'gain' || this.isOver(now)) return undefined;
    const [{ x, y }] = this.actors;
    return { x, y, amount: this.effect.amount, progress: this.progress(now, 'gain') };
  }

  private progress(now: number, animation: keyof typeof DURATION): number {
    return Math.min(1, (now - this.started) / DURATION[animation]);
  }
}

/** Places an actor with a share of its step still to go. An actor that is new, or that moved further, just appears. */
function between(from: Actor | undefined, { tile, x, y, heading = 0 }: Actor, remaining: number): Figure {
  if (!from || Math.abs(from.x - x) + Math.abs(from.y - y) > 1) return { tile, x, y, heading };
  const quartersClockwise = (heading - (from.heading ?? 0) + 4) % 4;
  const shorterTurn = quartersClockwise === 3 ? -1 : quartersClockwise;
  return {
    tile,
    x: x + (from.x - x) * remaining,
    y: y + (from.y - y) * remaining,
    heading: heading - shorterTurn * remaining,
  };
}
