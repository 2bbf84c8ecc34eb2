/**
 * A set of squares that never changes, so that the positions of a history or a search can share it.
 * It keeps 32 squares to a word, and only the words that are in use, so its cost does not depend on the map's size.
 */
export class SquareSet {
  static readonly EMPTY: SquareSet = new SquareSet(new Map());

  private constructor(private readonly words: ReadonlyMap<number, number>) {}

  get isEmpty(): boolean {
    return this.words.size === 0;
  }

  has(square: number): boolean {
    return ((this.words.get(square >> 5) ?? 0) & bitOf(square)) !== 0;
  }

  /** Returns this same set if it has all the squares already. */
  with(squares: readonly number[]): SquareSet {
    return this.toggled(squares.filter((square) => !this.has(square)));
  }

  /** Returns this same set if it has none of the squares. */
  without(squares: readonly number[]): SquareSet {
    return this.toggled(squares.filter((square) => this.has(square)));
  }

  /** Returns a text that two sets share only if they have the same squares. */
  toKey(): string {
    return [...this.words].sort(([a], [b]) => a - b).join();
  }

  *[Symbol.iterator](): Generator<number> {
    for (const index of this.words.keys()) {
      for (let square = index * 32; square < (index + 1) * 32; square++) if (this.has(square)) yield square;
    }
  }

  private toggled(squares: readonly number[]): SquareSet {
    if (squares.length === 0) return this;
    const words = new Map(this.words);
    for (const square of new Set(squares)) {
      const word = (words.get(square >> 5) ?? 0) ^ bitOf(square);
      if (word === 0) words.delete(square >> 5);
      else words.set(square >> 5, word);
    }
    return new SquareSet(words);
  }
}

function bitOf(square: number): number {
  return 1 << (square & 31);
}
