// Turns a drawing into the text of a maze.
import { countTiles, formatPoint, type Grid, isOpen, type Point, pointOf, squareAt } from '../core/grid/grid';
import { count } from '../core/text/phrases';
import { UserError } from '../core/user-error';
import type { View } from '../core/view';
import { maze as game } from '../games/maze';
import { PILES, Tile } from '../games/maze/tiles';
import { writeMaze } from '../games/maze/write';
import { BLANK } from './drawing';
import { byDistance, type End, type Ends, findEnds } from './ends';
import type { Imported, ImportOptions } from './imported';
import { type Layout, readLayout } from './layouts';

const LIVES = 3;
const MIN_STEPS = 20;
const END_NAMES = { from: 'start', to: 'goal' } as const;

/** @throws UserError if the text draws no maze, if its walls are in doubt, or if a chosen end is not on floor. */
export function importMaze(text: string, options: ImportOptions): Imported {
  const layout = readLayout(text, options.wall);
  const grid = wallsOf(layout);
  const open = grid.tiles.length - countTiles(grid, Tile.Wall);
  if (open < 2)
    throw new UserError(
      'This maze has no room for a start and a goal. Name its wall with maze import --wall MARK.',
    );

  const chosen = { from: chosenEnd(grid, 'from', options.from), to: chosenEnd(grid, 'to', options.to) };
  if (chosen.from && chosen.from.square === chosen.to?.square)
    throw new UserError('The start and the goal must be different squares.');
  const ends = settle(chosen, endsOf(layout, grid, chosen.from));
  const player = ends.from?.square ?? standIn(grid, ends.to?.square);
  const destination = ends.to?.square ?? standIn(grid, player);
  const gold = placeGold(layout, grid, [player, destination]);
  grid.tiles[destination] = Tile.Goal;

  // This is enough to walk every passage both ways.
  const steps = Math.max(MIN_STEPS, 2 * open);
  const sides = ['from', 'to'] as const;
  const found = sides.flatMap((side) => describeEnd(grid, side, ends[side]) ?? []);
  return {
    game,
    text: writeMaze({ lives: LIVES, steps, gold: 0, grid, player, destination }),
    summary: [layout.summary, ...found, ...(gold > 0 ? [`Gold lies on ${count(gold, 'square')}.`] : [])].join(
      ' ',
    ),
    missing: sides.filter((side) => !ends[side]),
  };
}

export function withoutStandIns(view: View, { missing }: Imported): View {
  const hidden = missing.includes('to') ? Tile.Goal : undefined;
  return {
    ...view,
    actors: missing.includes('from') ? [] : view.actors,
    tileAt: (square) => (view.tileAt(square) === hidden ? Tile.Floor : view.tileAt(square)),
  };
}

/** A short row has lost its trailing spaces if the floor is drawn with spaces. Otherwise the maze ends there. */
function wallsOf({ drawing, walls }: Layout): Grid {
  const { grid, marks } = drawing;
  const floors = [...drawing.counts].filter(([mark]) => !walls.includes(mark));
  const hasBlankFloor =
    floors.every(([, squares]) => squares <= drawing.count(BLANK)) && !walls.includes(BLANK);
  const tiles = marks.map((mark) =>
    (mark === '' ? !hasBlankFloor : walls.includes(mark)) ? Tile.Wall : Tile.Floor,
  );
  return { ...grid, tiles: grid.tiles.map((tile) => tiles[tile]) };
}

function chosenEnd(grid: Grid, side: keyof Ends, point: Point | undefined): End | undefined {
  if (!point) return undefined;
  const square = squareAt(grid, point.x, point.y);
  if (isOpen(grid, square)) return { square, sign: 'your choice' };
  const where = square < 0 ? `off the board of ${grid.width} × ${grid.height}` : 'a wall';
  throw new UserError(
    `The ${END_NAMES[side]} cannot be at ${formatPoint(point)}, which is ${where}. Squares count from 0 at the top left.`,
  );
}

function endsOf({ drawing, hasNoEnds, dots }: Layout, grid: Grid, start: End | undefined): Ends {
  if (hasNoEnds) return {};
  if (!dots) return findEnds(drawing, grid, start);
  const from = start ?? { square: drawing.grid.tiles.indexOf(drawing.tileOf('P')), sign: "'P'" };
  if (dots.length === 1) return { from, to: { square: dots[0], sign: 'the dot' } };
  return {
    from,
    to: byDistance(
      grid,
      from,
      dots.map((square) => ({ square, sign: 'dot' })),
      'farthest',
    ),
  };
}

/** The user's choice outranks the file. An end of the file gives way if the other was chosen on its square. */
function settle(chosen: Ends, found: Ends): Ends {
  const unless = (end: End | undefined, other: End | undefined): End | undefined =>
    end?.square === other?.square ? undefined : end;
  const from = chosen.from ?? unless(found.from, chosen.to);
  return { from, to: chosen.to ?? unless(found.to, from) };
}

function standIn({ tiles }: Grid, taken: number | undefined): number {
  const first = tiles.indexOf(Tile.Floor);
  return first === taken ? tiles.indexOf(Tile.Floor, first + 1) : first;
}

/** Gold is Pac-Man's dots, or the digits in rows that are drawn with this game's own marks. Returns how many squares have it. */
function placeGold({ drawing, dots, walls }: Layout, grid: Grid, ends: readonly number[]): number {
  const hasOwnMarks = walls.includes('#') && drawing.count('&') === 1 && drawing.count('@') === 1;
  const piles = drawing.marks.map((mark) => {
    if (dots) return mark === '.' ? PILES[1] : undefined;
    return hasOwnMarks && /^[1-9]$/.test(mark) ? PILES[Number(mark)] : undefined;
  });
  let placed = 0;
  drawing.grid.tiles.forEach((tile, square) => {
    const pile = piles[tile];
    if (pile === undefined || ends.includes(square) || !isOpen(grid, square)) return;
    grid.tiles[square] = pile;
    placed++;
  });
  return placed;
}

function describeEnd(grid: Grid, side: keyof Ends, end: End | undefined): string | undefined {
  return end && `The ${END_NAMES[side]} is ${end.sign} at ${formatPoint(pointOf(grid, end.square))}.`;
}
