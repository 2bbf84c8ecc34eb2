// The numbers above and below a maze that give its size or its ends.
import { type Grid, isOpen, type Point, pointOf, type Size, squareAt } from '../../core/grid/grid';
import type { Span } from '../../core/text/edits';
import { UserError } from '../../core/user-error';
import { requireCell } from '../cells';
import { END_WORD, endNamed } from '../end-words';
import { type Doubt, END_NAMES, type EndName, type PlainMaze, squareOfEnd } from '../notation';
import type { Block } from '../wrappers/block';
import { FEW_NUMBERS } from '../wrappers/rows';

interface Numeral extends Span {
  readonly value: number;
  readonly line: number;
}

/** A number of the header, and what it must be for another maze, whose rows have been written. */
export interface Fact extends Span {
  valueFor(maze: PlainMaze, rows: readonly string[]): number;
}

export interface Header {
  /** The ways to read the size that fit this maze, the likeliest first. */
  readonly sizes: readonly (readonly Fact[])[];
  /** What the size counts, if it is given. */
  readonly measure?: Measure;
  /** Set if the size shows which axis comes first. */
  readonly isRowFirst?: boolean;
  /** The pairs of numbers that may be ends. */
  readonly points: readonly WrittenPoint[];
  /** The numbers that are neither. */
  readonly others: readonly Numeral[];
  readonly doubt?: Doubt;
}

interface WrittenPoint {
  readonly numerals: readonly Numeral[];
  /** These are set if words say so. */
  readonly end?: EndName;
  readonly isRowFirst?: boolean;
}

/** One way to read the header's points as ends. */
export interface HeaderEnds {
  readonly squares: Readonly<Partial<Record<EndName, number>>>;
  readonly facts: readonly Fact[];
  /** Set if the start comes first, and the axes are in the order of the size. */
  readonly isUsual: boolean;
}

const MEASURES = {
  squares: ({ width, height }: Size): Size => ({ width, height }),
  cells: ({ width, height }: Size): Size => ({ width: (width - 1) / 2, height: (height - 1) / 2 }),
  inside: ({ width, height }: Size): Size => ({ width: width - 2, height: height - 2 }),
  characters: (_: Size, rows: readonly string[]): Size => ({
    width: rows.reduce((most, row) => Math.max(most, row.trimEnd().length), 0),
    height: rows.length,
  }),
};
type Measure = keyof typeof MEASURES;

const NAMED_SIDE =
  /(?<![a-z])(?:n|num|maze|grid|map)?_?(?:(width|columns?|cols?|wd|w)|(height|rows?|ht|h)|size|n)\b["']?[ \t]*[:=,]?[ \t]*(\d{1,9})\b/dgi;
const NAMED_SIZE = /(?<![\d.])(\d{1,9})(?: ?[x×] ?| rows [x×] | by |\]\[)(\d{1,9})/dg;
const AXIS = `(?:["']?(x|y|row|col|column|r|c)["']?\\s*[:=]\\s*)?`;
const NAMED_POINT = new RegExp(
  `(?<![a-z])(?!in\\b|out\\b)(${END_WORD})(?:[_ ]?(?:pos|position|point|cell|node|at))?["']?[\\s:=,]{0,9}(?:new \\w+|Point)?[\\s([{]{0,40}${AXIS}(\\d{1,9})[\\s,;]{1,40}${AXIS}(\\d{1,9})\\b`,
  'dgi',
);

/** `above` and `below` are the stretches of the file that may describe the block. */
export function readHeader(block: Block, size: Size, above: Span, below: Span): Header {
  const { lines, rows } = block;
  const numeralAt = (start: number, end: number): Numeral => ({
    start,
    end,
    value: Number(lines.text.slice(start, end)),
    line: lines.locate(start).line,
  });
  const matches = (pattern: RegExp, ...groups: number[]): { match: RegExpExecArray; numerals: Numeral[] }[] =>
    [above, below].flatMap(({ start, end }) =>
      Array.from(lines.text.slice(start, end).matchAll(pattern), (match) => ({
        match,
        numerals: groups.map((group) => {
          const [from, to] = match.indices?.[group] ?? [0, 0];
          return numeralAt(start + from, start + to);
        }),
      })),
    );
  const bare = block.isCode
    ? []
    : matches(/(\d+)/dg, 1)
        .map(({ numerals }) => numerals[0])
        .filter(({ line }) => FEW_NUMBERS.test(lines.at(line)));
  const named: WrittenPoint[] = matches(NAMED_POINT, 3, 5).map(({ match, numerals }) => ({
    numerals,
    end: endNamed(match[1]),
    isRowFirst: match[2] === undefined ? undefined : /^[yr]/i.test(match[2]),
  }));

  const sideOf = (measure: Measure, side: keyof Size): number => MEASURES[measure](size, rows)[side];
  const measures = Object.keys(MEASURES) as Measure[];
  const fit = (numerals: readonly Numeral[], ...orders: (keyof Size)[][]): Fit | undefined => {
    for (const measure of numerals.length > 1 ? measures : measures.slice(0, 2)) {
      const fitting = orders.filter((order) =>
        order.every((side, index) => numerals[index]?.value === sideOf(measure, side)),
      );
      if (fitting.length > 0) return { measure, numerals, orders: fitting };
    }
    return undefined;
  };
  const fitPair = (pair: readonly Numeral[]): Fit | undefined =>
    fit(pair, ['height', 'width'], ['width', 'height']);
  const isAlone = ({ line }: Numeral): boolean => bare.filter((other) => other.line === line).length === 1;
  const leading = bare.filter(({ start }) => start < block.span.start).slice(-12);
  const bareSize = [
    ...leading.map((first, index) => {
      const second = leading[index + 1];
      const isTogether = second && (first.line === second.line || (isAlone(first) && isAlone(second)));
      return isTogether && first.line !== leading[index - 1]?.line ? fitPair([first, second]) : undefined;
    }),
    ...leading.filter(isAlone).map((numeral) => fit([numeral], ['height'], ['width'])),
  ].find((found) => found !== undefined);
  const sides = matches(NAMED_SIDE, 3).map(({ match, numerals }) => {
    const orders: (keyof Size)[][] = match[1]
      ? [['width']]
      : match[2]
        ? [['height']]
        : [['height'], ['width']];
    return { match, numerals, found: fit(numerals, ...orders) };
  });
  const pairs = matches(NAMED_SIZE, 1, 2).map(({ numerals }) => ({ numerals, found: fitPair(numerals) }));
  const fits = [bareSize, ...[...sides, ...pairs].map(({ found }) => found)]
    .filter((found) => found !== undefined)
    .filter(({ measure }) => !block.isCode || measure === 'squares');

  // A size that is right one way and wrong the other shows that a row or a column has gone astray.
  const isNearly = (numerals: readonly Numeral[]): boolean =>
    numerals.length === 2 && numerals.some(({ value }) => value === size.width || value === size.height);
  const firstLine = leading.filter(({ line }) => line === leading[0].line);
  const wrong = [
    ...(!bareSize && isNearly(firstLine) ? firstLine : []),
    ...pairs.flatMap(({ numerals, found }) => (!found && isNearly(numerals) ? numerals : [])),
    ...sides.flatMap(({ match, numerals, found }) =>
      !found &&
      /^(width|height|rows|columns|cols)/i.test(match[0]) &&
      !measures.some((measure) => numerals[0].value === sideOf(measure, match[1] ? 'width' : 'height'))
        ? numerals
        : [],
    ),
  ].find(({ start }) => !block.isCode && start < block.span.start);

  const rest = bare.filter(
    (numeral) =>
      !bareSize || (!bareSize.numerals.includes(numeral) && numeral.start > bareSize.numerals[0].start),
  );
  const arePoints = named.length === 0 && (rest.length === 2 || rest.length === 4);
  const isOrdered = bareSize?.numerals.length === 2 && bareSize.orders.length === 1;
  return {
    sizes: [0, 1].map((choice) => fits.flatMap((found) => factsOf(found, choice))),
    measure: fits[0]?.measure,
    isRowFirst: isOrdered ? bareSize.orders[0][0] === 'height' : undefined,
    points: arePoints
      ? [rest.slice(0, 2), rest.slice(2)].filter(({ length }) => length > 0).map((numerals) => ({ numerals }))
      : END_NAMES.flatMap((end) => {
          const found = named.filter((point) => point.end === end);
          return found.length === 1 ? found : [];
        }),
    others: arePoints ? [] : rest,
    doubt: wrong && {
      about: 'shape',
      cause: `This line seems to give the size, but the maze has ${size.height} rows of ${size.width} squares.`,
      place: lines.locate(wrong.start),
    },
  };
}

/** Numbers that are the maze's size, and the orders of its sides in which they are. */
interface Fit {
  readonly measure: Measure;
  readonly numerals: readonly Numeral[];
  readonly orders: readonly (readonly (keyof Size)[])[];
}

function factsOf({ measure, numerals, orders }: Fit, choice: number): Fact[] {
  return numerals.map(({ start, end }, index) => ({
    start,
    end,
    valueFor({ grid }, rows) {
      const size = MEASURES[measure](grid, rows);
      if (numerals.length === 1 && orders.length > 1 && size.width !== size.height)
        throw new UserError('In this notation one number gives the size, so the maze must be square.');
      return size[(orders[choice] ?? orders[0])[index]];
    },
  }));
}

/**
 * Returns every way to read the header's points that puts them on open squares: row or column first, from 0 or 1,
 * in squares or in cells, and with either point as the start. The likeliest comes first.
 */
export function endsInHeader(header: Header, grid: Grid, hasCells: boolean): HeaderEnds[] {
  const { points } = header;
  if (points.length === 0) return [];
  const orders: EndName[][] = points[0].end
    ? [points.flatMap(({ end }) => end ?? [])]
    : [
        ['from', 'to'],
        ['to', 'from'],
      ];
  const inCells = header.measure === 'cells' ? [true] : hasCells && !header.measure ? [true, false] : [false];
  const axes = points[0].isRowFirst === undefined ? [true, false] : [points[0].isRowFirst];
  const ways = orders.flatMap((order) =>
    [0, 1].flatMap((base) =>
      inCells.flatMap((isCell) => axes.map((isRowFirst) => ({ order, base, isCell, isRowFirst }))),
    ),
  );
  return ways.flatMap(({ order, base, isCell, isRowFirst }) => {
    const names: (keyof Point)[] = isRowFirst ? ['y', 'x'] : ['x', 'y'];
    const squares = points.map(({ numerals }) => {
      const [a, b] = numerals.map(({ value }) => (isCell ? 2 * (value - base) + 1 : value - base));
      return isRowFirst ? squareAt(grid, b, a) : squareAt(grid, a, b);
    });
    if (squares[0] === squares[1] || !squares.every((square) => isOpen(grid, square))) return [];
    const facts = points.flatMap(({ numerals }, index) =>
      numerals.map(({ start, end }, axis): Fact => ({
        start,
        end,
        valueFor: (maze) =>
          (isCell ? requireCell : pointOf)(maze.grid, squareOfEnd(maze, order[index]))[names[axis]] + base,
      })),
    );
    const isNamed = points[0].end !== undefined;
    return {
      squares: Object.fromEntries(squares.map((square, index) => [order[index], square])),
      facts,
      isUsual:
        isNamed ||
        (points.length === 2 && order === orders[0] && isRowFirst === (header.isRowFirst ?? isRowFirst)),
    };
  });
}
