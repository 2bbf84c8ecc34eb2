// Takes a reading only if it explains the file, and no other such reading gives another maze. Otherwise it asks.
import { formatPoint } from '../core/grid/grid';
import { count, list } from '../core/text/phrases';
import { UserError } from '../core/user-error';
import type { Candidate, Imported, Question } from './imported';
import { nameMark } from './layouts/drawing';
import { hasRoom, importReading, tallyOf } from './maze';
import type { Doubt, ImportOptions, Notation, Reading, Source } from './notation';

/** The readings of one maze that agree on its shape. They differ in their walls or their ends. */
type Shape = readonly Reading[];

const MAX_CANDIDATES = 6;

/** @throws UserError if the source holds no maze, or if an option cannot be met. */
export function decide(
  source: Source,
  options: ImportOptions,
  notations: readonly Notation[],
): Imported | Question {
  const mazes = mazesAmong(readingsOf(source, options, notations));
  // The numbers go to the mazes, if there are several, and then to the shapes.
  const firstShape = mazes.length > 1 ? mazes.length + 1 : 1;
  const shapes = mazes.flat();
  const { number } = options;
  const isShapeChosen = number !== undefined && number >= firstShape;
  const offered = isShapeChosen ? [shapes[number - firstShape]] : mazes[(number ?? 1) - 1];
  if (!offered?.[0])
    throw new UserError(`There is no maze ${number}. This file holds ${count(mazes.length, 'maze')}.`);

  const doubtsOf = ({ unexplained }: Reading): Doubt[] =>
    unexplained.filter(({ about }) => !isShapeChosen || about !== 'shape');
  const explained = offered.flat().filter((reading) => doubtsOf(reading).length === 0);
  if (explained.length > 0 && explained.every((reading) => isSameMaze(reading, explained[0]))) {
    const imported = importReading(explained[0], options);
    if (mazes.length === 1) return imported;
    const which = mazes.findIndex((maze) => maze.includes(offered[0])) + 1;
    const summary = `This is maze ${which} of ${mazes.length}. ${imported.summary}`;
    return { ...imported, summary, mazes: mazes.length };
  }

  const readings = explained.length > 0 ? explained : offered.flat();
  const numberOf = (reading: Reading): number =>
    firstShape + shapes.findIndex((shape) => shape.includes(reading));
  const hasSeveralShapes = new Set(readings.map(numberOf)).size > 1;
  const isShapeInDoubt = (reading: Reading): boolean =>
    hasSeveralShapes || doubtsOf(reading).some(({ about }) => about === 'shape');
  const doubt: Doubt = doubtsOf(readings[0])[0] ?? {
    about: 'shape',
    cause: 'This maze can be read in more than one way.',
    place: readings[0].placeOf(0),
  };
  // Where no mark is common, there is nothing that a person would pick as the wall.
  const isScattered = doubt.about === 'notation' && readings.every((reading) => wallShare(reading) < 0.25);
  const candidates = (isScattered ? [] : readings)
    .filter(({ grid }) => hasRoom(grid))
    .slice(0, MAX_CANDIDATES)
    .map((reading) => candidateOf(reading, isShapeInDoubt(reading) ? numberOf(reading) : undefined));
  return { ...doubt, candidates };
}

/** One notation's refusal counts only if no other finds a maze. */
function readingsOf(source: Source, options: ImportOptions, notations: readonly Notation[]): Reading[] {
  let refusal: UserError | undefined;
  let readings: Reading[] = [];
  for (const notation of notations) {
    try {
      const found = notation.read(source, options);
      if (notation.isExclusive && found.length > 0) return found;
      readings = readings.concat(found);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      refusal ??= error;
    }
  }
  if (readings.length > 0) return readings;
  throw refusal ?? new UserError('There is no maze here. A maze needs at least two rows of two squares.');
}

/** Sorts readings by the maze that they read, in the order of the file. A scrap beside a real maze is not a maze. */
function mazesAmong(readings: readonly Reading[]): Shape[][] {
  const real = readings.filter((reading) => !isScrap(reading));
  const kept = real.length > 0 ? real : readings;
  const order = new Map(kept.map((reading, index) => [reading, index]));
  const groups: Reading[][] = [];
  let end = -1;
  for (const reading of kept.toSorted((a, b) => a.span.start - b.span.start)) {
    if (reading.span.start >= end) groups.push([]);
    groups[groups.length - 1].push(reading);
    end = Math.max(end, reading.span.end);
  }
  return groups.map((group) => {
    const shapes = new Map<string, Reading[]>();
    for (const reading of group.sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0))) {
      const key = [reading.id, reading.span.start, reading.span.end, reading.grid.width].join();
      shapes.set(key, [...(shapes.get(key) ?? []), reading]);
    }
    return [...shapes.values()];
  });
}

/** A program may have a list of steps beside its maze, or an empty grid to work in. */
function isScrap(reading: Reading): boolean {
  const { grid, ends } = reading;
  return grid.width <= 2 || grid.height <= 2 || (!ends.from && !ends.to && wallShare(reading) === 0);
}

function wallShare({ grid, tally }: Reading): number {
  return 1 - (tally ?? tallyOf(grid)).open / grid.tiles.length;
}

function isSameMaze(a: Reading, b: Reading): boolean {
  if (a === b) return true;
  return (
    a.grid.width === b.grid.width &&
    a.grid.height === b.grid.height &&
    a.ends.from?.square === b.ends.from?.square &&
    a.ends.to?.square === b.ends.to?.square &&
    a.grid.tiles.every((tile, square) => tile === b.grid.tiles[square])
  );
}

function candidateOf(reading: Reading, number: number | undefined): Candidate {
  const { grid, settledBy = {} } = reading;
  const { walls, from, to } = settledBy;
  const { text, missing } = importReading(reading, {});
  const phrases = [
    number !== undefined && `${grid.width} × ${grid.height} squares from line ${reading.placeOf(0).line + 1}`,
    walls && `walls of ${list(walls.map(nameMark))}`,
    from && `the start at ${formatPoint(from)}`,
    to && `the goal at ${formatPoint(to)}`,
  ];
  return {
    label: list(phrases.filter((phrase) => typeof phrase === 'string')),
    text,
    missing,
    options: number === undefined ? settledBy : { ...settledBy, number },
  };
}
