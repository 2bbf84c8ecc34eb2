// Paints mazes as other programs do, with none of the product's drawing code.
import { Random } from '../../src/core/random';

export const [BLACK, WHITE, RED, GREEN] = [
  [0, 0, 0],
  [255, 255, 255],
  [230, 20, 20],
  [0, 170, 30],
];

/** Returns the rows of a perfect maze, with a gap at the top and one at the bottom unless it is closed. */
export function carvedRows(seed, across, down, isClosed = false) {
  const random = Random.fromSeed(seed);
  const rows = Array.from({ length: 2 * down + 1 }, () => Array(2 * across + 1).fill('#'));
  const carve = (x, y) => {
    rows[y][x] = '.';
    const ways = [
      [2, 0],
      [-2, 0],
      [0, 2],
      [0, -2],
    ];
    while (ways.length > 0) {
      const [[dx, dy]] = ways.splice(random.below(ways.length), 1);
      if (rows[y + dy]?.[x + dx] !== '#') continue;
      rows[y + dy / 2][x + dx / 2] = '.';
      carve(x + dx, y + dy);
    }
  };
  carve(1, 1);
  if (!isClosed) rows[0][1] = rows[2 * down][2 * across - 1] = '.';
  return rows.map((row) => row.join(''));
}

/**
 * Even rows and columns are `thin` pixels wide, and odd ones `wide`. `colours` has a colour for each mark.
 * With `smooth`, a pixel is the mean of what covers it. `line` is the width of black lines round every square.
 */
export function paint(rows, { wide, thin = wide, margin = 0, smooth = false, line = 0, colours = {} }) {
  const palette = { '#': BLACK, '.': WHITE, ...colours };
  const lengthOf = (count) => Math.ceil(count / 2) * thin + Math.floor(count / 2) * wide;
  const [width, height] = [rows[0].length, rows.length].map((count) =>
    Math.round(lengthOf(count) + 2 * margin),
  );
  const locate = (place) => {
    const within = (place - margin) % (thin + wide);
    const pair = Math.floor((place - margin) / (thin + wide));
    const inside = within < thin ? within : within - thin;
    return {
      index: 2 * pair + (within < thin ? 0 : 1),
      isLine: inside < line / 2 || inside > wide - line / 2,
    };
  };
  const offsets = smooth ? [0.125, 0.375, 0.625, 0.875] : [0.5];
  const samples = (length) => Array.from({ length }, (_, at) => offsets.map((offset) => locate(at + offset)));
  const [across, down] = [samples(width), samples(height)];
  const sums = new Float32Array(3 * width * height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      for (const row of down[y])
        for (const column of across[x]) {
          const mark = rows[row.index]?.[column.index];
          const colour = mark && line && (row.isLine || column.isLine) ? BLACK : palette[mark ?? '.'];
          for (let channel = 0; channel < 3; channel++)
            sums[3 * (y * width + x) + channel] += colour[channel] / offsets.length ** 2;
        }
  return { width, height, rgb: Uint8Array.from(sums) };
}

export function fillRectangle({ width, rgb }, [left, top, across, down], colour) {
  for (let y = top; y < top + down; y++)
    for (let x = left; x < left + across; x++) rgb.set(colour, 3 * (y * width + x));
}

/** Soft, noisy shapes of many colours. */
export function photograph() {
  const random = Random.fromSeed(1);
  const shade = (at) =>
    120 + 90 * Math.sin(((at / 3) % 160) / (17 + 9 * (at % 3)) + at / 9000) + random.below(30);
  return { width: 160, height: 120, rgb: Uint8Array.from({ length: 3 * 160 * 120 }, (_, at) => shade(at)) };
}
