import { createGrid } from '../../src/core/grid/grid';
import { Random } from '../../src/core/random';
import { runSync } from '../../src/core/task';
import { rooms, winding } from '../../src/games/maze/carve';
import { Tile } from '../../src/games/maze/tiles';
import { writeMaze } from '../../src/games/maze/write';

/** A maze from corner to corner, with an exact number of loops and piles. The sides are odd. */
export const loopyMaze = (shape) => mazeOn((size, random) => runSync(winding(size, random)), shape);

/** The same, with open halls among the corridors. */
export const roomyMaze = (shape) => mazeOn((size, random) => runSync(rooms(size, random)), shape);

/** Open ground inside a border. `walls` is the chance of a pillar, in percent, on each square with even coordinates. */
export function openMaze({ walls = 0, ...shape }) {
  return mazeOn(({ width, height }, random) => {
    const grid = createGrid({ width, height }, Tile.Wall);
    for (let y = 1; y < height - 1; y++)
      for (let x = 1; x < width - 1; x++)
        if (x % 2 === 1 || y % 2 === 1 || !random.percent(walls)) grid.tiles[y * width + x] = Tile.Floor;
    return grid;
  }, shape);
}

/** The most gold here is far beyond proof, so a search takes all the time that it is given, on any machine. */
export const unprovableMaze = () => openMaze({ width: 99, height: 99, piles: 1100, steps: 2000, seed: 1 });

function mazeOn(carve, { width, height, loops = 0, piles = 0, steps, seed }) {
  const random = Random.fromSeed(seed);
  const grid = carve({ width, height }, random);
  const [player, destination] = [width + 1, width * (height - 1) - 2];
  const put = (amount, suits, tile) => {
    while (amount > 0) {
      const [x, y] = [random.between(1, width - 2), random.between(1, height - 2)];
      if (!suits(x, y, y * width + x)) continue;
      grid.tiles[y * width + x] = tile();
      amount--;
    }
  };
  grid.tiles[destination] = Tile.Goal;
  put(
    loops,
    (x, y, square) => (x + y) % 2 === 1 && grid.tiles[square] === Tile.Wall,
    () => Tile.Floor,
  );
  put(
    piles,
    (_x, _y, square) => square !== player && grid.tiles[square] === Tile.Floor,
    () => Tile.Pile + random.between(1, 9),
  );
  return writeMaze({ lives: 3, steps, gold: 0, grid, player, destination });
}
