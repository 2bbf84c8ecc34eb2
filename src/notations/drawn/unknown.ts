// Tells the unknown marks that are things on the floor from those that may be walls.
import { type Direction, DIRECTIONS, type Grid, isOpen, neighbour } from '../../core/grid/grid';
import { Tile } from '../../games/maze/tiles';
import type { Drawing } from '../layouts/drawing';
import { isRoute, regionsOf } from './regions';
import { looksLikeWall } from './walls';

/** With more unknown marks than this, the rows are text or a set of tiles, and none of them is explained. */
const MAX_UNKNOWN = 8;
const THINGS = ['$', 'G', '.', '·', '•', '<', '>', '^', '←', '↑', '→', '↓'];

/** Returns those of the unknown marks that may be walls. `grid` has them all as floor, and `ends` are squares. */
export function possibleWalls(
  drawing: Drawing,
  grid: Grid,
  unknown: readonly string[],
  ends: readonly number[],
): string[] {
  const isDigit = (mark: string): boolean => /^-?\d+$/.test(mark);
  const hasNumberWalls = drawing.ranked.some(
    (mark) => isDigit(mark) && !isOpen(grid, drawing.firstSquareOf(mark)),
  );
  // Among walls that are not numbers, a range of digits gives the cost of each square.
  const hasCosts = !hasNumberWalls && drawing.ranked.filter(isDigit).length > 2;
  const marks = unknown.filter((mark) => !THINGS.includes(mark) && !(hasCosts && isDigit(mark)));
  if (marks.length > MAX_UNKNOWN) return marks;
  let regions: number | undefined;
  return marks.filter((mark) => {
    const squares = drawing.squaresOf(mark);
    if (squares.every((square) => ends.includes(square))) return false;
    const isWallLike = looksLikeWall(mark) || (hasNumberWalls && isDigit(mark) && squares.length > 2);
    const cutsMade = (): number => {
      const walled = { ...grid, tiles: grid.tiles.slice() };
      for (const square of squares) walled.tiles[square] = Tile.Wall;
      regions ??= regionsOf(grid).count;
      return regionsOf(walled).count - regions;
    };
    const isOpenTo = (square: number, side: Direction): boolean =>
      isOpen(grid, neighbour(grid, square, side));
    if (squares.length <= 2) {
      // Two starts are no wall, and a stroke is no thing.
      if (mark === 'S' || mark === '|') return mark === '|';
      // A mark between two walls may be a piece of that wall. A thing there would lie in a passage that is needed.
      const standsInWall = (square: number): boolean =>
        (
          [
            [0, 2, 1, 3],
            [1, 3, 0, 2],
          ] as const
        ).some(
          ([a, b, c, d]) =>
            !isOpenTo(square, a) &&
            !isOpenTo(square, b) &&
            (isWallLike || (isOpenTo(square, c) && isOpenTo(square, d))),
        );
      return squares.some(standsInWall) && (isWallLike || cutsMade() <= 0);
    }
    if (isRoute(drawing, mark, ends)) return false;
    if (isWallLike) return true;
    const touchesFloor = squares.some((square) =>
      DIRECTIONS.some(
        (side) => isOpenTo(square, side) && drawing.markAt(neighbour(grid, square, side)) !== mark,
      ),
    );
    // Things lie in passages, so as walls they would cut the maze into many pieces.
    return touchesFloor && cutsMade() < squares.length / 4;
  });
}
