import { COMPASS, type Point, pointOf, type Size, Tile } from '../../engine/grid';
import type { Brush, Change, Field } from '../../engine/painting';
import type { Edit } from '../../engine/text';
import { flip, isOnBoard, type Minefield, PointSet, samePoint } from './field';
import { type Node, spanOf } from './json';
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
    ...moveTile(change.tile === Tile.Turtle ? source.start : source.exit, to),
    ...mineEdits(source, (mine) => samePoint(mine, to), []),
  ];
}

export function headingEdits(
  { text, root, direction }: Pick<SettingsSource, 'text' | 'root' | 'direction'>,
  heading: string,
): Edit[] {
  const value = JSON.stringify(heading);
  return direction
    ? [{ ...spanOf(direction), text: value }]
    : editChildren(text, root, new Set(), [`"direction": ${value}`]);
}

/** The origin stays where it is, at the bottom left. */
function resize(source: SettingsSource, size: Size): Edit[] {
  return [
    ...setNumber(source.width, source.field.width, size.width),
    ...setNumber(source.height, source.field.height, size.height),
    ...mineEdits(source, ({ x, y }) => !isOnBoard(size, x, y), []),
  ];
}

function moveTile(tile: TileSource, to: Point): Edit[] {
  return [...setNumber(tile.xNode, tile.x, to.x), ...setNumber(tile.yNode, tile.y, to.y)];
}

function setNumber(node: Node, old: number, value: number): Edit[] {
  return old === value ? [] : [{ ...spanOf(node), text: String(value) }];
}

function mineEdits(
  { text, board, mineList, mines }: SettingsSource,
  goes: (mine: Point) => boolean,
  added: readonly Point[],
): Edit[] {
  const removed = new Set([...mines.keys()].filter((index) => goes(mines[index])));
  if (removed.size === 0 && added.length === 0) return [];
  const items = added.map(writePoint);
  if (mineList?.type === 'array') return editChildren(text, mineList, removed, items);
  const list = `[${items.join(', ')}]`;
  return mineList
    ? [{ ...spanOf(mineList), text: list }]
    : editChildren(text, board, new Set(), [`"mines": ${list}`]);
}
