// Where a sample's form lets the ends of another maze stand.
import { copyGrid, type Direction, type Grid, isOpen, neighbour, pointOf, turned } from '../core/grid/grid';
import { UserError } from '../core/user-error';
import { Tile } from '../games/maze/tiles';
import { border, sidesOf } from './gaps';
import { END_NAMES, nameEnd, type PlainMaze, type Reading, squareOfEnd } from './notation';

type Sample = Pick<Reading, 'grid' | 'ends'>;

const SIDES = ['top', 'right', 'bottom', 'left'];

/** @throws UserError if the sample gives an end by a gap or a label, and the maze has no such gap on that side. */
export function checkEnds(sample: Sample, maze: PlainMaze): void {
  for (const name of END_NAMES) {
    const end = sample.ends[name];
    if (end?.given !== 'gap' && end?.given !== 'label') continue;
    const sides = sidesOf(sample.grid, end.square);
    if (!sidesOf(maze.grid, squareOfEnd(maze, name)).some((side) => sides.includes(side)))
      throw new UserError(`In this notation the ${nameEnd(name)} is a gap in the ${SIDES[sides[0]]} border.`);
    const isOtherGap = (square: number): boolean =>
      isOpen(maze.grid, square) && square !== maze.player && square !== maze.destination;
    if (end.given === 'gap' && border(maze.grid).some(isOtherGap))
      throw new UserError(
        `In this notation the ${nameEnd(name)} is a gap, so the border can have no others.`,
      );
  }
}

/** Moves each end of a walled maze into the border, if the sample has it there: on the same side, and about as far along. */
export function withEndsLike(sample: Sample, maze: PlainMaze): PlainMaze {
  const grid = copyGrid(maze.grid);
  const [player, destination] = END_NAMES.map((name) => {
    const own = squareOfEnd(maze, name);
    const square = sample.ends[name]?.square;
    const side = square === undefined ? undefined : sidesOf(sample.grid, square).at(0);
    if (square === undefined || side === undefined) return own;
    const { x, y } = pointOf(sample.grid, square);
    const along = side % 2 === 0 ? x / (sample.grid.width - 1) : y / (sample.grid.height - 1);
    const door = doorAt(grid, side, along) ?? own;
    grid.tiles[own] = grid.tiles[door] = Tile.Floor;
    return door;
  });
  return { grid, player, destination };
}

/** Finds a wall of the border that has floor behind it, and no gap beside it. An odd place is preferred, since cells lie there. */
function doorAt(grid: Grid, side: Direction, along: number): number | undefined {
  const length = side % 2 === 0 ? grid.width : grid.height;
  const cost = (square: number): number => {
    const at = pointOf(grid, square)[side % 2 === 0 ? 'x' : 'y'];
    return Math.abs(at - along * (length - 1)) + (at % 2 === 0 ? length : 0);
  };
  const isOpenTo = (square: number, quarters: number): boolean =>
    isOpen(grid, neighbour(grid, square, turned(side, quarters)));
  return border(grid)
    .filter((square) => sidesOf(grid, square).includes(side) && !isOpen(grid, square))
    .filter((square) => isOpenTo(square, 2) && !isOpenTo(square, 1) && !isOpenTo(square, 3))
    .sort((a, b) => cost(a) - cost(b))
    .at(0);
}
