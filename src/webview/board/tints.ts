import type { Tint } from '../../core/view';

/** The tints that a program has set so far. A square shows its latest. */
export class Tints {
  /** Each tint in order, with the index of the one that it covers. */
  private readonly layers: { readonly tint: Tint; readonly covers: number | undefined }[] = [];
  private readonly latest: Map<number, number> = new Map();

  get isEmpty(): boolean {
    return this.layers.length === 0;
  }

  /** Keeps the first `kept` tints, and adds others after them. */
  update(kept: number, added: readonly Tint[]): void {
    const { layers, latest } = this;
    for (const { tint, covers } of layers.splice(kept).reverse()) {
      if (covers === undefined) latest.delete(tint.square);
      else latest.set(tint.square, covers);
    }
    for (const tint of added) {
      const covers = latest.get(tint.square);
      latest.set(tint.square, layers.push({ tint, covers }) - 1);
    }
  }

  /** Returns a square's tint. Its strength is above 0, and is 1 for the newest of all. */
  at(square: number): { strength: number; label?: string } | undefined {
    const index = this.latest.get(square);
    if (index === undefined) return undefined;
    return { strength: (index + 1) / this.layers.length, label: this.layers[index].tint.label };
  }
}
