// What the user's one maze shows about a solver's format, and how to write other mazes in it.
import { distancesFrom, UNREACHED } from '../../core/grid/distances';
import { copyGrid, type Grid, isOpen, type Point, pointOf } from '../../core/grid/grid';
import { runSync } from '../../core/task';
import { UserError } from '../../core/user-error';
import { Tile } from '../../games/maze/tiles';
import { writeMaze } from '../../games/maze/write';
import { importBoard } from '../../notations';
import { cellsOf } from '../../notations/cells';
import { border, sidesOf } from '../../notations/gaps';
import { type Imported, isQuestion } from '../../notations/imported';
import {
  END_NAMES,
  type EndName,
  type ImportOptions,
  type PlainMaze,
  squareOfEnd,
} from '../../notations/notation';
import { type MazeFile, mazeFileOf } from '../../watch/solver/maze-file';

/** If more of the border than this can be walked on, the format needs no border. */
const MAX_OPEN_BORDER = 0.3;
const MAX_READINGS = 12;

export interface Sample {
  readonly file: MazeFile;
  readonly isWalled: boolean;
  /** Set if its cells are all open and the posts between them all solid, which its format may demand. */
  readonly isLattice: boolean;
  /** The ends that the file points out, by a mark or by numbers, and that are not in its border wall. */
  readonly movable: readonly EndName[];
  /** Set if the file does not settle its own walls and ends. */
  readonly isGuess: boolean;
  /** @throws UserError if the notation cannot hold the maze. */
  write(maze: PlainMaze): NewMaze;
}

export interface NewMaze {
  readonly file: MazeFile;
  /** What the sample did not show, and had to be assumed. */
  readonly assumptions: readonly string[];
}

/**
 * Returns the ways to read a sample, the likeliest first. The solver's own answer picks one.
 * @throws UserError if it is no maze.
 */
export function readSample(text: string): Sample[] {
  const readings = settle(text, {});
  const samples = [...readings, ...readings.slice(0, 1).flatMap(({ imported }) => inverted(text, imported))]
    .slice(0, MAX_READINGS)
    .flatMap(({ imported, options }) => {
      const { reading, missing } = imported;
      const own = missing.length === 0 ? [sampleOf(text, imported, options)] : [];
      const unmarked = END_NAMES.filter(
        (name) => missing.includes(name) || reading?.ends[name]?.given === 'gap',
      );
      if (!reading || unmarked.length === 0) return own;
      // A solver whose files mark no ends mostly goes from one corner to the opposite one.
      const others = cornersOf(reading.grid).flatMap((corners) =>
        orNone(() =>
          settle(text, { ...options, ...Object.fromEntries(unmarked.map((name) => [name, corners[name]])) }),
        ),
      );
      return [...own, ...others.map((other) => sampleOf(text, other.imported, other.options))];
    });
  if (samples.length === 0) throw new UserError('No maze with a start and a goal can be read in it.');
  return samples;
}

/** Answers each question of an import in every way that it offers. */
function settle(
  text: string,
  options: ImportOptions,
  depth: number = 0,
): { imported: Imported; options: ImportOptions }[] {
  const result = importBoard(text, options);
  if (!isQuestion(result)) return [{ imported: result, options }];
  if (result.about === 'notation') throw new UserError(`Line ${result.place.line + 1}: ${result.cause}`);
  const candidates = depth < 2 ? result.candidates : [];
  return candidates.flatMap((candidate) =>
    orNone(() => settle(text, { ...options, ...candidate.options }, depth + 1)),
  );
}

/** Two marks may be wall and floor either way round, whichever is the more usual. */
function inverted(text: string, imported: Imported): ReturnType<typeof settle> {
  if (imported.reading?.unit !== 'squares') return [];
  return orNone(() => settle(text, { walls: [mazeFileOf(text, imported).floor] }));
}

function orNone<T>(find: () => T[]): T[] {
  try {
    return find();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return [];
  }
}

function cornersOf(grid: Grid): Record<EndName, Point>[] {
  const open = [...grid.tiles.keys()]
    .filter((square) => isOpen(grid, square))
    .map((square) => pointOf(grid, square));
  const farthest = (dx: number, dy: number): Point =>
    open.reduce((a, b) => (b.x * dx + b.y * dy > a.x * dx + a.y * dy ? b : a));
  return [
    { from: farthest(-1, -1), to: farthest(1, 1) },
    { from: farthest(-1, 1), to: farthest(1, -1) },
    { from: farthest(1, -1), to: farthest(-1, 1) },
  ];
}

function sampleOf(text: string, imported: Imported, options: ImportOptions): Sample {
  const file = mazeFileOf(text, imported);
  const { reading } = imported;
  const { grid, player } = file.maze;
  const givenBy = (name: EndName): string | undefined => (reading ? reading.ends[name]?.given : 'mark');
  const distances = runSync(distancesFrom(grid, [player]));
  const edge = border(grid);
  const isWalled =
    file.hasCells ||
    END_NAMES.some((name) => !options[name] && (givenBy(name) === 'gap' || givenBy(name) === 'label')) ||
    edge.filter((square) => distances[square] !== UNREACHED).length <= MAX_OPEN_BORDER * edge.length;
  const movable = END_NAMES.filter((name) => {
    const isInWall = isWalled && sidesOf(grid, squareOfEnd(file.maze, name)).length > 0;
    return !isInWall && (givenBy(name) === 'mark' || givenBy(name) === 'header');
  });
  return {
    file,
    isWalled,
    movable,
    isLattice: orNone(() => [cellsOf(grid)]).length > 0,
    isGuess: Object.keys(options).length > 0,
    write(maze) {
      const { source, assumptions } = reading?.write(maze) ?? { source: inOwnFormat(maze), assumptions: [] };
      if (typeof source !== 'string') throw new UserError('The sample must be a maze in text.');
      return { file: { ...file, text: source, maze, hasVagueEnds: false }, assumptions };
    },
  };
}

function inOwnFormat(maze: PlainMaze): string {
  const grid = copyGrid(maze.grid);
  grid.tiles[maze.destination] = Tile.Goal;
  return writeMaze({ ...maze, grid, lives: 3, steps: 2 * grid.tiles.length, gold: 0 });
}
