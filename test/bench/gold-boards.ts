// The boards on which the gold solver is measured.

import { boardOf, maze, solve } from '../support/games';
import { loopyMaze, openMaze, roomyMaze } from '../support/mazes';

/** These have too many loops to sweep, and too few steps for all the gold. */
const SHAPES = [
  ['open ground', openMaze, { width: 17, height: 13, piles: 25, steps: 50 }],
  ['open ground', openMaze, { width: 23, height: 17, piles: 50, steps: 90, walls: 50 }],
  ['open ground', openMaze, { width: 27, height: 21, piles: 75, steps: 110 }],
  ['open ground', openMaze, { width: 33, height: 23, piles: 100, steps: 170, walls: 50 }],
  ['open ground', openMaze, { width: 41, height: 27, piles: 125, steps: 150 }],
  ['open ground', openMaze, { width: 31, height: 31, piles: 150, steps: 220, walls: 50 }],
  ['open ground', openMaze, { width: 51, height: 31, piles: 175, steps: 260 }],
  ['rooms', roomyMaze, { width: 33, height: 25, piles: 25, steps: 200 }],
  ['rooms', roomyMaze, { width: 41, height: 25, piles: 50, steps: 260 }],
  ['rooms', roomyMaze, { width: 51, height: 31, piles: 75, steps: 360 }],
  ['rooms', roomyMaze, { width: 61, height: 41, piles: 100, steps: 500 }],
  ['rooms', roomyMaze, { width: 61, height: 41, piles: 125, steps: 420 }],
  ['rooms', roomyMaze, { width: 71, height: 51, piles: 150, steps: 700 }],
  ['rooms', roomyMaze, { width: 81, height: 51, piles: 175, steps: 640 }],
  ['many loops', loopyMaze, { width: 25, height: 21, loops: 60, piles: 30, steps: 110 }],
  ['many loops', loopyMaze, { width: 31, height: 31, loops: 100, piles: 60, steps: 200 }],
  ['many loops', loopyMaze, { width: 41, height: 41, loops: 360, piles: 90, steps: 300 }],
  ['many loops', loopyMaze, { width: 51, height: 31, loops: 150, piles: 120, steps: 280 }],
  ['many loops', loopyMaze, { width: 51, height: 41, loops: 250, piles: 150, steps: 400 }],
  ['many loops', loopyMaze, { width: 61, height: 41, loops: 200, piles: 175, steps: 360 }],
];

export const hardBoards = () =>
  SHAPES.map(([kind, make, shape], index) => ({
    name: `${kind}, ${shape.width}×${shape.height}, ${shape.piles} piles`,
    text: make({ ...shape, seed: index + 1 }),
  }));

export const CORRIDORS = [
  { width: 57, height: 19, loops: 0, piles: 66 },
  { width: 41, height: 21, loops: 10, piles: 40 },
  { width: 31, height: 31, loops: 25, piles: 20 },
];

/** The board with the fewest steps that are enough for two thirds of its gold. */
export function withTwoThirds(shape) {
  const text = (steps) => loopyMaze({ ...shape, steps });
  const total = text(0)
    .split('\n')
    .slice(1)
    .join('')
    .match(/\d/g)
    .reduce((sum, digit) => sum + Number(digit), 0);
  let low = 0;
  for (let high = 4096; low < high;) {
    const middle = (low + high) >> 1;
    if (solve(boardOf(maze, text(middle)), 'gold').totals?.gold >= (2 * total) / 3) high = middle;
    else low = middle + 1;
  }
  return text(low);
}
