const SQUARES_PER_WORD = 30;

/** The squares that the turtle has left, at one bit each. Only the parts of the board that it has been to take memory. */
export class Trail {
  constructor(private readonly words: Map<number, number> = new Map()) {}

  has(square: number): boolean {
    return ((this.words.get(wordOf(square)) ?? 0) & bitOf(square)) !== 0;
  }

  /** Adds a square to the trail, or takes it out. */
  toggle(square: number): void {
    this.words.set(wordOf(square), (this.words.get(wordOf(square)) ?? 0) ^ bitOf(square));
  }

  clone(): Trail {
    return new Trail(new Map(this.words));
  }
}

function wordOf(square: number): number {
  return Math.floor(square / SQUARES_PER_WORD);
}

function bitOf(square: number): number {
  return 1 << (square % SQUARES_PER_WORD);
}
