import type { Point, Size } from '../../core/grid/grid';
import type { Scene } from '../../core/view';
import { clamp } from '../clamp';

/** A square's side in CSS pixels: the range that fitting keeps to, and the range that zooming may reach. */
const FITTED = { min: 12, max: 80 };
const ZOOMED = { min: 6, max: 160 };
/** The side of a square on a board that is too large to fit. */
const SCROLLING = 22;
const PADDING = 8;
/** How many squares beyond the player's sight are in view on each side, under fog. */
const BEYOND_SIGHT = 1.5;

/** Decides which part of the board is in view. All lengths are whole device pixels. */
export class Camera {
  /** The side of a square. */
  size: number = 1;
  /** Where the board's top left corner is on the canvas. */
  left: number = 0;
  top: number = 0;
  /** The side of a square, as a multiple of the side that fits the view. */
  zoom: number = 1;
  private view: Size = { width: 0, height: 0 };
  private board: Size = { width: 1, height: 1 };
  /** Room around the board, in squares. */
  private margin: number = 0;
  private pixelRatio: number = 1;

  get overflows(): boolean {
    return this.board.width * this.size > this.view.width || this.board.height * this.size > this.view.height;
  }

  /** The squares in view, from the first to just past the last. */
  get visible(): { from: Point; to: Point } {
    const { size, left, top, view, board } = this;
    return {
      from: { x: Math.max(0, Math.floor(-left / size)), y: Math.max(0, Math.floor(-top / size)) },
      to: {
        x: Math.min(board.width, Math.ceil((view.width - left) / size)),
        y: Math.min(board.height, Math.ceil((view.height - top) / size)),
      },
    };
  }

  /**
   * Fits a board to a view at the present zoom, or only the player's surroundings if the board has a
   * `sightRadius`. The square in the middle of the view stays there.
   */
  frame(view: Size, board: Size & Pick<Scene, 'sightRadius'>, margin: number, pixelRatio: number): void {
    const middle = this.toBoard({ x: this.view.width / 2, y: this.view.height / 2 });
    this.view = { width: view.width, height: view.height };
    this.board = { width: board.width, height: board.height };
    this.margin = margin;
    this.pixelRatio = pixelRatio;
    const room = (side: 'width' | 'height'): number =>
      (view[side] - 2 * PADDING * pixelRatio) / (board[side] + 2 * margin);
    const whole = Math.min(room('width'), room('height'));
    const across = 2 * ((board.sightRadius ?? Infinity) + BEYOND_SIGHT) + 1;
    const wanted = Math.max(whole, Math.min(view.width, view.height) / across);
    const within = (pixels: number, { min, max }: typeof FITTED): number =>
      clamp(pixels, min * pixelRatio, max * pixelRatio);
    const fitted = wanted < FITTED.min * pixelRatio ? SCROLLING * pixelRatio : within(wanted, FITTED);
    const zoomed = within(fitted * this.zoom, ZOOMED);
    this.zoom = zoomed / fitted;
    this.size = Math.floor(zoomed);
    this.centre(middle);
  }

  /** Converts a point of the canvas to squares, with fractions. */
  toBoard({ x, y }: Point): Point {
    return { x: (x - this.left) / this.size, y: (y - this.top) / this.size };
  }

  toCanvas({ x, y }: Point): Point {
    return { x: Math.round(this.left + x * this.size), y: Math.round(this.top + y * this.size) };
  }

  centre({ x, y }: Point): void {
    this.moveTo(this.view.width / 2 - x * this.size, this.view.height / 2 - y * this.size);
  }

  /** Scrolls the board. Its top edge may come `headroom` further down, so that the small map does not cover it. */
  pan(dx: number, dy: number, headroom: number = 0): void {
    const wanted = this.top - dy;
    this.moveTo(this.left - dx, wanted);
    this.top = Math.round(clamp(wanted, this.top, this.top + headroom));
  }

  /** Moves as little as it takes to keep a square out of the view's outer thirds. */
  follow({ x, y }: Point): void {
    const middle = this.toCanvas({ x: x + 0.5, y: y + 0.5 });
    const excess = (at: number, length: number): number => at - clamp(at, length / 3, (2 * length) / 3);
    this.pan(excess(middle.x, this.view.width), excess(middle.y, this.view.height));
  }

  private moveTo(left: number, top: number): void {
    const edge = PADDING * this.pixelRatio + this.margin * this.size;
    const place = (wanted: number, side: 'width' | 'height'): number => {
      const spare = this.view[side] - this.board[side] * this.size;
      return Math.round(spare >= edge ? spare / 2 : clamp(wanted, spare - edge, edge));
    };
    this.left = place(left, 'width');
    this.top = place(top, 'height');
  }
}
