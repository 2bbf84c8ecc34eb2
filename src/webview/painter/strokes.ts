import { DX, DY, formatPoint, NOWHERE, type Point, squareAt } from '../../core/grid/grid';
import type { Change } from '../../core/painter';
import type { Scene } from '../../core/view';
import type { BoardView } from '../board/view';
import { clamp } from '../clamp';
import { flood, line, rectangle } from './shapes';
import type { Toolbox } from './toolbox';

const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

/** Builds a stroke from the pointer or the keyboard, and hands it over whole when it ends. */
export class Strokes {
  private cursor: Point = { x: 0, y: 0 };
  private stroke: { readonly anchor: Point; squares: Set<number> } | undefined;

  constructor(
    private readonly board: BoardView,
    private readonly toolbox: Toolbox,
    private readonly commit: (change: Change) => void,
    private readonly report: (place: string, aloud: boolean) => void,
  ) {
    const { canvas } = board;
    canvas.onpointerdown = (event): void => {
      const point = board.pointAt(event);
      if (event.button !== 0 || !board.scene || squareAt(board.scene, point.x, point.y) === NOWHERE) return;
      canvas.setPointerCapture(event.pointerId);
      board.follow(undefined);
      this.cancel();
      this.moveTo(point, event.shiftKey, false);
      this.begin();
    };
    canvas.onpointermove = (event): void => this.moveTo(board.pointAt(event), event.shiftKey, false);
    canvas.onpointerup = (event): void => this.end(event.shiftKey);
    canvas.onpointercancel = (): void => this.cancel();
    canvas.onfocus = (): void => board.setOverlay({ framed: this.cursor });
  }

  /** Handles a key, and says whether it was used. */
  key({ key, shiftKey }: KeyboardEvent): boolean {
    const direction = ARROWS.indexOf(key);
    const singleClick =
      this.toolbox.tool === 'brush' || this.toolbox.tool === 'fill' || this.toolbox.brush.single;
    if (direction !== -1) {
      if (shiftKey && !this.stroke && this.toolbox.tool === 'brush') this.begin();
      this.moveTo({ x: this.cursor.x + DX[direction], y: this.cursor.y + DY[direction] }, shiftKey, true);
      this.board.follow(this.cursor);
    } else if (key === ' ' || key === 'Enter') {
      const begun = this.stroke !== undefined;
      if (!begun) this.begin();
      if (begun || singleClick) this.end(shiftKey);
      else this.report('Start set. Move to the end, and press Space again.', true);
    } else if (key === 'Escape' && this.stroke) {
      this.cancel();
    } else {
      return false;
    }
    return true;
  }

  /** A brush stroke from the keyboard lasts as long as Shift is held. */
  keyUp({ key }: KeyboardEvent): void {
    if (key === 'Shift' && this.toolbox.tool === 'brush') this.end(false);
  }

  /** Says again what is under the cursor, after the board has changed. */
  refresh(scene: Scene): void {
    if (squareAt(scene, this.cursor.x, this.cursor.y) === NOWHERE) this.moveTo(this.cursor, false, false);
    this.report(this.describe(scene), false);
  }

  private begin(): void {
    this.stroke = { anchor: this.cursor, squares: new Set() };
    this.extend(this.cursor, false);
  }

  private moveTo({ x, y }: Point, filled: boolean, aloud: boolean): void {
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
    this.cancel();
    this.commit({
      kind: 'paint',
      tile,
      squares: tool === 'fill' && !brush.single ? squares.flatMap((square) => flood(scene, square)) : squares,
    });
  }

  private cancel(): void {
    this.stroke = undefined;
    this.board.setOverlay({ preview: undefined });
  }

  private describe(scene: Scene): string {
    const { x, y } = this.cursor;
    const tile =
      scene.actors.find((actor) => actor.x === x && actor.y === y)?.tile ??
      scene.tiles[squareAt(scene, x, y)];
    return `${formatPoint({ x, y: scene.axes ? scene.height - 1 - y : y })} ${this.toolbox.nameOf(tile)}`;
  }
}
