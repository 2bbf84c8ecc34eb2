/** A growing list of 32-bit integers, at four bytes each. */
export class IntList {
  items: Int32Array = new Int32Array(16);
  length: number = 0;

  push(value: number): void {
    if (this.length === this.items.length) this.grow();
    this.items[this.length++] = value;
  }

  append(values: ArrayLike<number>): void {
    while (this.length + values.length > this.items.length) this.grow();
    this.items.set(values, this.length);
    this.length += values.length;
  }

  pop(): number {
    return this.items[--this.length];
  }

  /** Shares the list's memory. */
  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }

  private grow(): void {
    const larger = new Int32Array(this.items.length * 2);
    larger.set(this.items);
    this.items = larger;
  }
}
