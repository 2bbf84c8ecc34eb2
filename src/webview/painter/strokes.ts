import { DX, DY, NOWHERE, type Point, squareAt } from '../../core/grid/grid';
import type { Change } from '../../core/painter';
import type { Scene } from '../../core/view';
import type { BoardView } from '../board/view';
import { clamp } from '../clamp';
import { placeName, type Selector } from './selector';
import { flood, line, rectangle } from './shapes';
import type { Toolbox } from './toolbox';

const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

/** Builds a stroke from the pointer or the keyboard, and hands it over whole when it ends. */
export class Strokes {
  cursor: Point = { x: 0, y: 0 };
  private stroke: { readonly anchor: Point; squares: Set<number> } | undefined;
  /** Set while a stroke lasts only as long as Shift is held. */
  private endsWithShift: boolean = false;

  constructor(
    private readonly board: BoardView,
    private readonly toolbox: Toolbox,
    private readonly selector: Selector,
    private readonly commit: (change: Change) => void,
    private readonly report: (place: string, aloud: boolean) => void,
    isMenuOpen: () => boolean,
  ) {
    const { canvas } = board;
    canvas.onpointerdown = (event): void => {
      const point = board.pointAt(event);
      // On a Mac, a click with Ctrl opens the menu.
      if (event.button !== 0 || event.ctrlKey || !board.scene || isMenuOpen()) return;
      if (squareAt(board.scene, point.x, point.y) === NOWHERE) return selector.select(undefined);
      canvas.setPointerCapture(event.pointerId);
      board.follow(undefined);
      this.cancel();
      this.moveTo(point, event.shiftKey, false);
      this.begin(event.shiftKey);
    };
    canvas.onpointermove = (event): void => {
      if (!isMenuOpen()) this.moveTo(board.pointAt(event), event.shiftKey, false);
    };
    canvas.onpointerup = (event): void => this.end(event.shiftKey);
    canvas.onpointercancel = (): void => this.cancel();
    canvas.onfocus = (): void => board.setOverlay({ framed: this.cursor });
  }

  /** Handles a key, and says whether it was used. */
  key({ key, shiftKey }: KeyboardEvent): boolean {
    const direction = ARROWS.indexOf(key);
    const { toolbox, selector } = this;
    const { tool } = toolbox;
    const singleClick = tool === 'brush' || tool === 'fill' || (toolbox.brush.single && tool !== 'select');
    if (direction !== -1) {
      if (shiftKey && !this.stroke && (tool === 'brush' || tool === 'select')) {
        this.begin(true);
        this.endsWithShift = true;
      }
      if (!this.stroke) selector.select(undefined);
      this.moveTo({ x: this.cursor.x + DX[direction], y: this.cursor.y + DY[direction] }, shiftKey, true);
      this.board.follow(this.cursor);
    } else if (key === ' ' || key === 'Enter') {
      const begun = this.stroke !== undefined;
      if (!begun) {
        this.moveTo(selector.nearest(this.cursor), false, false);
        this.begin(false);
      }
      if (begun || singleClick) this.end(shiftKey);
      else if (selector.area) this.report('Picked up. Move it, and press Space again.', true);
      else this.report('Start set. Move to the end, and press Space again.', true);
    } else if (key === 'Escape' && this.stroke) {
      this.cancel();
    } else if (key === 'Escape' && selector.area) {
      selector.select(undefined);
      this.report('Nothing is selected.', true);
    } else {
      return false;
    }
    return true;
  }

  keyUp({ key }: KeyboardEvent): void {
    if (key === 'Shift' && this.endsWithShift) this.end(false);
  }

  /** Ends the stroke under way, before something else is done to the board. */
  finish(): void {
    if (this.endsWithShift || this.toolbox.tool === 'select') this.end(false);
    else this.cancel();
  }

  /** A stroke cannot go on as a selection, nor the reverse, and only the Select tool has a selection. */
  toolChanged(): void {
    const selects = this.toolbox.tool === 'select';
    if (selects !== this.selector.isDragging) this.cancel();
    if (!selects) this.selector.select(undefined);
  }

  /** Says again what is under the cursor, after the board has changed. */
  refresh(scene: Scene): void {
    if (squareAt(scene, this.cursor.x, this.cursor.y) === NOWHERE) this.moveTo(this.cursor, false, false);
    this.report(this.describe(scene), false);
  }

  /** With `stretches`, the Select tool changes the selection's size instead of starting another. */
  private begin(stretches: boolean): void {
    if (this.toolbox.tool === 'select') this.selector.begin(this.cursor, stretches);
    this.stroke = { anchor: this.cursor, squares: new Set() };
    this.extend(this.cursor, false);
  }

  moveTo({ x, y }: Point, filled: boolean, aloud: boolean): void {
    const { scene } = this.board;
    if (!scene) return;
    const from = this.cursor;
    this.cursor = { x: clamp(x, 0, scene.width - 1), y: clamp(y, 0, scene.height - 1) };
    if (!aloud && from.x === this.cursor.x && from.y === this.cursor.y) return;
    this.extend(from, filled);
    this.board.setOverlay({ framed: this.cursor });
    this.report(this.describe(scene), aloud);
  }

  private extend(from: Point, filled: boolean): void {
    const { stroke, cursor, board } = this;
    const { scene } = board;
    if (!stroke || !scene) return;
    const { tool, brush, tile } = this.toolbox;
    if (tool === 'select') return this.selector.dragTo(cursor);
    let points: Point[];
    if (brush.single || tool === 'fill') points = [cursor];
    else if (tool === 'rectangle') points = rectangle(stroke.anchor, cursor, filled);
    else points = line(tool === 'line' ? stroke.anchor : from, cursor);
    if (brush.single || tool !== 'brush') stroke.squares.clear();
    for (const { x, y } of points) stroke.squares.add(squareAt(scene, x, y));
    stroke.squares.delete(NOWHERE);
    board.setOverlay({ preview: { tile, squares: stroke.squares } });
  }

  private end(filled: boolean): void {
    const { stroke } = this;
    const { scene } = this.board;
    if (!stroke || !scene) return;
    const { tool, brush, tile } = this.toolbox;
    this.extend(this.cursor, filled);
    const squares = [...stroke.squares];
    this.selector.end();
    this.cancel();
    if (tool === 'select') return;
    this.commit({
      kind: 'paint',
      tile,
      squares: tool === 'fill' && !brush.single ? squares.flatMap((square) => flood(scene, square)) : squares,
    });
  }

  private cancel(): void {
    this.stroke = undefined;
    this.endsWithShift = false;
    this.selector.cancel();
    this.board.setOverlay({ preview: undefined });
  }

  private describe(scene: Scene): string {
    const { x, y } = this.cursor;
    const tile =
      scene.actors.find((actor) => actor.x === x && actor.y === y)?.tile ??
      scene.tiles[squareAt(scene, x, y)];
    return this.selector.description || `${placeName(scene, this.cursor)} ${this.toolbox.nameOf(tile)}`;
  }
}
