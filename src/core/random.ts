import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export const MAX_SEED = 0xffffffff;

export function isSeed(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= MAX_SEED;
}

/** Four 32-bit integers, not all zero. */
export type RandomState = readonly number[];

/** Seeded random numbers. Saves and recorded games depend on this exact sequence: tests pin it. */
export class Random {
  private readonly generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(state: RandomState) {
    this.generator = xoroshiro128plusFromState(state);
  }

  /** The seed is scrambled first, or seeds 1, 2 and 3 would begin almost alike. */
  static fromSeed(seed: number): Random {
    return new Random([1, 2, 3, 4].map((word) => scramble((seed + Math.imul(word, 0x9e3779b9)) | 0)));
  }

  get state(): RandomState {
    return this.generator.getState();
  }

  /** Returns a whole number from 0 to `bound - 1`. */
  below(bound: number): number {
    return Math.floor(((this.generator.next() >>> 0) / 2 ** 32) * bound);
  }

  /** Returns a whole number from `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + this.below(high - low + 1);
  }

  percent(chance: number): boolean {
    return this.below(100) < chance;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }
}

/** MurmurHash3's finaliser: one to one, and each bit in changes about half the bits out. */
function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}
