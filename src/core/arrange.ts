// Plans what the painter does with a selection: it lifts the squares off the drawing, and puts them down again.
import { type Clip, convertClip } from './clipboard';
import { painterOf } from './game';
import {
  type Area,
  areaAt,
  copyArea,
  isInside,
  keptOn,
  stamp,
  type Transform,
  transformGrid,
  transformHeading,
  transformPoint,
  transformSize,
} from './grid/area';
import { createGrid, type Grid, type Point, type Size } from './grid/grid';
import { splice } from './grid/splice';
import { checkSize } from './limits';
import { type Drawing, type Painter, type Redrawing, singlesIn } from './painter';
import { namesOf, type Plan, planDrawing, type Subject } from './plan-change';
import { UserError } from './user-error';

export interface Selection {
  readonly area: Area;
  /** What the selection hid when it was put down. That comes back when it moves on. */
  readonly covered?: Grid;
  /** Where its top left corner would be, had a rotation not pushed it away from the board's edge. */
  readonly anchor?: Point;
}

/** A plan, and what is selected once it has been carried out. */
export interface Arrangement extends Plan {
  readonly selection?: Selection;
}

/** Rows or columns that lie side by side. */
export interface Band {
  readonly axis: 'row' | 'column';
  readonly start: number;
  readonly count: number;
}

export function copySelection({ game, board }: Subject, area: Area): Clip {
  const painter = painterOf(game);
  return { game, piece: pieceOf(painter, painter.draw(board), area) };
}

/** Fills an area with floor, around the tiles that the board must have. */
export function planClear(subject: Subject, area: Area): Arrangement {
  const painter = painterOf(subject.game);
  const { piece } = copySelection(subject, area);
  const staying = singlesIn(painter, piece).filter(({ required }) => required);
  const kept = staying.map(({ tiles }) => tiles[0]);
  const cleared = {
    ...piece,
    tiles: piece.tiles.map((tile) => (kept.includes(tile) ? tile : painter.floor)),
  };
  const plan = planDrawing(subject, (drawing) => {
    stamp(drawing, cleared, area);
    return drawing;
  });
  const warnings = staying.length > 0 ? [`The board needs ${namesOf(staying)}, which stayed.`] : [];
  return { ...plan, warnings: [...plan.warnings, ...warnings], selection: { area } };
}

/** Flips or rotates a selection, which keeps its top left corner. The whole board takes its size along. */
export function planTransform(subject: Subject, selection: Selection, transform: Transform): Arrangement {
  const { area, anchor = area } = selection;
  const { size } = subject.board;
  if (area.width < size.width || area.height < size.height)
    return planMove(subject, selection, anchor, transform);
  const plan = planDrawing(subject, (drawing) => ({
    ...transformed(transform, drawing),
    follow: (point) => transformPoint(transform, size, point),
  }));
  return { ...plan, selection: { area: areaAt(area, transformSize(transform, size)) } };
}

/**
 * Puts a clip down with its top left corner at a point, or as near to that as it fits.
 * If the board has one of its single tiles elsewhere, a cut moves that tile, and a copy leaves it where it is.
 */
export function planPaste(subject: Subject, clip: Clip, at: Point, isCut: boolean): Arrangement {
  const painter = painterOf(subject.game);
  const { piece, warnings } = convertClip(clip, subject.game);
  const area = placeOn(subject.board.size, at, piece);
  let covered: Grid | undefined;
  const plan = planDrawing(subject, (drawing) => {
    const hidden = copyArea(drawing, area);
    const doubled = singlesIn(painter, piece).filter(({ tiles }) => drawing.tiles.includes(tiles[0]));
    const staying = doubled.filter(({ tiles }) => !isCut && !hidden.tiles.includes(tiles[0]));
    for (const brush of doubled) {
      const { tiles } = staying.includes(brush) ? piece : drawing;
      tiles[tiles.indexOf(brush.tiles[0])] = painter.floor;
    }
    if (staying.length > 0)
      warnings.push(`The board already has ${namesOf(staying)}, so the copy has floor there.`);
    covered = copyArea(drawing, area);
    return putDown(painter, drawing, piece, area);
  });
  return { ...plan, warnings: [...warnings, ...plan.warnings], selection: { area, covered } };
}

/** Adds lines before or after a band, as many as it has. They repeat the walls next to them, so a room grows and stays closed. */
export function planInsert(subject: Subject, band: Band, side: 'before' | 'after'): Arrangement {
  const { floor } = painterOf(subject.game);
  const { tiles: specs } = subject.game;
  const { axis, count } = band;
  const start = side === 'before' ? band.start : band.start + count;
  return planDrawing(subject, (drawing) => {
    const line = (index: number): Area => areaOfBand(drawing, { axis, start: index, count: 1 });
    const model = copyArea(drawing, line(side === 'before' ? start : start - 1));
    model.tiles.set(model.tiles.map((tile) => (specs[tile].kind === 'block' ? tile : floor)));
    const grown = spliceBand(drawing, axis, start, count, floor);
    for (let index = start; index < start + count; index++) stamp(grown, model, line(index));
    return grown;
  });
}

export function planDelete(subject: Subject, { axis, start, count }: Band): Arrangement {
  return planDrawing(subject, (drawing) => spliceBand(drawing, axis, start, -count, 0));
}

function areaOfBand({ width, height }: Size, { axis, start, count }: Band): Area {
  return axis === 'row' ? { x: 0, y: start, width, height: count } : { x: start, y: 0, width: count, height };
}

function spliceBand(
  drawing: Drawing,
  axis: Band['axis'],
  at: number,
  added: number,
  padding: number,
): Redrawing {
  const { width, height } = drawing;
  const size = axis === 'row' ? { width, height: height + added } : { width: width + added, height };
  if (size.width < 1 || size.height < 1) throw new UserError(`A board needs at least one ${axis}.`);
  checkSize(size);
  return splice(drawing, size, axis === 'row' ? { x: width, y: at } : { x: at, y: height }, padding);
}

/** Takes a selection's top left corner to a point, or as near to it as the selection fits. */
export function planMove(
  subject: Subject,
  selection: Selection,
  anchor: Point,
  transform?: Transform,
): Arrangement {
  const painter = painterOf(subject.game);
  const from = selection.area;
  const area = placeOn(subject.board.size, anchor, transform ? transformSize(transform, from) : from);
  const follow = (point: Point): Point | undefined => {
    if (!isInside(from, point)) return isInside(area, point) ? undefined : point;
    const inner = { x: point.x - from.x, y: point.y - from.y };
    const { x, y } = transform ? transformPoint(transform, from, inner) : inner;
    return { x: area.x + x, y: area.y + y };
  };
  let covered: Grid | undefined;
  const plan = planDrawing(subject, (drawing) => {
    const piece = pieceOf(painter, drawing, from);
    stamp(drawing, selection.covered ?? createGrid(from, painter.floor), from);
    covered = copyArea(drawing, area);
    return { ...putDown(painter, drawing, transform ? transformed(transform, piece) : piece, area), follow };
  });
  return { ...plan, selection: { area, covered, anchor: transform && anchor } };
}

function placeOn(board: Size, at: Point, size: Size): Area {
  if (size.width <= board.width && size.height <= board.height) return keptOn(board, areaAt(at, size));
  throw new UserError(
    `${size.width} × ${size.height} squares do not fit on a board of ${board.width} × ${board.height}. Make the board larger first.`,
  );
}

function pieceOf(painter: Painter, drawing: Drawing, area: Area): Drawing {
  const piece = copyArea(drawing, area);
  return { ...piece, heading: hasPlayer(painter, piece) ? drawing.heading : undefined };
}

function putDown(painter: Painter, drawing: Drawing, piece: Drawing, at: Point): Drawing {
  stamp(drawing, piece, at);
  return hasPlayer(painter, piece) ? { ...drawing, heading: piece.heading ?? drawing.heading } : drawing;
}

function hasPlayer(painter: Painter, grid: Grid): boolean {
  return singlesIn(painter, grid).some(({ role }) => role === 'player');
}

function transformed(transform: Transform, drawing: Drawing): Drawing {
  const heading = drawing.heading === undefined ? undefined : transformHeading(transform, drawing.heading);
  return { ...transformGrid(transform, drawing), heading };
}
