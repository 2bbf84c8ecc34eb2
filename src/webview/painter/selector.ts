import { type Area, areaAt, areaBetween, isInside, keptOn } from '../../core/grid/area';
import { formatPoint, type Point } from '../../core/grid/grid';
import type { Scene } from '../../core/view';
import type { FromPainter } from '../../protocol';
import type { BoardView } from '../board/view';
import { clamp } from '../clamp';

/** Writes a point as the game counts it. */
export function placeName(scene: Scene, { x, y }: Point): string {
  return formatPoint({ x, y: scene.axes ? scene.height - 1 - y : y });
}

/** The Select tool. The extension holds the selection, so that each action finds it where the one before left it. */
export class Selector {
  area: Area | undefined;
  /** A drag draws a new rectangle from its anchor, or carries the area that it has picked up there. */
  private drag: { readonly anchor: Point; readonly carried?: Area; shown: Area } | undefined;

  constructor(
    private readonly board: BoardView,
    private readonly send: (message: FromPainter) => void,
  ) {}

  get isDragging(): boolean {
    return this.drag !== undefined;
  }

  /** Says what is selected, or is about to be, or else is empty. A longer text would wrap the status line and shift the board. */
  get description(): string {
    const area = this.drag?.shown ?? this.area;
    const { scene } = this.board;
    if (!area || !scene) return '';
    return `${area.width} × ${area.height} at ${placeName(scene, area)}`;
  }

  /** Shows the selection that the extension holds. */
  show(area: Area | undefined): void {
    this.area = area;
    this.draw();
  }

  select(area: Area | undefined): void {
    if (area ?? this.area) this.send({ type: 'select', area });
    this.show(area);
  }

  holds(point: Point): boolean {
    return this.area !== undefined && isInside(this.area, point);
  }

  /** Returns the selected square that is nearest to a point, or the point itself if nothing is selected. */
  nearest(point: Point): Point {
    if (!this.area) return point;
    const { x, y, width, height } = this.area;
    return { x: clamp(point.x, x, x + width - 1), y: clamp(point.y, y, y + height - 1) };
  }

  /** Picks the selection up if the point is in it, and else starts another. */
  begin(point: Point, stretches: boolean): void {
    if (stretches) return this.beginStretch(point);
    const carried = this.holds(point) ? this.area : undefined;
    this.drag = { anchor: point, carried, shown: carried ?? areaBetween(point, point) };
    this.draw();
  }

  /** Starts to stretch the selection from its corner that is furthest from a point. */
  private beginStretch(point: Point): void {
    const { x, y, width, height } = this.area ?? areaBetween(point, point);
    const far = (at: number, first: number, last: number): number => (at - first < last - at ? last : first);
    const anchor = { x: far(point.x, x, x + width - 1), y: far(point.y, y, y + height - 1) };
    this.drag = { anchor, shown: areaBetween(anchor, point) };
    this.draw();
  }

  dragTo(point: Point): void {
    const { drag } = this;
    const { scene } = this.board;
    if (!drag || !scene) return;
    const { anchor, carried } = drag;
    drag.shown = carried
      ? keptOn(
          scene,
          areaAt({ x: carried.x + point.x - anchor.x, y: carried.y + point.y - anchor.y }, carried),
        )
      : areaBetween(anchor, point);
    this.draw();
  }

  end(): void {
    if (!this.drag) return;
    const { carried, shown } = this.drag;
    this.drag = undefined;
    if (!carried) return this.select(shown);
    if (shown.x !== carried.x || shown.y !== carried.y)
      this.send({ type: 'arrange', action: 'move', at: { x: shown.x, y: shown.y } });
    this.show(shown);
  }

  cancel(): void {
    this.drag = undefined;
    this.draw();
  }

  private draw(): void {
    const area = this.drag?.shown ?? this.area;
    this.board.setOverlay({ selection: area && { area, carriedFrom: this.drag?.carried } });
  }
}
