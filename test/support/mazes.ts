import { Random } from '../../src/core/random';
import { runSync } from '../../src/core/task';
import { winding } from '../../src/games/maze/carve';
import { Tile } from '../../src/games/maze/tiles';
import { writeMaze } from '../../src/games/maze/write';

/** A maze from corner to corner, with an exact number of loops and piles. The sides are odd. */
export function loopyMaze({ width, height, loops = 0, piles = 0, steps, seed }) {
  const random = Random.fromSeed(seed);
  const grid = runSync(winding({ width, height }, random));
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
