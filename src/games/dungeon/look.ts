import { createGrid, type Grid, NOWHERE, pointOf, type Size, squareAt } from '../../core/grid/grid';
import { Tile } from './tiles';

/** LOOK reaches this many squares each way. */
export const SIGHT_RADIUS = 2;
const SIDE = 2 * SIGHT_RADIUS + 1;

/** The middle square of what LOOK shows. */
export const CENTRE = (SIDE * SIDE - 1) / 2;

/** Returns the squares that LOOK covers, row by row, with `NOWHERE` for those off the map. */
export function squaresInSight(size: Size, centre: number): number[] {
  const { x, y } = pointOf(size, centre);
  const squares: number[] = [];
  for (let dy = -SIGHT_RADIUS; dy <= SIGHT_RADIUS; dy++) {
    for (let dx = -SIGHT_RADIUS; dx <= SIGHT_RADIUS; dx++) squares.push(squareAt(size, x + dx, y + dy));
  }
  return squares;
}

export function isInSight(size: Size, centre: number, square: number): boolean {
  const [a, b] = [pointOf(size, centre), pointOf(size, square)];
  return Math.abs(a.x - b.x) <= SIGHT_RADIUS && Math.abs(a.y - b.y) <= SIGHT_RADIUS;
}

/** Returns what LOOK shows from a square, to the player or to the bot. The coins in `taken` show as floor. */
export function look(
  grid: Grid,
  from: number,
  player: number,
  bot: number,
  taken: readonly number[] = [],
): Grid {
  const view = createGrid({ width: SIDE, height: SIDE }, Tile.Wall);
  squaresInSight(grid, from).forEach((square, index) => {
    if (square === NOWHERE) return;
    const tile = grid.tiles[square];
    const ground = tile === Tile.Coin && taken.includes(square) ? Tile.Floor : tile;
    view.tiles[index] = square === player ? Tile.Player : square === bot ? Tile.Bot : ground;
  });
  return view;
}
