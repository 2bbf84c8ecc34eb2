// Random valid boards, and random damage to them.

import fc from 'fast-check';
import { Random } from '../../src/core/random';
import { dungeon, lines, maze, turtle } from './games';

/** Rows of random `tiles`, with each of `singles` placed once. */
export function randomRows(random, width, height, tiles, singles) {
  const squares = Array.from({ length: width * height }, () => random.pick(tiles));
  const free = [...squares.keys()];
  for (const single of singles) squares[free.splice(random.below(free.length), 1)[0]] = single;
  return Array.from({ length: height }, (_, y) => squares.slice(y * width, (y + 1) * width).join(''));
}

function randomMaze(random) {
  const rows = randomRows(random, random.between(2, 8), random.between(1, 6), '     ###.0159', '&@');
  return lines(
    `${random.between(1, 5)} ${random.between(1, 30)} ${random.below(10)} ${rows.length}`,
    ...rows,
  );
}

export function randomDungeon(random) {
  const tiles = random.pick(['........#G', '.....###GE', '..###G', '.']);
  const rows = randomRows(
    random,
    random.between(2, 12),
    random.between(3, 9),
    tiles,
    random.pick(['E..', 'E..', 'E.P', 'E.B', 'EPB']),
  );
  return lines('name Somewhere', `win ${random.below(4)}`, ...rows);
}

export function randomMinefield(random) {
  const rows = randomRows(random, random.between(2, 7), random.between(1, 6), '...*', 'SE');
  return minefield(rows, random.pick(['North', 'East', 'South', 'West']));
}

/** Settings from a picture with North up: S is the start, E the exit and * a mine. */
export function minefield(rows, direction = 'North') {
  const find = (mark) =>
    rows.flatMap((row, line) =>
      [...row].flatMap((tile, x) => (tile === mark ? [{ x, y: rows.length - 1 - line }] : [])),
    );
  return JSON.stringify(
    {
      board: { width: rows[0].length, height: rows.length, mines: find('*') },
      startTile: find('S')[0],
      exitTile: find('E')[0],
      direction,
    },
    undefined,
    2,
  );
}

const RANDOM_BOARDS = new Map([
  [maze, randomMaze],
  [dungeon, randomDungeon],
  [turtle, randomMinefield],
]);

/** A game that has no entry above is tested on its default board. */
export function randomBoard(game, random) {
  return RANDOM_BOARDS.get(game)?.(random) ?? game.format.defaultBoard;
}

export function randomChoices({ choices = [] }, random) {
  return Object.fromEntries(choices.map(({ name, values }) => [name, random.pick(Object.keys(values))]));
}

export const randoms = fc
  .noBias(fc.integer({ min: 0, max: 2 ** 31 }))
  .map((seed) =>
    Object.assign(Random.fromSeed(seed), { [fc.toStringMethod]: () => `Random.fromSeed(${seed})` }),
  );

export function randomCommands(game, random, length) {
  const { controls } = game;
  const walking = controls.filter(({ direction }) => direction !== undefined);
  const moves = walking.length > 0 ? walking : controls.filter(({ keys }) => keys.length > 0);
  return Array.from({ length }, () => random.pick(random.percent(70) ? moves : controls).command);
}

const SCRAPS = [
  '\n',
  '\r',
  '\r\n',
  ' ',
  '\t',
  '\u00a0',
  '\ufeff',
  '\0',
  '😀',
  '\ud800',
  '-',
  '.',
  '0',
  '99999999999999999999',
  '1e9',
  '#',
  '&',
  '@',
  'P',
  'B',
  'E',
  '{',
  '}',
  '[',
  ']',
  '"',
  ',',
  ':',
  '//',
  '/*',
  'null',
  'name ',
  'win ',
  'save: 1\n',
  '|',
  '>',
  'end:\n',
  'saved:\n',
  '__proto__',
];

export function mutate(text, random) {
  for (let round = random.between(1, 4); round > 0; round--) {
    const at = random.below(text.length + 1);
    const length = random.below(random.pick([2, 2, 6, 40]));
    const insert = random.pick([random.pick(SCRAPS), '', text.slice(at, at + length).repeat(2)]);
    text = text.slice(0, at) + insert + text.slice(at + length);
  }
  return text;
}
