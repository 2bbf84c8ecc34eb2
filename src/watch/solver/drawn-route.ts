// Reads a route that is drawn on the maze. Each mark, and each family of marks, is tried as the route's.
import { isOpen } from '../../core/grid/grid';
import { quote } from '../../core/text/printable';
import { ranked } from '../../notations/wrappers/block';
import { type Answer, type Trace, stridesOf } from './answer';
import type { Drawing } from './find-drawings';
import type { MazeFile } from './maze-file';
import { isCell, traceMarks } from './trace-marks';

const MAX_MARKS_TRIED = 8;
const ANY_MARKS = 'several marks';

/** The form of a drawing with no route on it, which is all that ends side by side leave room for. */
export const NOTHING_DRAWN = 'drawn with no mark';

const FAMILIES: readonly [name: string, pattern: RegExp][] = [
  ['arrows', /^[<>^vV\u2190-\u21ff\u25b2-\u25c5\u27a1\u2b05-\u2b07](\t|$)/],
  ['lines', /^[-|+/\\\u2500-\u257f](\t|$)/],
  ['letters for directions', /^[NESWUDLR](\t|$)/i],
  ['numbers', /^\d+(\t|$)/],
];

export function readDrawing(file: MazeFile, { marks, hidesWalls }: Drawing): Answer[] {
  const { grid, player, destination } = file.maze;
  const squares = [...marks.keys()].filter((square) => square !== player && square !== destination);
  const floor = squares.filter((square) => isOpen(grid, square));
  const wall = ranked(squares.flatMap((square) => (isOpen(grid, square) ? [] : marks[square]))).at(0)?.[0];
  const onFloor = ranked(floor.map((square) => marks[square])).map(([mark]) => mark);
  const candidates = onFloor.filter((mark) => mark !== wall);
  // Where the file's own floor is not seen, the solver has drawn it in another way: most likely the commonest.
  const keepsMarks = wall === file.wall || candidates.includes(file.floor);
  const blank = [file.floor, ' '].find((mark) => candidates.includes(mark));
  const plain = blank ?? (keepsMarks || hidesWalls ? undefined : candidates[0]);
  const added = candidates.filter((mark) => mark !== plain);
  const isExact = candidates.length === onFloor.length;

  const read = (form: string, chosen: readonly string[]): Answer => {
    const wanted = new Set(chosen);
    const marked = squares.filter((square) => wanted.has(marks[square]));
    const traced = trace(file, marked);
    const isAllFloor = marked.length >= floor.length;
    const isAdded = plain === undefined || !wanted.has(plain);
    const isSure =
      traced.kind === 'arrives'
        ? marked.length > 0 && (!isAllFloor || (isAdded && keepsMarks && form !== `drawn with ${ANY_MARKS}`))
        : isAdded &&
          isExact &&
          !isAllFloor &&
          wanted.size === added.length &&
          (traced.steps !== 1 || (traced.kind === 'wall' && joinsEnds(file, marked))) &&
          (marked.length > 1 || traced.kind === 'diagonal');
    return { ...traced, way: 'drawing', form, isSure };
  };

  // A mark that leads through walls is meant as the route, even if the floor beside it would make a legal one.
  const onWalls = new Set(squares.flatMap((square) => (isOpen(grid, square) ? [] : marks[square])));
  const trespass = added
    .filter((mark) => onWalls.has(mark))
    .slice(0, MAX_MARKS_TRIED)
    .map((mark) => read('', [mark]))
    .find(({ kind }) => kind === 'wall');
  const singles = candidates.slice(0, MAX_MARKS_TRIED).flatMap((mark) => {
    const answer = read(`drawn with ${nameOf(mark)}`, [mark]);
    if (answer.kind !== 'arrives') return answer;
    if (mark !== blank || added.length === 0) return { ...answer, rival: trespass };
    // Bare floor is the route only for a solver that fills in dead ends.
    const rival = read('', added);
    if (rival.kind === 'wall') return [];
    return rival.kind === 'arrives' ? answer : { ...answer, rival };
  });
  const groups = familiesOf(added).map(([name, chosen]) => read(`drawn with ${name}`, chosen));
  // A mark that makes a route by itself is the route. The floor beside it, or a family that holds more, is not.
  const plainForm = plain === undefined ? undefined : `drawn with ${nameOf(plain)}`;
  const own = singles.filter(({ kind, form }) => kind === 'arrives' && form !== plainForm);
  const isRival = (answer: Answer): boolean =>
    answer.kind === 'arrives' && own.length > 0 && !own.some(({ steps }) => steps === answer.steps);
  const bare = read(NOTHING_DRAWN, []);
  return [...singles, ...groups, ...(bare.kind === 'arrives' ? [bare] : [])].filter((each) => !isRival(each));
}

function trace({ maze, hasCells }: MazeFile, marked: readonly number[]): Trace {
  if (hasCells) return traceMarks(maze, marked, 2);
  const traced = traceMarks(maze, marked, 1);
  const mayBeCells = stridesOf(maze.grid).includes(2) && marked.every((square) => isCell(maze, square));
  const byCells = traced.kind !== 'arrives' && mayBeCells && marked.length > 0 && traceMarks(maze, marked, 2);
  return byCells && byCells.kind === 'arrives' ? byCells : traced;
}

/** Says whether the marks lead from the start to the goal, if no wall were in the way. Stray marks would not. */
function joinsEnds({ maze }: MazeFile, marked: readonly number[]): boolean {
  const tiles = maze.grid.tiles.map(() => maze.grid.tiles[maze.destination]);
  return traceMarks({ ...maze, grid: { ...maze.grid, tiles } }, marked, 1).kind === 'arrives';
}

function familiesOf(marks: readonly string[]): [name: string, marks: readonly string[]][] {
  const colours = new Set(marks.flatMap((mark) => mark.split('\t').slice(1)));
  const families: [string, readonly string[]][] = [
    ...FAMILIES.map(([name, pattern]): [string, string[]] => [
      name,
      marks.filter((mark) => pattern.test(mark)),
    ]),
    ...[...colours]
      .slice(0, MAX_MARKS_TRIED)
      .map((colour): [string, string[]] => [
        `the colour ${colour}`,
        marks.filter((mark) => mark.endsWith(`\t${colour}`)),
      ]),
    [ANY_MARKS, marks],
  ];
  return families.filter(([, members]) => members.length > 0);
}

function nameOf(mark: string): string {
  const [text, colour] = mark.split('\t');
  return (text === ' ' ? 'a space' : quote(text)) + (colour ? ` in the colour ${colour}` : '');
}
