import { COMPASS, NOWHERE, type Point, pointOf, squareAt, squaresWith } from '../../core/grid/grid';
import { Alphabet } from '../../core/grid/rows';
import type { Brush, Drawing, Field, Painter, Redrawing } from '../../core/painter';
import type { Edit } from '../../core/text/edits';
import type { PointSource, SettingsSource, TurtleBoard } from './board';
import { flip, PointSet, samePoint, squareOf, toGrid } from './field';
import { forEachChild, type Json, type Node } from './json';
import { editChildren } from './json-edits';
import { Tile } from './tiles';
import { writePoint, writeSettings } from './write';

const BRUSHES: readonly Brush[] = [
  { label: 'Mine', tiles: [Tile.Mine], role: 'obstacle' },
  { label: 'Floor', tiles: [Tile.Floor], role: 'floor' },
  { label: 'Turtle', tiles: [Tile.Turtle], role: 'player', single: true, required: true },
  { label: 'Exit', tiles: [Tile.Goal], role: 'goal', single: true, required: true },
];

const HEADING_MARKS = '^>v<';

/** The marks with which the console draws a minefield. */
const ALPHABET = new Alphabet(
  [
    ['. ', Tile.Floor],
    ['*', Tile.Mine],
    ['E', Tile.Goal],
    [HEADING_MARKS, Tile.Turtle],
  ],
  Tile.Floor,
  "Use '.', '*', 'E', and '^', '>', 'v' or '<' for the turtle.",
);

const BLANK = writeSettings({
  width: 8,
  height: 6,
  mines: new PointSet(),
  start: { x: 0, y: 0 },
  exit: { x: 7, y: 5 },
  heading: 0,
});

export const painter: Painter<TurtleBoard> = {
  brushes: BRUSHES,
  blank: BLANK,
  floor: Tile.Floor,
  alphabet: ALPHABET,
  headingMarks: HEADING_MARKS,
  countsFromBottom: true,
  fields,
  setField: (board, _name, value) => setHeading(board, value),
  draw,
  editsTo,
};

function fields({ field: { heading } }: TurtleBoard): Field[] {
  return [{ name: 'heading', label: 'Heading', value: COMPASS[heading], input: COMPASS }];
}

function setHeading({ field, source }: TurtleBoard, heading: string): Edit[] {
  return heading === COMPASS[field.heading] ? [] : headingEdits(source, heading);
}

function draw({ field }: TurtleBoard): Drawing {
  const grid = toGrid(field);
  grid.tiles[squareOf(field, field.start)] = Tile.Turtle;
  return { ...grid, heading: field.heading };
}

/** A mine that has moved keeps its place in the list, and so the comments beside it. */
function editsTo(board: TurtleBoard, drawing: Redrawing): Edit[] {
  const { field, source } = board;
  const { follow, heading = field.heading } = drawing;
  const pointAt = (square: number): Point => flip(drawing, pointOf(drawing, square));
  const unlisted = { ...drawing, tiles: drawing.tiles.slice() };
  const removed = new Set<number>();
  const moves: Edit[] = [];
  const mayMove = follow !== undefined || drawing.height !== field.height;
  source.mines.forEach((mine, index) => {
    const to = follow ? follow(flip(field, mine)) : flip(field, mine);
    const square = to ? squareAt(drawing, to.x, to.y) : NOWHERE;
    if (square === NOWHERE || drawing.tiles[square] !== Tile.Mine) {
      removed.add(index);
    } else {
      unlisted.tiles[square] = Tile.Floor;
      if (mayMove) moves.push(...moveTile(source.json, mine, pointAt(square)));
    }
  });
  return [
    ...setNumber(source.width, field.width, drawing.width),
    ...setNumber(source.height, field.height, drawing.height),
    ...moveTile(source.json, source.start, pointAt(drawing.tiles.indexOf(Tile.Turtle))),
    ...moveTile(source.json, source.exit, pointAt(drawing.tiles.indexOf(Tile.Goal))),
    ...moves,
    ...mineEdits(source, removed, squaresWith(unlisted, Tile.Mine).map(pointAt)),
    ...setHeading(board, COMPASS[heading]),
  ];
}

export function headingEdits(
  { json, direction }: Pick<SettingsSource, 'json' | 'direction'>,
  heading: string,
): Edit[] {
  const value = JSON.stringify(heading);
  return direction
    ? [replace(direction, value)]
    : editChildren(json, json.root, new Set(), [`"direction": ${value}`]);
}

function moveTile(json: Json, tile: PointSource, to: Point): Edit[] {
  if (samePoint(tile, to)) return [];
  const children: Node[] = [];
  forEachChild(json, { ...tile, type: 'object' }, (child) => children.push(child));
  return (['x', 'y'] as const).flatMap((axis) => {
    const node = children.findLast(({ key }) => String(key?.value).toLowerCase() === axis);
    return node ? setNumber(node, tile[axis], to[axis]) : [];
  });
}

function replace({ start, end }: Node, text: string): Edit {
  return { start, end, text };
}

function setNumber(node: Node, old: number, value: number): Edit[] {
  return old === value ? [] : [replace(node, String(value))];
}

function mineEdits(
  { json, board, mineList }: SettingsSource,
  removed: ReadonlySet<number>,
  added: readonly Point[],
): Edit[] {
  if (removed.size === 0 && added.length === 0) return [];
  const items = added.map(writePoint);
  if (mineList?.type === 'array') return editChildren(json, mineList, removed, items);
  const list = `[${items.join(', ')}]`;
  return mineList ? [replace(mineList, list)] : editChildren(json, board, new Set(), [`"mines": ${list}`]);
}
