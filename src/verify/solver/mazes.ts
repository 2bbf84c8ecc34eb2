// Builds the mazes that a solver is tried on. Each keeps to its sample: the border, and where the ends stand.
import { descend, distancesFrom, UNREACHED } from '../../core/grid/distances';
import {
  createGrid,
  DIRECTIONS,
  type Grid,
  isOpen,
  neighbour,
  type Point,
  pointOf,
  type Size,
  squareAt,
  turned,
} from '../../core/grid/grid';
import type { Random } from '../../core/random';
import { runSync } from '../../core/task';
import { branching, winding } from '../../games/maze/carve';
import { Tile } from '../../games/maze/tiles';
import { sidesOf } from '../../notations/gaps';
import { END_NAMES, type PlainMaze } from '../../notations/notation';
import { distance, endsOf } from '../../watch/solver/answer';
import { isCell } from '../../watch/solver/trace-marks';
import type { Sample } from './sample';

export const sized = (width: number, height: number = width): Size => ({ width, height });
export const transpose = ({ width, height }: Size): Size => sized(height, width);

/** A solver that tries every route takes twice as long for each loop. */
const MAX_LOOPS = 8;

/** Gives undefined if there is no such maze of this size. */
export type MazeMaker = (sample: Sample, size: Size, random: Random) => PlainMaze | undefined;

/** Carves a walled grid of odd sides, whose cells have odd coordinates. */
type Carve = (size: Size) => Grid;

export const forks: MazeMaker = (sample, size, random) =>
  fit(sample, size, (lattice) => runSync(branching(lattice, random)));

export const bends: MazeMaker = (sample, size, random) =>
  fit(sample, size, (lattice) => runSync(winding(lattice, random)));

export const corridor: MazeMaker = (sample, size, random) => {
  const maze = bends(sample, size, random);
  return (
    maze &&
    keepOnly(
      sample,
      maze,
      routeOf(maze).map((square) => pointOf(size, square)),
    )
  );
};

/** Walls up all floor but these squares. A lattice's cell may not be a wall, so it is shut in. */
export function keepOnly({ isLattice }: Sample, maze: PlainMaze, points: readonly Point[]): PlainMaze {
  const { grid } = maze;
  const kept = new Set(points.map(({ x, y }) => squareAt(grid, x, y)));
  const stays = (square: number): boolean => kept.has(square) || (isLattice && isCell(maze, square));
  const tiles = grid.tiles.map((tile, square) => (stays(square) ? tile : Tile.Wall));
  return { ...maze, grid: { ...grid, tiles } };
}

export const loops: MazeMaker = (sample, size, random) =>
  fit(sample, size, (lattice) => {
    const grid = runSync(winding(lattice, random));
    const shut = [...grid.tiles.keys()].filter((square) => {
      const { x, y } = pointOf(grid, square);
      return (x + y) % 2 === 1 && !isOpen(grid, square) && sidesOf(grid, square).length === 0;
    });
    for (let left = Math.min(MAX_LOOPS, Math.ceil(shut.length / 3)); left > 0; left--)
      grid.tiles[shut.splice(random.below(shut.length), 1)[0]] = Tile.Floor;
    return grid;
  });

/** The new wall joins walls on both sides, so that not even a diagonal step gets past it. */
export const noWay: MazeMaker = (sample, size, random) => {
  const maze = bends(sample, size, random);
  if (!maze) return undefined;
  const { grid } = maze;
  const isNarrow = (square: number): boolean =>
    !(sample.isLattice && isCell(maze, square)) &&
    DIRECTIONS.some((way) =>
      [way, turned(way, 2)].every((side) => !isOpen(grid, neighbour(grid, square, side))),
    );
  for (let route = routeOf(maze); route.length > 0; route = routeOf(maze)) {
    const narrow = route.slice(2, -2).filter(isNarrow);
    if (narrow.length === 0) return undefined;
    grid.tiles[narrow[narrow.length >> 1]] = Tile.Wall;
  }
  return maze;
};

/** Cells keep their posts. A maze without a border keeps a few too, by which its drawing is found. */
export const openGround: MazeMaker = (sample, size) =>
  fit(sample, size, (lattice) =>
    walled(lattice, ({ x, y }) => {
      const isPost = x % 2 === 0 && y % 2 === 0;
      return !(isPost && (sample.file.hasCells || (!sample.isWalled && x === y)));
    }),
  );

/** One corridor that snakes to and fro, along the rows or along the columns, whichever is longer. */
export const snake: MazeMaker = (sample, size) => {
  const isOn = (along: number, across: number, length: number): boolean =>
    across % 2 === 1 || along === (across % 4 === 2 ? length - 2 : 1);
  const carvers: Carve[] = [
    (lattice) => walled(lattice, ({ x, y }) => isOn(x, y, lattice.width)),
    (lattice) => walled(lattice, ({ x, y }) => isOn(y, x, lattice.height)),
  ];
  const mazes = carvers.flatMap((carve) => fit(sample, size, carve) ?? []);
  return mazes.sort((a, b) => routeOf(b).length - routeOf(a).length).at(0);
};

/** Moves an end along the route: next to the other end, or half way there. */
export function endMoved(to: 'beside' | 'half-way'): MazeMaker {
  return (sample, size, random) => {
    const maze = forks(sample, size, random);
    if (!maze) return undefined;
    const movesGoal = sample.movable.includes('to');
    const route = movesGoal ? routeOf(maze) : routeOf(maze).reverse();
    const places = route.slice(1).filter((square) => !sample.file.hasCells || isCell(maze, square));
    // A solver may take an end on a cell, and not between two. So both places are of one kind.
    const alike = places.filter((place) => isCell(maze, place) === isCell(maze, places[0]));
    const square = alike.at(to === 'beside' ? 0 : alike.length >> 1);
    if (square === undefined) return undefined;
    return movesGoal ? { ...maze, destination: square } : { ...maze, player: square };
  };
}

/** Returns the squares of a shortest route, or none. */
function routeOf({ grid, player, destination }: PlainMaze): number[] {
  const distances = runSync(distancesFrom(grid, [destination]));
  if (distances[player] === UNREACHED) return [];
  const route = [player];
  for (const way of descend(grid, distances, player))
    route.push(neighbour(grid, route[route.length - 1], DIRECTIONS[way]));
  return route;
}

function walled(size: Size, isFloor: (point: Point) => boolean): Grid {
  const grid = createGrid(size, Tile.Wall);
  for (let y = 1; y < size.height - 1; y++)
    for (let x = 1; x < size.width - 1; x++)
      if (isFloor({ x, y })) grid.tiles[y * size.width + x] = Tile.Floor;
  return grid;
}

/** Gives a carved grid the size, the border and the ends that the sample calls for. */
function fit(sample: Sample, size: Size, carve: Carve): PlainMaze | undefined {
  const cropped = sample.isWalled ? 0 : 1;
  const [width, height] = [size.width + 2 * cropped, size.height + 2 * cropped];
  if (width < 3 || height < 3) return undefined;
  const lattice = carve({ width: (width - 1) | 1, height: (height - 1) | 1 });
  // An even side is made by drawing the first inner wall twice as thick.
  const source = (at: number, length: number): number => (length % 2 === 0 && at > 2 ? at - 1 : at);
  const grid = createGrid(size, Tile.Wall);
  for (let y = 0; y < size.height; y++)
    for (let x = 0; x < size.width; x++)
      grid.tiles[y * size.width + x] =
        lattice.tiles[source(y + cropped, height) * lattice.width + source(x + cropped, width)];
  const ends = endsLike(sample, size);
  const [player, destination] = ends.map(({ x, y }) => squareAt(size, x, y));
  if (player === destination) return undefined;
  const carved = { ...grid, tiles: grid.tiles.slice() };
  for (const end of ends) dig(grid, carved, end);
  return { grid, player, destination };
}

/**
 * At the sample's own size the ends stand where they do in the sample. At any other, an end keeps its place at an edge
 * or in a corner. One that is marked out in the open goes to the corner that is farthest from the other end.
 */
function endsLike({ file, movable, isWalled }: Sample, size: Size): Point[] {
  const { grid } = file.maze;
  const ends = endsOf(file.maze);
  if (size.width === grid.width && size.height === grid.height) return ends;
  const inset = isWalled ? 1 : 0;
  const scale = (at: number, from: number, to: number): number => {
    if (at <= inset) return at;
    if (at >= from - 1 - inset) return to - (from - at);
    return Math.min(to - 1 - inset, 2 * Math.round(((at / (from - 1)) * (to - 1) - inset) / 2) + inset);
  };
  const points = ends.map(({ x, y }) => ({
    x: scale(x, grid.width, size.width),
    y: scale(y, grid.height, size.height),
  }));
  const isAtEdge = (at: number, length: number): boolean => at <= inset || at >= length - 1 - inset;
  const opposite = (at: number, length: number): number => (2 * at < length ? length - 1 - inset : inset);
  END_NAMES.forEach((name, index) => {
    const { x, y } = ends[index];
    if (!movable.includes(name) || (isAtEdge(x, grid.width) && isAtEdge(y, grid.height))) return;
    const other = points[1 - index];
    points[index] = { x: opposite(other.x, size.width), y: opposite(other.y, size.height) };
  });
  return points;
}

/** Opens an end, and a passage from it to the nearest floor that was carved. The passage leaves the border at once. */
function dig(grid: Grid, carved: Grid, end: Point): void {
  let target = { x: Infinity, y: Infinity };
  for (let y = end.y - 3; y <= end.y + 3; y++)
    for (let x = end.x - 3; x <= end.x + 3; x++)
      if (isOpen(carved, squareAt(grid, x, y)) && distance(end, { x, y }) < distance(end, target))
        target = { x, y };
  let { x, y } = end;
  grid.tiles[squareAt(grid, x, y)] = Tile.Floor;
  while (distance({ x, y }, target) > 1) {
    if (x !== target.x && (y === target.y || x === 0 || x === grid.width - 1)) x += Math.sign(target.x - x);
    else y += Math.sign(target.y - y);
    grid.tiles[squareAt(grid, x, y)] = Tile.Floor;
  }
}
