// PNG pictures of a maze. This folder and its library are loaded only when there is a picture: see `../sources.ts`.
import { formatPoint, type Grid, pointOf } from '../../core/grid/grid';
import type { Position } from '../../core/text/lines';
import { list } from '../../core/text/phrases';
import { quote } from '../../core/text/printable';
import { UserError } from '../../core/user-error';
import { CELLS_NOTE } from '../cells';
import { fillFromGaps, sidesOf } from '../gaps';
import {
  type Doubt,
  END_NAMES,
  type EndName,
  type Ends,
  type ImportOptions,
  type Notation,
  type Reading,
  squareOfEnd,
} from '../notation';
import { type Colour, nameColour } from './colours';
import { drawLike } from './draw';
import type { Range } from './lattice';
import { decodePng, encodePng } from './png';
import { type PictureReading, readPicture } from './read';

/** The editor reads one picture again for each square that is clicked. */
const known = new WeakMap<Uint8Array, ReturnType<typeof readPicture>>();

/** A colour on more squares than this is a route or a region, and no end. */
const MAX_END_SQUARES = 3;

export const picture: Notation = {
  id: 'picture',
  read(source, options) {
    if (typeof source === 'string') return [];
    const { readings, isClear } = known.get(source) ?? readPicture(decodePng(source));
    known.set(source, { readings, isClear });
    const walls = readings.map(nameWall);
    const [named] = options.walls ?? [];
    if (options.walls && (options.walls.length > 1 || !walls.includes(named)))
      throw new UserError(
        `The wall of this picture can be only ${list(
          walls.map((wall) => quote(wall)),
          'or',
        )}.`,
      );
    const isSettled = isClear || named !== undefined;
    const taken = isSettled ? [readings[Math.max(0, walls.indexOf(named))]] : readings;
    return taken.flatMap((seen) => {
      const base = {
        id: 'picture',
        span: { start: 0, end: source.length },
        grid: seen.grid,
        unit: seen.style === 'thin walls' ? ('cells' as const) : ('squares' as const),
        wallChoices:
          walls.length > 1 ? [...new Set([nameWall(seen), ...walls])].map((wall) => [wall]) : undefined,
        placeOf: (square: number): Position => placeIn(seen, seen.grid, square),
      };
      const choices = endsOf(seen, options);
      return (isSettled ? choices : choices.slice(0, 1)).map((ends): Reading => {
        const reading = { ...base, ends, notes: notesOn(seen, ends), write: writerOf(seen, ends) };
        if (!isSettled) {
          const cause = 'The picture does not show which colour is the wall.';
          return withDoubt(reading, { about: 'walls', cause }, { walls: [nameWall(seen)] });
        }
        const { from, to } = ends;
        if (choices.length === 1 || !from || !to) return { ...reading, unexplained: [] };
        const [start, goal] = [from, to].map(({ square }) => pointOf(seen.grid, square));
        const cause = `The picture does not show which is the start: ${from.sign} at ${formatPoint(start)} or ${to.sign} at ${formatPoint(goal)}.`;
        return withDoubt(reading, { about: 'ends', cause }, { from: start, to: goal });
      });
    });
  },
};

function withDoubt(
  reading: Omit<Reading, 'unexplained'>,
  doubt: Omit<Doubt, 'place'>,
  settledBy: ImportOptions,
): Reading {
  const place = reading.placeOf(doubt.about === 'ends' ? (reading.ends.from?.square ?? 0) : 0);
  return { ...reading, unexplained: [{ ...doubt, place }], settledBy };
}

/** Two shades of one colour are told apart as dark and light. */
function nameWall({ wall, floor }: PictureReading): string {
  if (nameColour(wall) !== nameColour(floor)) return nameColour(wall);
  return Math.max(...wall) + Math.min(...wall) < Math.max(...floor) + Math.min(...floor) ? 'dark' : 'light';
}

/**
 * Returns the ways to take two spots of colour for the ends. Some programs start on green and some on red,
 * so only the border or the user can tell. A spot that has no partner is no end.
 */
function endsOf({ grid, marks, columns, rows }: PictureReading, options: ImportOptions): Ends[] {
  const isCell = (square: number): boolean =>
    !columns[square % grid.width].isThin && !rows[Math.floor(square / grid.width)].isThin;
  const spots = [...marks].flatMap(([name, { squares }]) => {
    // A spot in a cell may spill over into the gaps round it.
    const own = squares.some(isCell) ? squares.filter(isCell) : squares;
    const isSpot = own.length === 1 && squares.length <= MAX_END_SQUARES;
    return isSpot ? { square: own[0], given: 'mark' as const, sign: name } : [];
  });
  if (spots.length !== 2) return [{}];
  const [first, second] = spots;
  const ways = [
    { from: first, to: second },
    { from: second, to: first },
  ];
  const isChosen = (ends: Ends, name: EndName): boolean =>
    JSON.stringify(pointOf(grid, ends[name]?.square ?? 0)) === JSON.stringify(options[name]);
  const chosen = ways.find((ends) => END_NAMES.some((name) => isChosen(ends, name)));
  if (chosen) return [chosen];
  if (options.from ?? options.to) return [{}];
  const gaps = spots.every(({ square }) => sidesOf(grid, square).length > 0) ? fillFromGaps(grid, {}) : {};
  const byGaps = ways.find(
    ({ from, to }) => from.square === gaps.from?.square && to.square === gaps.to?.square,
  );
  return byGaps && byGaps.to.sign !== 'green' ? [byGaps] : ways;
}

function notesOn(seen: PictureReading, { from, to }: Ends): string[] {
  const others = [...seen.marks.keys()].filter((name) => name !== from?.sign && name !== to?.sign);
  return [
    `The wall is ${nameWall(seen)}.`,
    ...(seen.style === 'thin walls' ? [CELLS_NOTE] : []),
    ...(others.length > 0 ? [`It takes ${list(others)} for floor.`] : []),
    ...(seen.isCropped ? ['What is drawn outside the frame is left out.'] : []),
  ];
}

function writerOf(seen: PictureReading, ends: Ends): Reading['write'] {
  return (maze) => {
    const tints = new Map<number, Colour>();
    for (const name of END_NAMES) {
      const mark = seen.marks.get(ends[name]?.sign ?? '');
      if (mark) tints.set(squareOfEnd(maze, name), mark.colour);
    }
    const drawn = drawLike(seen, maze.grid, tints);
    return {
      source: encodePng(drawn),
      assumptions: [],
      placeOf: (square) => placeIn(drawn, maze.grid, square),
    };
  };
}

function placeIn(
  bands: { columns: readonly Range[]; rows: readonly Range[] },
  grid: Grid,
  square: number,
): Position {
  const { x, y } = pointOf(grid, square);
  return { line: bands.rows[y].start, column: bands.columns[x].start };
}
