// Mazes that are drawn in text. A reading is built in four steps, each of which can also write:
// 1. `wrappers/` finds the rows, in plain lines, code or a data frame.
// 2. `layouts/` cuts the rows into squares, each with a mark.
// 3. `walls.ts`, `marks.ts` and `unknown.ts` give each mark a meaning.
// 4. `header.ts` and `ends.ts` account for the numbers and labels round the maze.
import { isOpen, pointOf, squareAt } from '../../core/grid/grid';
import type { Span } from '../../core/text/edits';
import type { Position } from '../../core/text/lines';
import { count, list } from '../../core/text/phrases';
import { PILES, Tile } from '../../games/maze/tiles';
import { fillFromGaps } from '../gaps';
import { layoutsOf } from '../layouts';
import { ABSENT, BLANK, type Drawing, nameMark } from '../layouts/drawing';
import { type Layout, WALL } from '../layouts/layout';
import { characters } from '../layouts/squares';
import { type Doubt, END_NAMES, type ImportOptions, type Notation, type Reading } from '../notation';
import { findBlocks } from '../wrappers';
import { type Block, placeIn, ranked, shapeDoubt } from '../wrappers/block';
import { withDirection, withHeader, withLabels } from './ends';
import { type Header, readHeader } from './header';
import { type Key, readKey } from './key';
import { findMarkedEnds, goldMarks } from './marks';
import { possibleWalls } from './unknown';
import { findWalls, looksLikeFloor, type WallChoices } from './walls';
import { writeLike } from './write';

/** Text that is farther from a maze than this many characters does not describe it. */
const MAX_REACH = 4000;

export const drawn: Notation = {
  id: 'drawn',
  read(source, options) {
    if (typeof source !== 'string') return [];
    const blocks = findBlocks(source);
    return blocks.flatMap((block, index) => {
      const { start, end } = block.span;
      // What stands between two mazes belongs to the second.
      const around = {
        start: Math.min(start, blocks[index - 1]?.span.end ?? 0),
        end: index === blocks.length - 1 ? source.length : end,
      };
      return layoutsOf(block, options.walls !== undefined).flatMap((layout) =>
        readBlock(block, layout, around, options),
      );
    });
  },
};

/** What is known of a block before any mark has a meaning. */
interface Setting {
  readonly block: Block;
  readonly layout: Layout;
  readonly header: Header;
  readonly key: Key;
  readonly options: ImportOptions;
}

/** `around` is the part of the file that may describe the block. `fixedKey` stands in for what that says of the marks. */
export function readBlock(
  block: Block,
  layout: Layout,
  around: Span,
  options: ImportOptions,
  fixedKey?: Key,
): Reading[] {
  const { drawing } = layout;
  if (drawing.grid.width < 2 || drawing.grid.height < 2) return [];
  const { start, end } = block.span;
  const above = { start: Math.max(around.start, start - MAX_REACH), end: start };
  const below = { start: end, end: Math.min(around.end, end + MAX_REACH) };
  const header = readHeader(block, drawing.grid, above, below);
  if (layout.id === 'wide' && header.measure === 'characters')
    return readBlock(block, characters(block), around, options);

  const text = [above, below].map((span) => block.lines.text.slice(span.start, span.end)).join('\n');
  const key = fixedKey ?? readKey(text, drawing);
  const setting = { block, layout, header, key, options };
  const found: WallChoices = layout.knowsWalls ? { choices: [[WALL]] } : findWalls(drawing, key, options);
  const doubt = found.doubt && { ...found.doubt, place: placeOf(setting, 0) };
  return found.choices.flatMap((walls) => readWith(setting, walls, found.floors ?? [], doubt));
}

function placeOf({ block, layout }: Setting, square: number): Position {
  return placeIn(block, layout.locate(block.rows, pointOf(layout.drawing.grid, square)));
}

/** `wallDoubt` is set if these walls are one choice among several. */
function readWith(
  setting: Setting,
  walls: readonly string[],
  usualFloors: readonly string[],
  wallDoubt?: Doubt,
): Reading[] {
  const { block, layout, header, key, options } = setting;
  const { drawing } = layout;
  const gold = key.hasNoEnds ? new Map<string, number>() : goldMarks(drawing, walls);
  const open = drawing.ranked.filter((mark) => !walls.includes(mark));
  // A short row has lost its trailing spaces if the floor is drawn with spaces. Otherwise the maze ends there.
  const hasBlankFloor =
    open.includes(BLANK) && (drawing.count(BLANK) >= drawing.count(open[0]) || drawing.share(BLANK) >= 0.2);
  const isWall = (mark: string): boolean => (mark === ABSENT ? !hasBlankFloor : walls.includes(mark));
  const grid = drawing.toGrid((mark) => {
    if (isWall(mark)) return Tile.Wall;
    return gold.has(mark) ? PILES[gold.get(mark) ?? 0] : Tile.Floor;
  });
  const marked = findMarkedEnds(drawing, grid, key, options, gold.has('.'));
  const others = open.filter((mark) => !gold.has(mark) && !Object.values(marked.marks).includes(mark));
  const floors = floorsAmong(drawing, others, [...usualFloors, ...(key.floors ?? [])]);
  const unknown = others.filter((mark) => !floors.includes(mark));
  const choices = withHeader(
    withLabels(marked.ends, block, layout, grid),
    header,
    block,
    layout,
    grid,
    options,
  ).flatMap((choice) => withDirection(choice, setting, grid, (square) => placeOf(setting, square)));

  if (unknown.length > 0 && !wallDoubt && !options.walls && !layout.knowsWalls) {
    const own = fillFromGaps(grid, choices[0].ends);
    const ends = END_NAMES.flatMap((name) =>
      options[name] ? squareAt(grid, options[name].x, options[name].y) : (own[name]?.square ?? []),
    );
    const suspects = possibleWalls(
      drawing,
      grid,
      unknown,
      ends.filter((square) => isOpen(grid, square)),
    );
    if (suspects.length > 0) {
      const doubt: Doubt = {
        about: suspects.length > 4 ? 'notation' : 'walls',
        cause: `${nameMarks(suspects)} may be wall or floor.`.replace(/^a/, 'A'),
        place: placeOf(setting, drawing.firstSquareOf(suspects[0])),
      };
      const extras = [
        suspects,
        [],
        ...(suspects.length > 1 ? suspects.slice(0, 4).map((mark) => [mark]) : []),
      ];
      return extras
        .filter((extra) => walls.length + extra.length > 0)
        .flatMap((extra) => readWith(setting, [...walls, ...extra], usualFloors, doubt));
    }
  }

  const shape =
    block.doubt ?? layout.doubt ?? header.doubt ?? (hasBlankFloor ? undefined : unevenRow(setting, walls));
  // Every choice of walls repeats the choices of ends, so a question about both offers only the first two of those.
  const offered = wallDoubt ? choices.slice(0, 2) : choices;
  return offered.map(({ ends, facts, doubt, settledBy }) => {
    const hasLooseNumbers = header.others.length > 1 || (header.points.length > 0 && facts.length === 0);
    const sample = {
      block,
      layout,
      header,
      grid,
      ends,
      walls,
      floors,
      gold,
      endMarks: marked.marks,
      endFacts: facts,
    };
    return {
      id: layout.id,
      span: block.span,
      grid,
      tally: {
        open: drawing.countWhere((mark) => !isWall(mark)),
        piles: drawing.countWhere((mark) => gold.has(mark)),
      },
      ends,
      ignoresGaps: marked.isUnclear || hasLooseNumbers,
      unit: layout.hasCells || header.measure === 'cells' ? 'cells' : 'squares',
      notes: [
        ...describeLines(setting, facts.length > 0),
        ...block.notes,
        ...(layout.note ? [layout.note] : []),
        ...(layout.knowsWalls ? [] : [describeWalls(walls)]),
        ...(unknown.length > 0 ? [`It takes ${nameMarks(unknown)} for floor.`] : []),
      ],
      unexplained: [wallDoubt, shape, doubt].filter((each) => each !== undefined),
      settledBy: wallDoubt ? { walls, ...settledBy } : settledBy,
      wallChoices: layout.knowsWalls ? undefined : wallChoices(walls, others),
      placeOf: (square) => placeOf(setting, square),
      write: (maze) => writeLike(sample, maze),
    };
  });
}

/** Returns these walls, each common mark alone, and these walls with one mark more or less. */
function wallChoices(walls: readonly string[], others: readonly string[]): (readonly string[])[] {
  const more = others.slice(1, 5).map((mark) => [...walls, mark]);
  const less = walls.slice(0, 4).map((mark) => walls.filter((wall) => wall !== mark));
  return [walls, ...others.slice(0, 3).map((mark) => [mark]), ...more, ...less].filter(
    ({ length }) => length > 0,
  );
}

/** Returns the marks that are plain floor, the usual one first. Spaces and dots go together. */
function floorsAmong(drawing: Drawing, marks: readonly string[], named: readonly string[]): string[] {
  const usual =
    marks.find((mark) => looksLikeFloor(mark) && drawing.count(mark) >= drawing.count(marks[0]) / 3) ??
    marks.at(0);
  if (usual === undefined) return [];
  const known = [...named, ...(usual === BLANK || usual === '.' ? [BLANK, '.'] : [])];
  return [usual, ...marks.filter((mark) => mark !== usual && known.includes(mark))];
}

/** Rows may differ in length if each ends in a wall. But one row that differs from all the others is a slip. */
function unevenRow({ block, layout: { drawing } }: Setting, walls: readonly string[]): Doubt | undefined {
  const { width, height, tiles } = drawing.grid;
  const lengths = Array.from({ length: height }, (_, y) => {
    let length = width;
    while (length > 0 && tiles[y * width + length - 1] === 0) length--;
    return length;
  });
  const [[usual, rows]] = ranked(lengths);
  const isOpenEnded = (length: number, y: number): boolean =>
    length < width && !walls.includes(drawing.markAt(y * width + length - 1));
  if (rows === height || (rows < height - 1 && !lengths.some(isOpenEnded))) return undefined;
  const y = lengths.findIndex((length) => length !== usual);
  return shapeDoubt(block, y, `This row has ${count(lengths[y], 'square')}, but most have ${usual}.`);
}

function nameMarks(marks: readonly string[]): string {
  const names = marks.slice(0, 6).map(nameMark);
  return list(marks.length > 6 ? [...names, count(marks.length - 6, 'other mark')] : names);
}

function describeWalls(walls: readonly string[]): string {
  if (walls.length === 0) return 'It has no walls.';
  return `${walls.length === 1 ? 'The wall is' : 'The walls are'} ${nameMarks(walls)}.`;
}

/** Says where the maze is, if the file has other lines, and what became of those. */
function describeLines(
  { block: { lines, span, isCode }, header }: Setting,
  hasEndNumbers: boolean,
): string[] {
  const [first, last] = [span.start, span.end].map((offset) => lines.locate(offset).line);
  const used = [
    ...header.sizes[0],
    ...(hasEndNumbers ? header.points.flatMap(({ numerals }) => numerals) : []),
  ];
  const read = new Set(used.map(({ start }) => lines.locate(start).line));
  let hasOthers = false;
  for (
    let line = lines.skipBlank(0);
    line < lines.count && !hasOthers;
    line = lines.skipBlank(Math.max(line + 1, line >= first ? last + 1 : 0))
  )
    hasOthers = (line < first || line > last) && !read.has(line);
  if (!hasOthers && read.size === 0) return [];
  const where = first === last ? `line ${first + 1}` : `lines ${first + 1} to ${last + 1}`;
  const size = header.sizes[0].at(0);
  return [
    `The maze is on ${where}${hasOthers ? `, and the ${isCode ? 'code' : 'text'} round it is left out` : ''}.`,
    ...(size ? [`Line ${lines.locate(size.start).line + 1} gives its size.`] : []),
  ];
}
