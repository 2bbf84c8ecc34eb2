// Rooms and passages. The map is cut into plots with a room in each. A random tree of passages
// joins the plots, and further passages close loops. Rooms are at least 3 squares across and
// passages 2, so there is always a way round the bot, and no dead end is narrow.

import type { BoardGenerator, Difficulty, GeneratorOptions } from '../../core/generator';
import { createGrid, type Grid, NOWHERE, type Point, type Size } from '../../core/grid/grid';
import { Random } from '../../core/random';
import type { Task } from '../../core/task';
import { Tile } from './tiles';
import { writeDungeon } from './write';

export const generator: BoardGenerator = {
  styles: { rooms: 'Small rooms and long passages', halls: 'Large halls with pillars' },
  difficulties: {
    easy: 'Half of the gold is needed, and there are 3 exits',
    medium: 'Three quarters of the gold is needed, and there are 2 exits',
    hard: 'All of the gold is needed, and there is 1 exit',
  },
  sizes: [
    { width: 21, height: 15 },
    { width: 33, height: 21 },
    { width: 53, height: 33 },
  ],
  smallest: { width: 7, height: 7 },
  generate: generateDungeon,
};

const DEMANDS: Readonly<Record<Difficulty, { share: number; exits: number }>> = {
  easy: { share: 0.5, exits: 3 },
  medium: { share: 0.75, exits: 2 },
  hard: { share: 1, exits: 1 },
};

const MAX_GOLD = 24;
const MOODS = ['Silent', 'Sunken', 'Gilded', 'Forgotten', 'Echoing', 'Frozen', 'Crooked', 'Ashen'];
const PLACES = ['Vaults', 'Cellars', 'Crypt', 'Halls', 'Catacombs', 'Keep', 'Mines', 'Warrens'];

type Room = Point & Size;

function* generateDungeon(options: GeneratorOptions): Task<string> {
  const random = Random.fromSeed(options.seed);
  const grid = createGrid(options, Tile.Wall);
  const halls = options.style === 'halls';
  const columns = Math.max(1, Math.floor((grid.width - 1) / (halls ? 14 : 8)));
  const rows = Math.max(1, Math.floor((grid.height - 1) / (halls ? 10 : 6)));
  const rooms: Room[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const whole = halls || columns * rows === 1;
      const [x, width] = placeRoom(grid.width, column, columns, whole, random);
      const [y, height] = placeRoom(grid.height, row, rows, whole, random);
      rooms.push({ x, y, width, height });
      clear(grid, rooms[rooms.length - 1]);
    }
    yield;
  }
  if (halls) for (const room of rooms) raisePillars(grid, room);
  // Each room joins the one above or the one to its left, which makes a tree. Joining both closes a loop.
  for (const [index, room] of rooms.entries()) {
    const earlier = [
      index % columns > 0 && rooms[index - 1],
      index >= columns && rooms[index - columns],
    ].filter((other) => other !== false);
    const joined =
      earlier.length < 2 || index === rooms.length - 1 || random.percent(45)
        ? earlier
        : [random.pick(earlier)];
    for (const other of joined) digPassage(grid, room, other, random);
    if (index % 512 === 511) yield;
  }

  const { share, exits } = DEMANDS[options.difficulty];
  const gold = Math.min(MAX_GOLD, Math.max(4, Math.round(grid.tiles.length / 110)));
  scatter(grid, rooms, Tile.Coin, gold, random);
  scatter(grid, rooms, Tile.Goal, exits, random);
  const name = `The ${random.pick(MOODS)} ${random.pick(PLACES)}`;
  return writeDungeon({ name, win: Math.ceil(gold * share), grid, player: NOWHERE, bot: NOWHERE });
}

/** Returns a room's start and length along one axis, inside its plot and clear of the next. */
function placeRoom(
  side: number,
  plot: number,
  plots: number,
  whole: boolean,
  random: Random,
): [number, number] {
  const edge = (index: number): number => 1 + Math.floor((index * (side - 1)) / plots);
  const space = edge(plot + 1) - edge(plot) - 1;
  const length = whole ? space : random.between(Math.min(space, 4), space);
  return [edge(plot) + random.between(0, space - length), length];
}

function clear({ width: stride, tiles }: Grid, { x, y, width, height }: Room): void {
  for (let row = y; row < y + height; row++)
    tiles.fill(Tile.Floor, row * stride + x, row * stride + x + width);
}

function raisePillars(grid: Grid, { x, y, width, height }: Room): void {
  for (let row = y + 2; row < y + height - 2; row += 4) {
    for (let column = x + 2; column < x + width - 2; column += 4)
      grid.tiles[row * grid.width + column] = Tile.Wall;
  }
}

function digPassage(grid: Grid, from: Room, to: Room, random: Random): void {
  const [a, b] = [from, to].map(({ x, y, width, height }) => ({
    x: x + random.below(width - 1),
    y: y + random.below(height - 1),
  }));
  clear(grid, { x: Math.min(a.x, b.x), y: a.y, width: Math.abs(a.x - b.x) + 2, height: 2 });
  clear(grid, { x: b.x, y: Math.min(a.y, b.y), width: 2, height: Math.abs(a.y - b.y) + 2 });
}

function scatter(grid: Grid, rooms: readonly Room[], tile: number, amount: number, random: Random): void {
  while (amount > 0) {
    const { x, y, width, height } = random.pick(rooms);
    const square = (y + random.below(height)) * grid.width + x + random.below(width);
    if (grid.tiles[square] !== Tile.Floor) continue;
    grid.tiles[square] = tile;
    amount--;
  }
}
