// Finds the maze in a picture. Each main colour is tried as the wall, and is kept if a lattice explains its pixels.
import { DIRECTIONS, formatPoint, type Grid, isOpen, neighbour, type Point } from '../../core/grid/grid';
import { UserError } from '../../core/user-error';
import { border, gapsOf, sidesOf } from '../gaps';
import { type Colour, colourAt, type Ink, inkOf, mainColours, nameColour } from './colours';
import { type Box, boxOf, latticesOf } from './lattice';
import type { Pixels } from './png';
import { readSquares, type Squares } from './squares';

/** One way to see a picture. */
export interface PictureReading extends Omit<Squares, 'tints' | 'gridLine'> {
  readonly wall: Colour;
  readonly floor: Colour;
  readonly gridLine?: { readonly width: number; readonly colour: Colour };
  /** The other colours on the floor, by name, with their squares in reading order. */
  readonly marks: ReadonlyMap<string, Mark>;
  /** Set if something is drawn outside the maze. */
  readonly isCropped: boolean;
}

export interface Mark {
  readonly colour: Colour;
  readonly squares: number[];
}

/** A border that is this much wall is a frame. */
const FRAME = 0.7;
/** If something is left out, the frame must be nearly whole. */
const WHOLE_FRAME = 0.9;
/** Squares that are narrower than this could be the mere pixels of any drawing. */
const FINE = 3;
const MAX_MARKS_IN_FRAME = 8;

/**
 * Returns the ways to see a picture, the likeliest first. `isClear` says whether the picture itself settles on the first.
 * @throws UserError if it shows no maze on a grid.
 */
export function readPicture(pixels: Pixels): { readings: PictureReading[]; isClear: boolean } {
  const { colours, isPhotograph } = mainColours(pixels);
  const [ground, ...others] = colours;
  const unclear: Point[] = [];
  let unframed: PictureReading[] = [];
  for (const other of isPhotograph ? others.slice(0, 1) : others) {
    const [dark, light] = [ground, other].sort((a, b) => brightness(a) - brightness(b));
    const readings = [readWith(pixels, dark, light, unclear), readWith(pixels, light, dark, unclear)].flat();
    const framed = readings.filter(({ grid }) => frameShare(grid) >= FRAME);
    if (framed.length > 0) {
      const best = framed.length > 1 ? likeliest(framed) : framed;
      // A light ring that is not one square wide is rather the margin of a maze that could not be read.
      const isMargin = best[0].wall === light && best[0].style === 'squares' && !hasEvenRing(best[0]);
      if (isMargin && framed.length === 1) continue;
      return { readings: [...new Set([...best, ...readings])], isClear: best.length === 1 };
    }
    if (other === others[0]) unframed = readings;
  }
  // Without a frame, only a grid that both colours bear out is worth a question.
  if (unframed.length > 1 || unframed[0]?.style === 'thin walls' || unframed[0]?.gridLine)
    return { readings: unframed, isClear: false };
  if (isPhotograph)
    throw new UserError(
      'This looks like a photograph. Only a picture that a program drew can be read, with flat colours and straight walls.',
    );
  const place =
    unclear.length > 0 ? ` The square at pixel ${formatPoint(unclear[0])} is neither wall nor floor.` : '';
  throw new UserError(`This picture shows no maze whose walls lie on a regular grid.${place}`);
}

/** Gives one reading or none. Squares that could not be read are added to `unclear`. */
function readWith(pixels: Pixels, wall: Colour, floor: Colour, unclear: Point[]): PictureReading[] {
  const ink = inkOf(pixels, wall, floor);
  const [whole, inner] = [boxOf(ink, 'all'), boxOf(ink, 'long')];
  let squares = squaresIn(ink, whole, unclear);
  let isCropped = false;
  if (!(squares && frameShare(squares.grid) >= FRAME) && JSON.stringify(inner) !== JSON.stringify(whole)) {
    const cropped = squaresIn(ink, inner, []);
    isCropped = cropped !== undefined && frameShare(cropped.grid) >= WHOLE_FRAME;
    if (isCropped) squares = cropped;
  }
  const surrounded = squares && withoutSurround(ink, squares);
  if (surrounded) [squares, isCropped] = [surrounded, true];
  // Without a frame, rows of floor may lie beyond the last wall. The maze then fills the picture.
  if (squares?.style === 'squares' && frameShare(squares.grid) < FRAME)
    squares = squaresIn(ink, { x: { start: 0, end: ink.width }, y: { start: 0, end: ink.height } }, []);
  if (!squares || !isMaze(squares)) return [];

  const marks = new Map<string, Mark>();
  for (const [square, pixel] of squares.tints) {
    const colour = colourAt(pixels, pixel);
    const mark = marks.get(nameColour(colour)) ?? { colour, squares: [] };
    mark.squares.push(square);
    marks.set(nameColour(colour), mark);
  }
  const { gridLine: line } = squares;
  const gridLine = line && { width: line.width, colour: colourAt(pixels, line.pixel) };
  return [{ ...squares, wall, floor, gridLine, marks, isCropped }];
}

/** A screenshot may have a surround that is as dark as the walls. It is not one square thick, and it stops up the frame's gaps. */
function withoutSurround(ink: Ink, squares: Squares): Squares | undefined {
  const { grid, columns, rows, style } = squares;
  if (style !== 'squares' || Math.min(grid.width, grid.height) < 5) return undefined;
  if (frameShare(grid) < 1 || hasEvenRing(squares)) return undefined;
  const [x, y] = [columns, rows].map((bands) => ({
    start: bands[1].start,
    end: bands[bands.length - 2].end,
  }));
  const inner = squaresIn(ink, { x, y }, []);
  const share = inner ? frameShare(inner.grid) : 0;
  return share >= WHOLE_FRAME && share < 1 ? inner : undefined;
}

function squaresIn(ink: Ink, box: Box, unclear: Point[]): Squares | undefined {
  for (const lattice of latticesOf(ink, box)) {
    const result = readSquares(ink, lattice);
    if ('grid' in result) return result;
    unclear.push(result.unclear);
  }
  return undefined;
}

/** Rules out what fits a lattice and is still no maze: a drawing read pixel by pixel, or walls of several colours. */
function isMaze({ grid, columns, rows, tints, style }: Squares): boolean {
  const { width, height, tiles } = grid;
  if (Math.min(width, height) < 3) return false;
  const tintedBorder = [...tints.keys()].filter((square) => sidesOf(grid, square).length > 0);
  if (frameShare(grid) >= FRAME && tintedBorder.length > MAX_MARKS_IN_FRAME) return false;
  const isFine = [columns, rows].some((bands) => bands[1].width + bands[2].width < 2 * FINE);
  let [open, inOpenGround] = [0, 0];
  for (let square = 0; square < tiles.length; square++) {
    if (!isOpen(grid, square)) continue;
    open++;
    if (DIRECTIONS.every((direction) => isOpen(grid, neighbour(grid, square, direction)))) inOpenGround++;
  }
  if (open < tiles.length / 4) return false;
  if (!isFine || style === 'thin walls' || tiles.length < 1000) return true;
  return inOpenGround < open / 4 && floorParts(grid) < open / 50;
}

/**
 * Returns the likelier of two framed readings, or both. There are two when the picture has a ring of one colour
 * round a frame of the other: the ring is a margin, or else it is the wall and a passage runs along it.
 */
function likeliest(readings: readonly PictureReading[]): readonly PictureReading[] {
  const thin = readings.filter(({ style }) => style === 'thin walls');
  if (thin.length === 1 && frameShare(thin[0].grid) >= WHOLE_FRAME) return thin;
  const [inner, outer] = readings.toSorted((a, b) => a.columns.length - b.columns.length);
  if (frameShare(inner.grid) === 1) return [inner];
  // The floor of a maze hangs together, and its walls fall apart at each gap in their frame.
  const [dark, light] = readings;
  const parts = new Map(readings.map((reading) => [reading, floorParts(reading.grid)]));
  const lead = (a: PictureReading, b: PictureReading): number => (parts.get(b) ?? 0) - (parts.get(a) ?? 0);
  if (!hasEvenRing(outer) || outer.columns.length !== inner.columns.length + 2) {
    if (lead(inner, outer) >= 0) return [inner];
    return lead(outer, inner) > 1 ? [outer] : readings;
  }
  // A frame has only a few gaps. With more, it is the passage along the wall.
  if (gapsOf(inner.grid).length === 0) return outer === dark ? [dark] : readings;
  // Dark walls are the custom, so light ones need more to show for them.
  if (lead(dark, light) >= (dark === outer ? 0 : 1)) return [dark];
  return lead(light, dark) > 1 ? [light] : readings;
}

/** Says whether the frame is one square thick, and its squares are as wide as the others. */
function hasEvenRing({ grid, columns, rows }: Pick<Squares, 'grid' | 'columns' | 'rows'>): boolean {
  if (columns.every((_, x) => !isOpen(grid, grid.width + x))) return false;
  const outermost = [columns, rows].flatMap((bands) => [bands[0], bands[bands.length - 1]]);
  return outermost.every(
    ({ start, end, width }) => Math.abs(end - start - width) <= Math.max(1, 0.1 * width),
  );
}

/** Counts the areas of floor that no way joins. */
function floorParts(grid: Grid): number {
  const isSeen = new Uint8Array(grid.tiles.length);
  let parts = 0;
  for (let first = 0; first < isSeen.length; first++) {
    if (isSeen[first] || !isOpen(grid, first)) continue;
    parts++;
    const waiting = [first];
    for (let square = waiting.pop(); square !== undefined; square = waiting.pop())
      for (const direction of DIRECTIONS) {
        const next = neighbour(grid, square, direction);
        if (!isOpen(grid, next) || isSeen[next]) continue;
        isSeen[next] = 1;
        waiting.push(next);
      }
  }
  return parts;
}

function frameShare(grid: Grid): number {
  const squares = border(grid);
  return squares.filter((square) => !isOpen(grid, square)).length / squares.length;
}

function brightness([red, green, blue]: Colour): number {
  return 3 * red + 6 * green + blue;
}
