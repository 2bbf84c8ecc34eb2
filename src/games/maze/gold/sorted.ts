// Looks up numbers in a rising list.

/** Returns the index of a number, or -1. */
export function positionIn(sorted: ArrayLike<number>, wanted: number): number {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < wanted) low = middle + 1;
    else high = middle;
  }
  return low < sorted.length && sorted[low] === wanted ? low : -1;
}

/** Returns the index, or -1, of each number of another rising list. */
export function positionsIn(sorted: Int32Array, wanted: Int32Array): Int32Array {
  const positions = new Int32Array(wanted.length);
  for (let index = 0, at = 0; index < wanted.length; index++) {
    while (at < sorted.length && sorted[at] < wanted[index]) at++;
    positions[index] = at < sorted.length && sorted[at] === wanted[index] ? at : -1;
  }
  return positions;
}
