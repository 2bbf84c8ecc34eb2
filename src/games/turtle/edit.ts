import { COMPASS, type Point, pointOf, type Size, Tile } from '../../core/grid/grid';
import type { Brush, Change, Field } from '../../core/painter';
import type { Edit } from '../../core/text/edits';
import { flip, isOnBoard, type Minefield, PointSet, samePoint } from './field';
import type { Json, Node } from './json';
import { editChildren } from './json-edits';
import type { SettingsSource, TileSource } from './read';
import { writePoint } from './write';

export const BRUSHES: readonly Brush[] = [
  { label: 'Mine', tiles: [Tile.Mine] },
  { label: 'Floor', tiles: [Tile.Floor] },
  { label: 'Turtle', tiles: [Tile.Turtle], single: true },
  { label: 'Exit', tiles: [Tile.Goal], single: true },
];

export function turtleFields({ heading }: Minefield): Field[] {
  return [{ name: 'heading', label: 'Heading', value: COMPASS[heading], input: COMPASS }];
}

export function editSettings(source: SettingsSource, change: Change): Edit[] {
  const { field } = source;
  if (change.kind === 'field')
    return change.value === COMPASS[field.heading] ? [] : headingEdits(source, change.value);
  if (change.kind === 'resize') return resize(source, change);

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

/** The origin stays where it is, at the bottom left. */
function resize(source: SettingsSource, size: Size): Edit[] {
  return [
    ...setNumber(source.width, source.field.width, size.width),
    ...setNumber(source.height, source.field.height, size.height),
    ...mineEdits(source, ({ x, y }) => !isOnBoard(size, x, y), []),
  ];
}

function moveTile(json: Json, tile: TileSource, to: Point): Edit[] {
  const children = [...json.children({ ...tile, type: 'object' })];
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
  goes: (mine: Point) => boolean,
  added: readonly Point[],
): Edit[] {
  const removed = new Set([...mines.keys()].filter((index) => goes(mines[index])));
  if (removed.size === 0 && added.length === 0) return [];
  const items = added.map(writePoint);
  if (mineList?.type === 'array') return editChildren(json, mineList, removed, items);
  const list = `[${items.join(', ')}]`;
  return mineList ? [replace(mineList, list)] : editChildren(json, board, new Set(), [`"mines": ${list}`]);
}
