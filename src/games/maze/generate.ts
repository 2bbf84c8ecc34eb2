import type { BoardGenerator, Difficulty, GeneratorOptions } from '../../core/generator';
import { distancesFrom } from '../../core/grid/distances';
import { createGrid, type Grid, type Size } from '../../core/grid/grid';
import { Random } from '../../core/random';
import type { Task } from '../../core/task';
import { branching, type Carver, loops, rooms, winding } from './carve';
import { Tile } from './tiles';
import { writeMaze } from './write';

export const generator: BoardGenerator = {
  styles: {
    winding: 'Long, winding corridors',
    branching: 'Many short branches',
    loops: 'Corridors with loops, and few dead ends',
    rooms: 'Open rooms among the corridors',
  },
  difficulties: {
    easy: '5 lives, and 100% more steps than the shortest route',
    medium: '3 lives, and 50% more steps than the shortest route',
    hard: '1 life, and 10% more steps than the shortest route',
  },
  sizes: [
    { width: 15, height: 11 },
    { width: 25, height: 17 },
    { width: 51, height: 31 },
  ],
  smallest: { width: 5, height: 5 },
  generate: generateMaze,
};

const CARVERS: Readonly<Record<string, Carver>> = { winding, branching, loops, rooms };

const ALLOWANCES: Readonly<Record<Difficulty, { lives: number; sparePercent: number }>> = {
  easy: { lives: 5, sparePercent: 100 },
  medium: { lives: 3, sparePercent: 50 },
  hard: { lives: 1, sparePercent: 10 },
};

const SQUARES_PER_PILE = 36;
const MAX_PILES = 300;

function* generateMaze(options: GeneratorOptions): Task<string> {
  const random = Random.fromSeed(options.seed);
  const odd = { width: (options.width - 1) | 1, height: (options.height - 1) | 1 };
  const grid = stretch(yield* CARVERS[options.style](odd, random), options);
  const { tiles } = grid;
  const player = grid.width + 1;

  // Nothing lies behind the farthest square, so the destination cuts off no gold.
  const distances = yield* distancesFrom(grid, [player]);
  let destination = player;
  for (let square = 0; square < tiles.length; square++)
    if (distances[square] >= distances[destination]) destination = square;
  tiles[destination] = Tile.Goal;

  for (let piles = Math.min(MAX_PILES, Math.ceil(tiles.length / SQUARES_PER_PILE)); piles > 0;) {
    const square = random.below(tiles.length);
    if (tiles[square] !== Tile.Floor || square === player) continue;
    tiles[square] = Tile.Pile + random.between(1, 9);
    piles--;
  }
  const { lives, sparePercent } = ALLOWANCES[options.difficulty];
  const shortest = distances[destination];
  return writeMaze({
    lives,
    steps: shortest + Math.ceil((shortest * sparePercent) / 100),
    gold: 0,
    grid,
    player,
    destination,
  });
}

/** Reaches an even width or height by doubling a line of doors, which only makes them longer. */
function stretch(grid: Grid, size: Size): Grid {
  if (grid.width === size.width && grid.height === size.height) return grid;
  const stretched = createGrid(size, Tile.Wall);
  const [doubledX, doubledY] = [(grid.width >> 1) & ~1, (grid.height >> 1) & ~1];
  for (let y = 0; y < size.height; y++) {
    const from = y > doubledY ? y - (size.height - grid.height) : y;
    const row = grid.tiles.subarray(from * grid.width, (from + 1) * grid.width);
    stretched.tiles.set(row.subarray(0, doubledX + 1), y * size.width);
    stretched.tiles.set(row.subarray(doubledX), y * size.width + doubledX + size.width - grid.width);
  }
  return stretched;
}
