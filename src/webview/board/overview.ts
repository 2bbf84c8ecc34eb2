import { type Point, pointOf } from '../../core/grid/grid';
import { DIMMED, HIDDEN } from '../../core/tiles';
import type { Actor, Scene } from '../../core/view';
import { colourIn, type Palette } from '../../render/shapes';
import { element } from '../dom';
import type { Camera } from './camera';
import { contextOf, DIMMED_ALPHA } from './sprites';

/** The longer side, in CSS pixels. */
const SIDE = 110;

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
  /** The first square that holds each kind of landmark. */
  private landmarks: Actor[] = [];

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
    if (this.stale) return;
    const context = contextOf(this.map);
    for (const square of squares) this.drawSquare(context, scene, pointOf(scene, square), palette);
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
    const radius = 2.5 * devicePixelRatio;
    for (const { x, y, tile } of [...this.landmarks, ...scene.actors.slice(0, 1)]) {
      context.fillStyle = colourIn(palette, scene.tileSet[tile].colour);
      context.fillRect((x + 0.5) * scaleX - radius, (y + 0.5) * scaleY - radius, 2 * radius, 2 * radius);
    }
  }

  /** Moves the map to the other corner if it would hide this point of the board's canvas. */
  avoid({ x, y }: Point, canvasWidth: number): void {
    const clearance = 48 * devicePixelRatio;
    if (y > this.root.height + clearance) return;
    if (x > canvasWidth - this.root.width - clearance) this.root.classList.add('aside');
    else if (x < this.root.width + clearance) this.root.classList.remove('aside');
  }

  private rebuild(scene: Scene, palette: Palette): void {
    this.stale = false;
    const longer = Math.max(scene.width, scene.height);
    // The stride is odd, since an even one would land only on the walls of a board whose passages are one square wide.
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
        this.drawSquare(context, scene, { x: x * this.stride, y: y * this.stride }, palette);
    }
    this.landmarks = findLandmarks(scene);
  }

  private drawSquare(context: CanvasRenderingContext2D, scene: Scene, point: Point, palette: Palette): void {
    const tile = scene.tiles[point.y * scene.width + point.x];
    const [x, y] = [Math.floor(point.x / this.stride), Math.floor(point.y / this.stride)];
    context.clearRect(x, y, 1, 1);
    if (tile === HIDDEN) return;
    context.globalAlpha = tile & DIMMED ? DIMMED_ALPHA : 1;
    context.fillStyle = colourIn(palette, scene.tileSet[tile & ~DIMMED].colour);
    context.fillRect(x, y, 1, 1);
  }
}

function findLandmarks(scene: Scene): Actor[] {
  return Object.entries(scene.tileSet).flatMap(([code, { kind }]) => {
    const tile = Number(code);
    const square = kind === 'landmark' ? scene.tiles.indexOf(tile) : -1;
    return square === -1 ? [] : [{ ...pointOf(scene, square), tile }];
  });
}
