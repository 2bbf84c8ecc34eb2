// Turns a reading into the text of a maze.
import { formatPoint, type Grid, isOpen, type Point, pointOf, squareAt } from '../core/grid/grid';
import { count } from '../core/text/phrases';
import { UserError } from '../core/user-error';
import type { View } from '../core/view';
import { maze as game } from '../games/maze';
import { pileOf, Tile } from '../games/maze/tiles';
import { writeMaze } from '../games/maze/write';
import { fillFromGaps } from './gaps';
import type { Imported } from './imported';
import { checkEnds } from './like';
import {
  type ChosenEnds,
  type End,
  END_NAMES,
  type EndName,
  type Ends,
  nameEnd,
  type Reading,
  type Tally,
} from './notation';

const LIVES = 3;
const MIN_STEPS = 20;

/** @throws UserError if the maze has no room for two ends, or if a chosen end is not on floor. */
export function importReading(found: Reading, options: ChosenEnds): Imported {
  if (!hasRoom(found.grid)) throw new UserError('This maze has no room for a start and a goal.');
  const reading = withGaps(found, options);
  const grid = { ...found.grid, tiles: found.grid.tiles.slice() };
  const ends = settleEnds(found, reading.ends, options);
  const player = ends.from?.square ?? standIn(grid, ends.to?.square);
  const destination = ends.to?.square ?? standIn(grid, player);
  const { open, piles: all } = found.tally ?? tallyOf(grid);
  const piles = all - [player, destination].filter((end) => pileOf(grid.tiles[end]) > 0).length;
  grid.tiles[player] = Tile.Floor;
  grid.tiles[destination] = Tile.Goal;

  // This is enough to walk every passage both ways.
  const steps = Math.max(MIN_STEPS, 2 * open);
  const sentences = END_NAMES.flatMap((name) => {
    const end = ends[name];
    return end ? `The ${nameEnd(name)} is ${end.sign} at ${formatPoint(pointOf(grid, end.square))}.` : [];
  });
  if (piles > 0) sentences.push(`Gold lies on ${count(piles, 'square')}.`);
  return {
    game,
    text: writeMaze({ lives: LIVES, steps, gold: 0, grid, player, destination }),
    summary: [...reading.notes, ...sentences].join(' '),
    missing: END_NAMES.filter((name) => !ends[name]),
    reading,
  };
}

export function hasRoom(grid: Grid): boolean {
  return standIn(grid, standIn(grid, undefined)) !== -1;
}

export function withoutStandIns(view: View, { missing }: Pick<Imported, 'missing'>): View {
  const hidden = missing.includes('to') ? Tile.Goal : undefined;
  return {
    ...view,
    actors: missing.includes('from') ? [] : view.actors,
    tileAt: (square) => (view.tileAt(square) === hidden ? Tile.Floor : view.tileAt(square)),
  };
}

/** Completes the file's own ends from the gaps in its border. A maze that is then written must have such gaps too, but for a chosen end. */
function withGaps(reading: Reading, chosen: ChosenEnds): Reading {
  const ends = reading.ignoresGaps ? reading.ends : fillFromGaps(reading.grid, reading.ends);
  return {
    ...reading,
    ends,
    write(maze) {
      const binding = END_NAMES.filter((name) => !chosen[name] || ends[name]?.given !== 'gap');
      checkEnds(
        { grid: reading.grid, ends: Object.fromEntries(binding.map((name) => [name, ends[name]])) },
        maze,
      );
      return reading.write(maze);
    },
  };
}

/** The user's choice outranks the file. An end of the file gives way if the other was chosen on its square. */
function settleEnds({ grid, ends, ignoresGaps }: Reading, own: Ends, options: ChosenEnds): Ends {
  const [from, to] = END_NAMES.map((name) => chosenEnd(grid, name, options[name]));
  if (!from && !to) return own;
  if (from?.square === to?.square) throw new UserError('The start and the goal must be different squares.');
  const unless = (end: End | undefined, other: End | undefined): End | undefined =>
    end?.square === other?.square ? undefined : end;
  const known = { from: from ?? unless(own.from, to), to: to ?? unless(ends.to, from) };
  const isDisplaced = END_NAMES.some((name) => ends[name] && !known[name]);
  return ignoresGaps || isDisplaced ? known : fillFromGaps(grid, known);
}

function chosenEnd(grid: Grid, name: EndName, point: Point | undefined): End | undefined {
  if (!point) return undefined;
  const square = squareAt(grid, point.x, point.y);
  if (isOpen(grid, square)) return { square, given: 'mark', sign: 'your choice' };
  const where = square < 0 ? `off the board of ${grid.width} × ${grid.height}` : 'a wall';
  throw new UserError(
    `The ${nameEnd(name)} cannot be at ${formatPoint(point)}, which is ${where}. Squares count from 0 at the top left.`,
  );
}

function standIn({ tiles }: Grid, taken: number | undefined): number {
  return tiles.findIndex((tile, square) => tile !== Tile.Wall && square !== taken);
}

export function tallyOf({ tiles }: Grid): Tally {
  let [open, piles] = [0, 0];
  for (const tile of tiles) {
    if (tile !== Tile.Wall) open++;
    if (pileOf(tile) > 0) piles++;
  }
  return { open, piles };
}
