import { DIMMED, type Point, pointOf, Tile } from '../../core/grid/grid';
import type { Scene } from '../../core/view';
import type { Ink, Palette } from '../../render/shapes';
import { element } from '../dom';
import type { Camera } from './camera';
import { contextOf, DIMMED_ALPHA } from './sprites';

/** The longer side, in CSS pixels. */
const SIDE = 110;

const INK_OF: Readonly<Record<number, Ink>> = {
  [Tile.Wall]: 'wall',
  [Tile.Floor]: 'floor',
  [Tile.Trail]: 'trail',
  [Tile.Mine]: 'danger',
  [Tile.Goal]: 'goal',
};

/** A small map of a board that does not fit, showing the part in view. A click on it goes there. */
export class Overview {
  readonly root: HTMLCanvasElement = element('canvas', {
    className: 'overview',
    hidden: true,
    ariaHidden: 'true',
  });
  /** The board at one pixel for each `stride` squares. */
  private readonly map: HTMLCanvasElement = element('canvas');
  private stride: number = 1;
  private stale: boolean = true;
  private goal: Point | undefined;

  /** `goTo` gets fractions of the board's width and height. */
  constructor(goTo: (fraction: Point) => void) {
    this.root.onpointerdown = this.root.onpointermove = (event): void => {
      if (event.buttons === 1)
        goTo({ x: event.offsetX / this.root.clientWidth, y: event.offsetY / this.root.clientHeight });
    };
  }

  invalidate(): void {
    this.stale = true;
  }

  patch(scene: Scene, squares: readonly number[], palette: Palette): void {
    const context = contextOf(this.map);
    for (const square of this.stale ? [] : squares) {
      const { x, y } = pointOf(scene, square);
      this.dot(
        context,
        Math.floor(x / this.stride),
        Math.floor(y / this.stride),
        scene.tiles[square],
        palette,
      );
    }
  }

  draw(scene: Scene, camera: Camera, palette: Palette): void {
    this.root.hidden = !camera.overflows;
    if (this.root.hidden) return;
    if (this.stale) this.rebuild(scene, palette);
    const context = contextOf(this.root);
    const { width, height } = this.root;
    const [scaleX, scaleY] = [width / scene.width, height / scene.height];
    const { from, to } = camera.visible;
    context.clearRect(0, 0, width, height);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.map, 0, 0, width, height);
    context.strokeStyle = palette.label;
    context.lineWidth = devicePixelRatio;
    context.strokeRect(from.x * scaleX, from.y * scaleY, (to.x - from.x) * scaleX, (to.y - from.y) * scaleY);
    for (const [point, ink] of [
      [this.goal, 'goal'],
      [scene.actors.at(0), 'player'],
    ] as const) {
      const radius = 2.5 * devicePixelRatio;
      context.fillStyle = palette[ink];
      if (point)
        context.fillRect(
          (point.x + 0.5) * scaleX - radius,
          (point.y + 0.5) * scaleY - radius,
          2 * radius,
          2 * radius,
        );
    }
  }

  /** Steps aside if it would hide this point of the board's canvas. */
  avoid({ x, y }: Point, canvasWidth: number): void {
    const clearance = 48 * devicePixelRatio;
    if (y > this.root.height + clearance) return;
    if (x > canvasWidth - this.root.width - clearance) this.root.classList.add('aside');
    else if (x < this.root.width + clearance) this.root.classList.remove('aside');
  }

  private rebuild(scene: Scene, palette: Palette): void {
    this.stale = false;
    const longer = Math.max(scene.width, scene.height);
    // An odd stride, since an even one would land only on the walls of a maze.
    this.stride = Math.ceil(longer / SIDE) | 1;
    for (const side of ['width', 'height'] as const) {
      const shown = Math.max(12, Math.round((Math.min(SIDE, innerWidth / 4) * scene[side]) / longer));
      this.root.style[side] = `${shown}px`;
      this.root[side] = Math.round(shown * devicePixelRatio);
      this.map[side] = Math.ceil(scene[side] / this.stride);
    }
    const context = contextOf(this.map);
    for (let y = 0; y < this.map.height; y++) {
      for (let x = 0; x < this.map.width; x++)
        this.dot(context, x, y, scene.tiles[(y * scene.width + x) * this.stride], palette);
    }
    const goal = scene.tiles.indexOf(Tile.Goal);
    this.goal = goal === -1 ? undefined : pointOf(scene, goal);
  }

  private dot(context: CanvasRenderingContext2D, x: number, y: number, tile: number, palette: Palette): void {
    context.clearRect(x, y, 1, 1);
    if (tile === Tile.Hidden) return;
    context.globalAlpha = tile & DIMMED ? DIMMED_ALPHA : 1;
    context.fillStyle = palette[INK_OF[tile & ~DIMMED] ?? 'gold'];
    context.fillRect(x, y, 1, 1);
  }
}
