import assert from 'node:assert/strict';
import fc from 'fast-check';
import { encode } from 'fast-png';
import { isOpen } from '../../../src/core/grid/grid';
import { UserError } from '../../../src/core/user-error';
import { Tile } from '../../../src/games/maze/tiles';
import { drawLike } from '../../../src/notations/picture/draw';
import { decodePng, encodePng } from '../../../src/notations/picture/png';
import { readPicture } from '../../../src/notations/picture/read';
import { property } from '../../support/games';
import { BLACK, carvedRows, fillRectangle, paint, photograph, RED, WHITE } from '../../support/pictures';

const rowsOf = ({ grid }) =>
  Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => (isOpen(grid, y * grid.width + x) ? '.' : '#')).join(''),
  );
const gridOf = (rows) => ({
  width: rows[0].length,
  height: rows.length,
  tiles: Uint8Array.from(rows.join(''), (mark) => (mark === '#' ? Tile.Wall : Tile.Floor)),
});

/** Gives undefined for a question or a refusal. */
function seen(pixels) {
  try {
    const { readings, isClear } = readPicture(pixels);
    return isClear ? rowsOf(readings[0]) : undefined;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return undefined;
  }
}

const whole = (min, max) => fc.integer({ min, max });
const tenths = (min, max) => whole(10 * min, 10 * max).map((value) => value / 10);
const mazes = fc.tuple(fc.nat(), whole(4, 9), whole(4, 9), fc.boolean()).map((args) => carvedRows(...args));
const colours = fc.constantFrom({}, { '#': WHITE, '.': BLACK }, { '#': [20, 40, 160], '.': [250, 240, 200] });
const STYLES = {
  'whole squares': fc.record({ wide: whole(1, 9), margin: whole(0, 12), colours }),
  'squares at any scale': fc.record({ wide: tenths(2, 9), margin: tenths(0, 9), colours }),
  'smoothed squares': fc.record({
    wide: tenths(4, 9),
    margin: tenths(0, 9),
    smooth: fc.constant(true),
    colours,
  }),
  'thin walls': fc.record({ wide: whole(6, 14), thin: whole(1, 3), margin: whole(0, 12), colours }),
  'smoothed thin walls': fc.record({
    wide: tenths(7, 14),
    thin: tenths(1, 3),
    margin: tenths(1, 9),
    smooth: fc.constant(true),
    colours,
  }),
  'squares with grid lines': fc.record({ wide: whole(9, 14), line: fc.constant(2) }),
};

/** A ring of one square round light walls, or of light wall round dark floor, is also a maze with dark walls. */
const isTwoMazes = (rows, { wide, thin, margin = 0, colours }) =>
  colours?.['#'] === WHITE &&
  !thin &&
  (Math.abs(margin - wide) < 1.5 || (margin < 1 && !rows[0].includes('.')));

describe('A picture of a maze', () => {
  for (const [name, styles] of Object.entries(STYLES)) {
    it(`is read square for square, and another is drawn like it: ${name}`, () =>
      property(25, mazes, mazes, styles, (rows, other, style) => {
        fc.pre(!isTwoMazes(rows, style) && !isTwoMazes(other, style));
        const { readings, isClear } = readPicture(paint(rows, style));
        assert.deepEqual([rowsOf(readings[0]), isClear], [rows, true]);
        const [copy] = readPicture(drawLike(readings[0], gridOf(other), new Map())).readings;
        assert.deepEqual([rowsOf(copy), copy.wall, copy.style], [other, readings[0].wall, readings[0].style]);
      }));

    it(`is the maze that it shows after damage, or is not taken: ${name}`, () =>
      property(15, mazes, styles, fc.nat(), fc.nat(), (rows, style, column, row) => {
        const [x, y] = [1 + (column % (rows[0].length - 2)), 1 + (row % (rows.length - 2))];
        // Thin walls have a post wherever they could meet.
        fc.pre((!style.thin || x % 2 === 1 || y % 2 === 1) && !isTwoMazes(rows, style));
        const flipped = rows[y].slice(0, x) + (rows[y][x] === '#' ? '.' : '#') + rows[y].slice(x + 1);
        const damaged = rows.with(y, flipped);
        const result = seen(paint(damaged, style));
        if (result) assert.deepEqual(result, damaged);
      }));
  }

  const ROWS = carvedRows(1, 6, 5);
  const THIN = { wide: 14, thin: 2, margin: 20 };

  it('is refused if a wall is off the grid, half drawn or pale', () => {
    for (const [rectangle, colour] of [
      [[28, 22, 2, 14], BLACK],
      [[22, 20, 7, 2], BLACK],
      [
        [22, 22, 14, 14],
        [130, 130, 130],
      ],
    ]) {
      const pixels = paint(ROWS, THIN);
      fillRectangle(pixels, rectangle, colour);
      assert.throws(() => readPicture(pixels), /no maze whose walls lie on a regular grid/);
    }
  });

  it('may have a route, a dot and a title drawn on it', () => {
    const pixels = paint(ROWS, THIN);
    fillRectangle(pixels, [28, 20, 3, 10], RED);
    fillRectangle(pixels, [43, 43, 4, 4], BLACK);
    fillRectangle(pixels, [50, 3, 9, 7], BLACK);
    const [reading] = readPicture(pixels).readings;
    assert.deepEqual([rowsOf(reading), [...reading.marks.keys()], reading.isCropped], [ROWS, ['red'], true]);
  });

  it('is not turned inside out by rooms that are sealed off', () => {
    const rows = carvedRows(2, 9, 9, true).map((row, y) => (y % 6 === 0 ? '#'.repeat(row.length) : row));
    const joined = rows.map((row, y) => (y % 6 === 3 ? `###${row.slice(3, -3)}###` : row));
    assert.deepEqual(seen(paint(joined, { wide: 1 })), joined);
  });

  it('is taken out of a dark surround', () => {
    const pixels = paint(ROWS, { wide: 12, margin: 7 });
    const { width, height } = pixels;
    for (const side of [
      [0, 0, width, 7],
      [0, height - 7, width, 7],
      [0, 0, 7, height],
      [width - 7, 0, 7, height],
    ])
      fillRectangle(pixels, side, [70, 70, 70]);
    assert.deepEqual(seen(pixels), ROWS);
  });

  it('leaves the wall open if no colour frames it', () => {
    const rows = ['..#..', '#.#.#', '.....', '.##.#', '...#.'];
    const { readings, isClear } = readPicture(paint(rows, { wide: 8 }));
    assert.deepEqual([isClear, readings.length, rowsOf(readings[0])], [false, 2, rows]);
  });

  it('is not found in a photograph, a blank or a drawing of rings', () => {
    assert.throws(() => readPicture(photograph()), /looks like a photograph/);
    assert.throws(() => readPicture(paint(['..', '..'], { wide: 9 })), /no maze/);
    const ring = (x, y) => (Math.hypot(x - 40, y - 40) % 12 < 3 ? '#' : '.');
    const rings = Array.from({ length: 81 }, (_, y) =>
      Array.from({ length: 81 }, (_, x) => ring(x, y)).join(''),
    );
    assert.throws(() => readPicture(paint(rings, { wide: 1 })), /no maze/);
  });
});

describe('A PNG file', () => {
  const [width, height] = [3, 2];
  const isWall = [true, false, true, false, false, true];
  const each = (wall, floor) => isWall.flatMap((value) => (value ? wall : floor));

  it('gives the same pixels in every colour type and depth', () => {
    for (const image of [
      { channels: 1, depth: 1, data: Uint8Array.of(0b01000000, 0b11000000) },
      { channels: 1, data: Uint8Array.from(each(0, 255)) },
      { channels: 1, depth: 16, data: Uint16Array.from(each(0, 65535)) },
      { channels: 1, data: Uint8Array.from(each(1, 0)), palette: [WHITE, BLACK] },
      { channels: 1, depth: 2, data: Uint8Array.of(0b01000100, 0b00000100), palette: [WHITE, BLACK] },
      { channels: 2, data: Uint8Array.from(each([0, 255], [0, 0])) },
      { channels: 3, data: Uint8Array.from(each(BLACK, WHITE)) },
      { channels: 4, data: Uint8Array.from(each([...BLACK, 255], [...BLACK, 0])) },
    ])
      assert.deepEqual([...decodePng(encode({ width, height, ...image })).rgb], each(BLACK, WHITE));
  });

  it('shows white walls on a transparent ground', () => {
    const data = Uint8Array.from(each([...WHITE, 255], [...WHITE, 0]));
    assert.deepEqual([...decodePng(encode({ width, height, data })).rgb], each(WHITE, BLACK));
  });

  it('is refused if it is cut short or damaged, and by its header if it is too large', () => {
    const bytes = encodePng(paint(['#.', '.#'], { wide: 4 }));
    for (const damaged of [bytes.slice(0, 20), bytes.slice(0, -20), bytes.with(45, bytes[45] ^ 1)])
      assert.throws(() => decodePng(damaged), /damaged or cut short/);
    assert.throws(() => decodePng(bytes.with(17, 1)), /65544 × 8 is past the limit/);
  });
});
