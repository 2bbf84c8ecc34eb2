const PIECES_PER_CHUNK = 4096;

/** Builds a text from millions of pieces. An array of them, or `+=`, would take many times the text's memory. */
export class TextBuilder {
  length: number = 0;
  private readonly chunks: string[] = [];
  private pieces: string[] = [];

  add(piece: string): void {
    this.length += piece.length;
    if (this.pieces.push(piece) < PIECES_PER_CHUNK) return;
    this.chunks.push(this.pieces.join(''));
    this.pieces = [];
  }

  toString(): string {
    return [...this.chunks, ...this.pieces].join('');
  }
}
