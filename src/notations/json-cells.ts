// JSON with an object for each cell, such as `{ "north": true, "east": false, … }`, in rows or in one list.
import { DIRECTIONS, type Point, type Size, squareAt } from '../core/grid/grid';
import { Lines, type Position, withLineBreak } from '../core/text/lines';
import { cellAt, CELLS_NOTE, cellsOf, gridOfCells, hasWallAt, requireCell, squareOfCell } from './cells';
import { END_WORDS } from './end-words';
import { border } from './gaps';
import { type End, END_NAMES, type EndName, type Notation, type Reading, squareOfEnd } from './notation';
import { Tile } from '../games/maze/tiles';

type Json = Record<string, unknown>;

const SIDES = [
  /^(north|top|up|n)(_?wall)?$/i,
  /^(east|right|e)(_?wall)?$/i,
  /^(south|bottom|down|s)(_?wall)?$/i,
  /^(west|left|w)(_?wall)?$/i,
];
const AXES = { x: /^(x|col|column)$/i, y: /^(y|row)$/i };
const SIZES = { width: /^(width|cols|columns)$/i, height: /^(height|rows)$/i };
const HAS_SIDE = /"(?:north|top|up|n)(?:_?wall)?"\s*:\s*(?:true|false|[01])\b/gi;

export const jsonCells: Notation = {
  id: 'json-cells',
  isExclusive: true,
  read(source) {
    if (typeof source !== 'string' || !/^\s*[[{]/.test(source) || source.search(HAS_SIDE) === -1) return [];
    let root: unknown;
    try {
      root = JSON.parse(source.trim());
    } catch {
      return [];
    }
    const top = isObject(root) ? root : { cells: root };
    return Object.keys(top)
      .flatMap((key) => readList(source, top, key, top === root) ?? [])
      .slice(0, 1);
  },
};

function readList(source: string, top: Json, key: string, hasTop: boolean): Reading | undefined {
  const list = top[key];
  if (!Array.isArray(list) || list.length === 0) return undefined;
  const isNested = list.every(Array.isArray);
  const items = list.flat() as unknown[];
  if (items.length < 2 || !items.every(isCell)) return undefined;
  const points = items.map(
    (cell, index) =>
      pointIn(cell) ??
      (isNested ? { x: index % list[0].length, y: Math.floor(index / list[0].length) } : { x: NaN, y: NaN }),
  );
  const size = { width: 0, height: 0 };
  for (const { x, y } of points)
    [size.width, size.height] = [Math.max(size.width, x + 1), Math.max(size.height, y + 1)];
  const indexes = new Map(points.map(({ x, y }, index) => [y * size.width + x, index]));
  if (indexes.size !== items.length || items.length !== size.width * size.height) return undefined;

  const indexOf = ({ x, y }: Point): number => indexes.get(y * size.width + x) ?? 0;
  const build = (wall: boolean): ReturnType<typeof gridOfCells> =>
    gridOfCells(size, (cell, side) => Boolean(valueAt(sidesIn(items[indexOf(cell)]), SIDES[side])) === wall);
  // A flag means a wall or a way. The border tells which, since it is nearly all wall.
  const asWalls = build(true);
  const gaps = border(asWalls.grid).filter((square) => asWalls.grid.tiles[square] !== Tile.Wall);
  const isWall = gaps.length < size.width + size.height;
  const { grid, quarrel } = isWall ? asWalls : build(false);

  const endKey = (name: EndName): string => keyLike(top, END_WORDS[name]) ?? '';
  const [from, to] = END_NAMES.map((name): End | undefined => {
    const cell = pointIn(top[endKey(name)]);
    if (!cell || squareAt(size, cell.x, cell.y) < 0) return undefined;
    return { square: squareOfCell(grid, cell), given: 'header', sign: `"${endKey(name)}"` };
  });
  const ends = { from, to: to?.square === from?.square ? undefined : to };
  const placeOfItem = placesIn(source);
  const cause = 'This cell and its neighbour disagree about a wall.';
  const isByColumn = points[0].x === points[1].x && size.width > 1;
  return {
    id: 'json-cells',
    span: { start: 0, end: source.length },
    grid,
    ends,
    unit: 'cells',
    notes: [CELLS_NOTE],
    unexplained: quarrel ? [{ about: 'shape', cause, place: placeOfItem(indexOf(quarrel)) }] : [],
    placeOf: (square) => placeOfItem(indexOf(cellAt(grid, square))),
    write(maze) {
      const cells = cellsOf(maze.grid);
      const [outer, inner] = isByColumn ? [cells.width, cells.height] : [cells.height, cells.width];
      const rows = Array.from({ length: outer }, (_, a) =>
        Array.from({ length: inner }, (_, b) => {
          const point = isByColumn ? { x: a, y: b } : { x: b, y: a };
          return cellLike(
            items[0],
            point,
            (side) => hasWallAt(maze.grid, point, DIRECTIONS[side]) === isWall,
          );
        }),
      );
      const copy = withSize({ ...top, [key]: isNested ? rows : rows.flat() }, size, cells);
      for (const name of END_NAMES)
        if (ends[name])
          copy[endKey(name)] = atPoint(
            top[endKey(name)] as Json,
            requireCell(maze.grid, squareOfEnd(maze, name)),
          );
      const json = JSON.stringify(hasTop ? copy : copy[key], undefined, /\n([ \t]+)/.exec(source)?.[1]);
      const text = withLineBreak(json, new Lines(source).lineBreak) + source.slice(source.trimEnd().length);
      const placeOfNew = placesIn(text);
      return {
        source: text,
        assumptions: [],
        placeOf(square) {
          const { x, y } = cellAt(maze.grid, square);
          return placeOfNew(isByColumn ? x * inner + y : y * inner + x);
        },
      };
    },
  };
}

function isObject(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function keyLike(object: Json, pattern: RegExp): string | undefined {
  return Object.keys(object).find((key) => pattern.test(key));
}

function valueAt(object: Json, pattern: RegExp): unknown {
  return object[keyLike(object, pattern) ?? ''];
}

/** A cell has its four flags itself, or under `walls`. */
function sidesIn(cell: Json): Json {
  return isObject(cell.walls) ? cell.walls : cell;
}

function isCell(value: unknown): value is Json {
  const flags: unknown[] = [true, false, 0, 1];
  return isObject(value) && SIDES.every((side) => flags.includes(valueAt(sidesIn(value), side)));
}

function pointIn(value: unknown): Point | undefined {
  if (!isObject(value)) return undefined;
  const [x, y] = [valueAt(value, AXES.x), valueAt(value, AXES.y)];
  const isCount = (number: unknown): number is number => Number.isInteger(number) && Number(number) >= 0;
  return isCount(x) && isCount(y) ? { x, y } : undefined;
}

function withValues(object: Json, valueOf: (key: string) => unknown): Json {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, valueOf(key) ?? value]));
}

function atPoint(object: Json, { x, y }: Point): Json {
  return withValues(object, (key) => (AXES.x.test(key) ? x : AXES.y.test(key) ? y : undefined));
}

function withSize(top: Json, old: Size, size: Size): Json {
  return withValues(top, (key) => {
    const side = (['width', 'height'] as const).find(
      (name) => SIZES[name].test(key) && top[key] === old[name],
    );
    return side && size[side];
  });
}

function cellLike(sample: Json, point: Point, flagAt: (side: number) => boolean): Json {
  const sides = sidesIn(sample);
  const flags = withValues(sides, (key) => {
    const side = SIDES.findIndex((pattern) => pattern.test(key));
    if (side === -1) return undefined;
    return typeof sides[key] === 'number' ? Number(flagAt(side)) : flagAt(side);
  });
  return atPoint(sides === sample ? flags : { ...sample, walls: flags }, point);
}

/** A cell stands where its north flag does. */
function placesIn(text: string): (index: number) => Position {
  const lines = new Lines(text);
  const offsets = Array.from(text.matchAll(HAS_SIDE), ({ index }) => index);
  return (index) => lines.locate(offsets[index] ?? 0);
}
