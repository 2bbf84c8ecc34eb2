// Works out where an edit has taken the squares of a grid, from the grids before and after it.
import { isInside, transformPoint } from './area';
import { type Grid, NOWHERE, type Point, pointOf, squareAt } from './grid';
import { covers, movedRectangles, transformedArea } from './moved-rectangles';

/** An edit that added or removed rows or columns, or moved, flipped or rotated a rectangle. */
export interface Reshape {
  /** Returns where a point is now. If its row or column was removed, this is the place where that was. */
  pointAt(point: Point): Point;
  /** Returns the new square for an old one, or `NOWHERE` if it was removed. */
  squareAt(square: number): number;
}

/** The new index of each row or column. A line that was removed has `~index` of the line that took its place. */
type LineMap = Int32Array;

/** The most squares that one alignment compares. Beyond this it compares a sample. */
const MAX_COMPARISONS = 4_000_000;
/** Grids that agree in a smaller share of their squares are taken for two different boards. */
const MIN_AGREEMENT = 0.85;

export const UNMOVED: Reshape = { pointAt: (point) => point, squareAt: (square) => square };

/**
 * Returns `UNMOVED` if squares were only repainted, and undefined if the grids are of different sizes and unlike.
 * Among lines that are all alike, the new or the removed ones are taken to be the last.
 */
export function findReshape(before: Grid, after: Grid): Reshape | undefined {
  const byPoints = (pointAt: (point: Point) => Point): Reshape => ({
    pointAt,
    squareAt(square) {
      const { x, y } = pointAt(pointOf(before, square));
      return squareAt(after, x, y);
    },
  });
  const isSameSize = before.width === after.width && before.height === after.height;
  const moves = isSameSize ? movedRectangles(before, after) : [];
  if (moves.length > 0) {
    return byPoints(({ x, y }) => {
      const move = moves.find((rectangle) => covers(rectangle, x, y));
      return { x: x + (move?.dx ?? 0), y: y + (move?.dy ?? 0) };
    });
  }
  const transformed = transformedArea(before, after);
  if (transformed) {
    const { area, transform } = transformed;
    return byPoints((point) => {
      if (!isInside(area, point)) return point;
      const { x, y } = transformPoint(transform, area, { x: point.x - area.x, y: point.y - area.y });
      return { x: area.x + x, y: area.y + y };
    });
  }
  if (isSameSize) return UNMOVED;
  const { rows, columns, agreement } = align(before, after);
  if (agreement < MIN_AGREEMENT) return undefined;
  const follow = (map: LineMap, line: number): number => {
    const index = map[Math.min(line, map.length - 1)];
    return index < 0 ? ~index : index;
  };
  return {
    pointAt: ({ x, y }) => ({ x: follow(columns, x), y: follow(rows, y) }),
    squareAt: (square) =>
      squareAt(after, columns[square % before.width], rows[Math.floor(square / before.width)]),
  };
}

/** Copies to `target` what play has changed: each square in which `played` differs from `before`, unless the edit repainted it. */
export function carryChanges(before: Grid, played: Grid, target: Grid, reshape: Reshape): void {
  for (let square = 0; square < before.tiles.length; square++) {
    if (played.tiles[square] === before.tiles[square]) continue;
    const to = reshape.squareAt(square);
    if (to !== NOWHERE && target.tiles[to] === before.tiles[square]) target.tiles[to] = played.tiles[square];
  }
}

/** Rows can be matched only once columns are, and the reverse. So each of a few guesses at the columns is improved in turns. */
function align(before: Grid, after: Grid): { rows: LineMap; columns: LineMap; agreement: number } {
  const added = after.width - before.width;
  const changesBoth = added !== 0 && after.height !== before.height;
  const rowsOf = ({ tiles, width, height }: Grid): Axis => ({ tiles, count: height, step: width, along: 1 });
  const columnsOf = ({ tiles, width }: Grid): Axis => ({ tiles, count: width, step: 1, along: width });
  let best = { rows: new Int32Array() as LineMap, columns: new Int32Array() as LineMap, agreement: -1 };
  for (const offset of new Set(changesBoth ? [0, added, Math.trunc(added / 2)] : [0])) {
    let columns: LineMap = Int32Array.from({ length: before.width }, (_, x) =>
      x + offset < after.width ? x + offset : -1,
    );
    let rows = best.rows;
    for (let round = changesBoth ? 2 : 1; round > 0; round--) {
      rows = alignLines(rowsOf(before), rowsOf(after), columns);
      columns = alignLines(columnsOf(before), columnsOf(after), rows);
    }
    const agreement = agreementOf(before, after, rows, columns);
    if (agreement > best.agreement) best = { rows, columns, agreement };
    if (agreement === 1) break;
  }
  return best;
}

/** The rows or the columns of a grid. Square `j` of line `i` is `tiles[i * step + j * along]`. */
interface Axis {
  readonly tiles: Uint8Array;
  readonly count: number;
  readonly step: number;
  readonly along: number;
}

/** Matches each line of the smaller grid with one of the larger, in order, so that the most squares agree. */
function alignLines(before: Axis, after: Axis, across: LineMap): LineMap {
  const shared = Math.min(before.count, after.count);
  const choices = Math.abs(after.count - before.count) + 1;
  const grew = after.count > before.count;
  const skipped = new Int32Array(shared);
  if (choices > 1 && shared * choices <= MAX_COMPARISONS) {
    const stride = Math.ceil((shared * choices * across.length) / MAX_COMPARISONS);
    // The entry for line i and k skipped lines is the best score of the lines from i on, with at least k skipped.
    const scores = new Int32Array((shared + 1) * choices);
    const isTaken = new Uint8Array(shared * choices);
    for (let line = shared - 1; line >= 0; line--) {
      for (let skip = choices - 1, at = line * choices + skip; skip >= 0; skip--, at--) {
        const [from, to] = grew ? [line, line + skip] : [line + skip, line];
        const score = scores[at + choices] + countEqual(before, from, after, to, across, stride);
        isTaken[at] = Number(skip === choices - 1 || score >= scores[at + 1]);
        scores[at] = isTaken[at] ? score : scores[at + 1];
      }
    }
    for (let line = 0, skip = 0; line < shared; line++) {
      while (!isTaken[line * choices + skip]) skip++;
      skipped[line] = skip;
    }
  }
  if (grew) return skipped.map((skip, line) => line + skip);
  const map = new Int32Array(before.count);
  for (let old = 0, line = 0; old < before.count; old++)
    map[old] = line < shared && line + skipped[line] === old ? line++ : ~Math.min(line, shared - 1);
  return map;
}

function countEqual(
  before: Axis,
  from: number,
  after: Axis,
  to: number,
  across: LineMap,
  stride: number,
): number {
  const [oldStart, newStart] = [from * before.step, to * after.step];
  let equal = 0;
  for (let at = 0; at < across.length; at += stride) {
    if (across[at] < 0) continue;
    if (before.tiles[oldStart + at * before.along] === after.tiles[newStart + across[at] * after.along])
      equal++;
  }
  return equal;
}

function agreementOf(before: Grid, after: Grid, rows: LineMap, columns: LineMap): number {
  let equal = 0;
  for (let y = 0; y < before.height; y++) {
    for (let x = 0; x < before.width && rows[y] >= 0; x++) {
      if (columns[x] < 0) continue;
      if (before.tiles[y * before.width + x] === after.tiles[rows[y] * after.width + columns[x]]) equal++;
    }
  }
  return equal / (Math.min(before.width, after.width) * Math.min(before.height, after.height));
}
