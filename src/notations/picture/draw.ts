// Draws another maze in the scale, colours and style of a picture that was read.
import { type Grid, isOpen } from '../../core/grid/grid';
import type { Colour } from './colours';
import type { Band, Range } from './lattice';
import { checkPictureSize, type Pixels } from './png';
import type { PictureReading } from './read';

/**
 * `tints` gives some squares of floor a colour of their own.
 * @throws UserError if the picture would be past the limits.
 */
export function drawLike(
  model: PictureReading,
  grid: Grid,
  tints: ReadonlyMap<number, Colour>,
): Pixels & { columns: Range[]; rows: Range[] } {
  const { wall, floor, gridLine, isCropped } = model;
  const line = Math.round(gridLine?.width ?? 0);
  const margin = isCropped || gridLine ? 0 : Math.min(model.columns[0].start, model.rows[0].start);
  const columns = rangesLike(model.columns, grid.width, line, margin);
  const rows = rangesLike(model.rows, grid.height, line, margin);
  const [width, height] = [columns, rows].map((ranges) => ranges[ranges.length - 1].end + line + margin);
  checkPictureSize({ width, height });

  const rgb = new Uint8Array(3 * width * height);
  const fill = (across: Range, down: Range, colour: Colour): void => {
    const [first, end] = [across.start, across.end].map((x) => 3 * (down.start * width + x));
    for (let at = first; at < end; at++) rgb[at] = colour[at % 3];
    for (let y = 1; y < down.end - down.start; y++) rgb.copyWithin(first + 3 * y * width, first, end);
  };
  fill({ start: 0, end: width }, { start: 0, end: height }, gridLine?.colour ?? floor);
  for (const [y, row] of rows.entries())
    for (const [x, column] of columns.entries()) {
      const square = y * grid.width + x;
      fill(column, row, isOpen(grid, square) ? (tints.get(square) ?? floor) : wall);
    }
  return { width, height, rgb, columns, rows };
}

/** The model's first two widths take turns, which gives thin walls where it has them. */
function rangesLike(bands: readonly Band[], count: number, line: number, margin: number): Range[] {
  let start = margin + line;
  return Array.from({ length: count }, (_, index) => {
    const end = start + Math.max(1, bands[index % 2].width);
    const range = { start: Math.round(start), end: Math.round(end) };
    start = end + line;
    return range;
  });
}
