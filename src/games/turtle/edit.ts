import { COMPASS, type Point, pointOf, type Size } from '../../core/grid/grid';
import type { Brush, Change, Field, Painter } from '../../core/painter';
import type { Edit } from '../../core/text/edits';
import type { PointSource, SettingsSource, TurtleBoard } from './board';
import { flip, isOnBoard, PointSet, samePoint } from './field';
import { forEachChild, type Json, type Node } from './json';
import { editChildren } from './json-edits';
import { Tile } from './tiles';
import { writePoint, writeSettings } from './write';

const BRUSHES: readonly Brush[] = [
  { label: 'Mine', tiles: [Tile.Mine] },
  { label: 'Floor', tiles: [Tile.Floor] },
  { label: 'Turtle', tiles: [Tile.Turtle], single: true },
  { label: 'Exit', tiles: [Tile.Goal], single: true },
];

const BLANK = writeSettings({
  width: 8,
  height: 6,
  mines: new PointSet(),
  start: { x: 0, y: 0 },
  exit: { x: 7, y: 5 },
  heading: 0,
});

export const painter: Painter<TurtleBoard> = { brushes: BRUSHES, blank: BLANK, fields, edit };

function fields({ field: { heading } }: TurtleBoard): Field[] {
  return [{ name: 'heading', label: 'Heading', value: COMPASS[heading], input: COMPASS }];
}

function edit({ field, source }: TurtleBoard, change: Change): Edit[] {
  if (change.kind === 'field')
    return change.value === COMPASS[field.heading] ? [] : headingEdits(source, change.value);
  if (change.kind === 'resize') return resize(source, field, change);

  const points = change.squares.map((square) => flip(field, pointOf(field, square)));
  const free = points.filter((point) => !samePoint(point, field.start) && !samePoint(point, field.exit));
  if (change.tile === Tile.Mine)
    return mineEdits(source, () => false, [
      ...new PointSet(free.filter(({ x, y }) => !field.mines.has(x, y))),
    ]);
  if (change.tile === Tile.Floor) {
    const cleared = new PointSet(free);
    return mineEdits(source, ({ x, y }) => cleared.has(x, y), []);
  }
  const to = points[points.length - 1];
  if (!free.includes(to)) return [];
  return [
    ...moveTile(source.json, change.tile === Tile.Turtle ? source.start : source.exit, to),
    ...mineEdits(source, (mine) => samePoint(mine, to), []),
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

/** Resizes from the origin at the bottom left, and removes the mines that fall off the board. */
function resize(source: SettingsSource, old: Size, size: Size): Edit[] {
  return [
    ...setNumber(source.width, old.width, size.width),
    ...setNumber(source.height, old.height, size.height),
    ...mineEdits(source, ({ x, y }) => !isOnBoard(size, x, y), []),
  ];
}

function moveTile(json: Json, tile: PointSource, to: Point): Edit[] {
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
  { json, board, mineList, mines }: SettingsSource,
  isRemoved: (mine: Point) => boolean,
  added: readonly Point[],
): Edit[] {
  const removed = new Set([...mines.keys()].filter((index) => isRemoved(mines[index])));
  if (removed.size === 0 && added.length === 0) return [];
  const items = added.map(writePoint);
  if (mineList?.type === 'array') return editChildren(json, mineList, removed, items);
  const list = `[${items.join(', ')}]`;
  return mineList ? [replace(mineList, list)] : editChildren(json, board, new Set(), [`"mines": ${list}`]);
}
