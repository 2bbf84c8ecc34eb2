import type { Tint } from '../../core/view';

/** The marks that a program has made so far. A square shows its latest. */
export class Tints {
  /** Each mark in order, with the index of the one that it covers. */
  private readonly marks: { readonly tint: Tint; readonly covers: number | undefined }[] = [];
  private readonly latest: Map<number, number> = new Map();

  get isEmpty(): boolean {
    return this.marks.length === 0;
  }

  /** Keeps the first `kept` marks, and adds others after them. */
  update(kept: number, added: readonly Tint[]): void {
    const { marks, latest } = this;
    for (const { tint, covers } of marks.splice(kept).reverse()) {
      if (covers === undefined) latest.delete(tint.square);
      else latest.set(tint.square, covers);
    }
    for (const tint of added) {
      const covers = latest.get(tint.square);
      latest.set(tint.square, marks.push({ tint, covers }) - 1);
    }
  }

  /** Returns a square's mark. Its strength is above 0, and is 1 for the newest of all. */
  at(square: number): { strength: number; label?: string } | undefined {
    const index = this.latest.get(square);
    if (index === undefined) return undefined;
    return { strength: (index + 1) / this.marks.length, label: this.marks[index].tint.label };
  }
}
