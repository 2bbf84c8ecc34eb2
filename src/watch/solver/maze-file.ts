// A maze as a solver gets it: the text of its file, and what we read there.
import { DIRECTIONS, isOpen, neighbour } from '../../core/grid/grid';
import { Lines, type Position } from '../../core/text/lines';
import { UserError } from '../../core/user-error';
import { readMaze } from '../../games/maze/read';
import { sidesOf } from '../../notations/gaps';
import type { Imported } from '../../notations/imported';
import { END_NAMES, type PlainMaze, squareOfEnd } from '../../notations/notation';
import { ranked } from '../../notations/wrappers/block';

/** This many squares are enough to show the usual mark of the floor or of the walls. */
const SQUARES_LOOKED_AT = 60;

export interface MazeFile {
  readonly text: string;
  readonly maze: PlainMaze;
  /** Set if the file has cells with thin walls between them. */
  readonly hasCells: boolean;
  /** The characters that the file mostly draws floor and walls with. */
  readonly floor: string;
  readonly wall: string;
  /** Set if an end is a gap of several squares, any of which a solver may take. */
  readonly hasVagueEnds?: boolean;
  /** Set if the file holds other mazes too, whose answers may be printed beside this one's. */
  readonly holdsOthers?: boolean;
}

/**
 * Takes a file's text, and what `importBoard` made of it.
 * @throws UserError if that is a board of another game.
 */
export function mazeFileOf(text: string, imported: Pick<Imported, 'text' | 'reading' | 'mazes'>): MazeFile {
  const maze = readMaze(imported.text, '').board?.maze;
  if (!maze) throw new UserError('A solver needs a maze, and this is a board of another game.');
  const { reading } = imported;
  if (!reading) return { text, maze, hasCells: false, floor: ' ', wall: '#' };
  const { grid } = maze;
  const lines = new Lines(text);
  const characterAt = ({ line, column }: Position): string =>
    Array.from(lines.at(line).slice(column, column + 2))[0] ?? ' ';
  const usualMark = (open: boolean): string => {
    const marks: string[] = [];
    for (let square = 0; square < grid.tiles.length && marks.length < SQUARES_LOOKED_AT; square++) {
      const isEnd = square === maze.player || square === maze.destination;
      if (!isEnd && isOpen(grid, square) === open) marks.push(characterAt(reading.placeOf(square)));
    }
    return ranked(marks).at(0)?.[0] ?? ' ';
  };
  const hasVagueEnds = END_NAMES.some((name) => {
    const square = squareOfEnd(maze, name);
    const end = reading.ends[name];
    if (end?.given !== 'gap' || end.square !== square) return false;
    const around = DIRECTIONS.map((way) => neighbour(grid, square, way));
    return around.some((next) => isOpen(grid, next) && sidesOf(grid, next).length > 0);
  });
  const hasCells = reading.unit === 'cells';
  return {
    text,
    maze,
    hasCells,
    floor: usualMark(true),
    wall: usualMark(false),
    hasVagueEnds,
    holdsOthers: imported.mazes !== undefined,
  };
}
