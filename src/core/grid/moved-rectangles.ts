import { type Area, areaBetween, copyArea, type Transform, transformGrid, TRANSFORMS } from './area';
import { type Grid, type Point, pointOf } from './grid';

/** The edges are inclusive. */
interface Rectangle {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

interface MovedRectangle extends Rectangle {
  readonly dx: number;
  readonly dy: number;
}

/** Changes that spread over more squares than this are not searched, since that would hold up the editor. */
const MAX_AREA = 1 << 16;

/**
 * Returns the rectangles whose move explains every difference between two grids of one size, the largest first.
 * There are two if lines have changed places. A rectangle of a single kind of tile cannot be told from painting.
 */
export function movedRectangles(before: Grid, after: Grid): MovedRectangle[] {
  const differences = differencesOf(before, after);
  if (!differences) return [];
  const { changed, box } = differences;
  const [width, height] = [box.right - box.left + 1, box.bottom - box.top + 1];
  const moves: MovedRectangle[] = [];
  for (let dy = 1 - height; dy < height; dy++) {
    for (let dx = 1 - width; dx < width; dx++) {
      const move = moveWithin(box, dx, dy);
      const isExplained = changed.every(
        ({ x, y }) => arrives(move, x, y, before, after) || arrives(move, x - dx, y - dy, before, after),
      );
      if (!isExplained || !arrivesWhole(move, before, after) || isPlain(move, before)) continue;
      // What the rectangle passed over may have taken the place that it left.
      const back = moveWithin(box, dx - Math.sign(dx) * width, dy - Math.sign(dy) * height);
      moves.push(move);
      if (dx * dy === 0 && arrivesWhole(back, before, after)) moves.push(back);
    }
  }
  return moves.sort((a, b) => areaOf(b) - areaOf(a));
}

/** Returns the area whose flip or rotation explains every difference between two grids, if there is one. */
export function transformedArea(before: Grid, after: Grid): { area: Area; transform: Transform } | undefined {
  if (before.tiles.length !== after.tiles.length) return undefined;
  const areas: Area[] = [];
  if (before.tiles.length <= MAX_AREA) areas.push({ x: 0, y: 0, width: before.width, height: before.height });
  const isSameSize = before.width === after.width;
  if (isSameSize) {
    const differences = differencesOf(before, after);
    // Two squares that have changed places are one tile that has moved.
    if (!differences || differences.changed.length <= 2) return undefined;
    const { left, right, top, bottom } = differences.box;
    areas.push(areaBetween({ x: left, y: top }, { x: right, y: bottom }));
  }
  for (const area of areas) {
    const [piece, wanted] = [copyArea(before, area), isSameSize ? copyArea(after, area) : after];
    const transform = TRANSFORMS.find((candidate) => {
      const { width, tiles } = transformGrid(candidate, piece);
      return width === wanted.width && tiles.every((tile, square) => tile === wanted.tiles[square]);
    });
    if (transform) return { area, transform };
  }
  return undefined;
}

/** Returns the squares that differ and the rectangle around them, unless they are too far apart or may all be one stroke. */
function differencesOf(before: Grid, after: Grid): { changed: Point[]; box: Rectangle } | undefined {
  const changed: Point[] = [];
  const written = new Set<number>();
  const box = { left: Infinity, right: -1, top: Infinity, bottom: -1 };
  for (let square = 0; square < before.tiles.length; square++) {
    if (before.tiles[square] === after.tiles[square]) continue;
    const { x, y } = pointOf(before, square);
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = y;
    if (areaOf(box) > MAX_AREA) return undefined;
    changed.push({ x, y });
    written.add(after.tiles[square]);
  }
  return written.size < 2 ? undefined : { changed, box };
}

/** Returns the largest rectangle that is inside the box both before and after this move. */
function moveWithin({ left, right, top, bottom }: Rectangle, dx: number, dy: number): MovedRectangle {
  return {
    left: left - Math.min(dx, 0),
    right: right - Math.max(dx, 0),
    top: top - Math.min(dy, 0),
    bottom: bottom - Math.max(dy, 0),
    dx,
    dy,
  };
}

function areaOf({ left, right, top, bottom }: Rectangle): number {
  return (right - left + 1) * (bottom - top + 1);
}

export function covers({ left, right, top, bottom }: Rectangle, x: number, y: number): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

function arrives(move: MovedRectangle, x: number, y: number, { width, tiles }: Grid, after: Grid): boolean {
  return covers(move, x, y) && tiles[y * width + x] === after.tiles[(y + move.dy) * width + x + move.dx];
}

function arrivesWhole(move: MovedRectangle, before: Grid, after: Grid): boolean {
  return everySquare(move, (x, y) => arrives(move, x, y, before, after));
}

function isPlain(rectangle: Rectangle, { width, tiles }: Grid): boolean {
  return everySquare(
    rectangle,
    (x, y) => tiles[y * width + x] === tiles[rectangle.top * width + rectangle.left],
  );
}

function everySquare(
  { left, right, top, bottom }: Rectangle,
  test: (x: number, y: number) => boolean,
): boolean {
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) if (!test(x, y)) return false;
  return true;
}
