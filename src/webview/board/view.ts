import type { Point } from '../../core/grid/grid';
import type { Actor, Effect, Scene } from '../../core/view';
import type { Palette } from '../../render/shapes';
import { clamp } from '../clamp';
import { element, group, iconButton } from '../dom';
import { Camera } from './camera';
import { drawFrame, type Overlay } from './draw';
import { Motion } from './motion';
import { Overview } from './overview';
import { contextOf, Sprites } from './sprites';
import { mayAnimate, onThemeChange, readPalette } from './theme';

const ZOOM_STEP = 1.25;
const RESET_ZOOM = 0;
const ZOOM_KEYS: Readonly<Record<string, number>> = {
  '+': ZOOM_STEP,
  '=': ZOOM_STEP,
  '-': 1 / ZOOM_STEP,
  '0': RESET_ZOOM,
};

/** Draws a scene for the panel or the painter, and lets the user scroll and zoom it. It knows no rules. */
export class BoardView {
  readonly root: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly zoomButtons: HTMLElement;
  scene: Scene | undefined;
  palette: Palette = readPalette();
  private readonly overlay: Overlay = { route: [] };
  private readonly camera: Camera = new Camera();
  private readonly motion: Motion = new Motion();
  private readonly overview: Overview;
  private sprites: Sprites | undefined;
  /** What the camera keeps in view, until the user scrolls away. */
  private following: 'player' | Point | undefined = 'player';
  private isFrameRequested: boolean = false;

  constructor(
    label: string,
    zoom: unknown,
    private readonly onZoom: (zoom: number) => void,
  ) {
    this.camera.zoom = typeof zoom === 'number' && zoom > 0 ? zoom : 1;
    this.canvas = element('canvas', {
      className: 'board',
      role: 'application',
      ariaLabel: label,
      tabIndex: 0,
    });
    this.overview = new Overview(({ x, y }) => {
      if (!this.scene) return;
      this.camera.centre({ x: x * this.scene.width, y: y * this.scene.height });
      this.follow(undefined);
    });
    this.root = element('div', { className: 'stage' }, this.canvas, this.overview.root);
    this.zoomButtons = group(
      'Zoom',
      iconButton('zoom-out', 'Zoom Out', () => this.zoomBy(1 / ZOOM_STEP), '-'),
      iconButton('screen-full', 'Reset Zoom', () => this.zoomBy(RESET_ZOOM), '0'),
      iconButton('zoom-in', 'Zoom In', () => this.zoomBy(ZOOM_STEP), '+'),
    );
    this.canvas.addEventListener('wheel', (event) => this.wheel(event), { passive: false });
    new ResizeObserver(([entry]) => this.resize(entry)).observe(
      this.canvas,
      'devicePixelContentBoxSize' in ResizeObserverEntry.prototype ? { box: 'device-pixel-content-box' } : {},
    );
    onThemeChange(() => {
      this.palette = readPalette();
      this.overview.invalidate();
      this.redraw();
    });
  }

  show(scene: Scene): void {
    this.scene = scene;
    this.sprites = undefined;
    this.motion.jumpTo(scene.actors);
    this.overview.invalidate();
    this.reframe();
  }

  update(
    squares: readonly number[],
    tiles: readonly number[],
    actors: readonly Actor[],
    effect?: Effect,
  ): void {
    if (!this.scene) return;
    for (const [index, square] of squares.entries()) this.scene.tiles[square] = tiles[index];
    if (squares.length > 0 || effect) this.following = 'player';
    this.scene = { ...this.scene, actors };
    this.overview.patch(this.scene, squares, this.palette);
    if (mayAnimate()) this.motion.moveTo(actors, effect, performance.now());
    else this.motion.jumpTo(actors);
    this.redraw();
  }

  setOverlay(overlay: Partial<Overlay>): void {
    Object.assign(this.overlay, overlay);
    this.redraw();
  }

  /** Keeps a square or the player in view, or nothing at all. */
  follow(point: Point | 'player' | undefined): void {
    this.following = point;
    this.redraw();
  }

  /** Returns the square under the pointer, which may be off the board. */
  pointAt({ clientX, clientY }: MouseEvent): Point {
    const box = this.canvas.getBoundingClientRect();
    const scale = this.canvas.width / box.width;
    const { x, y } = this.camera.toBoard({ x: (clientX - box.left) * scale, y: (clientY - box.top) * scale });
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  /** Returns where the middle of a square is in the window. */
  middleOf(square: Point): Point {
    const box = this.canvas.getBoundingClientRect();
    const scale = box.width / this.canvas.width;
    const { x, y } = this.camera.toCanvas({ x: square.x + 0.5, y: square.y + 0.5 });
    return { x: box.left + x * scale, y: box.top + y * scale };
  }

  /** Zooms if the key is a zoom key, and says whether it was. */
  zoomKey({ key }: KeyboardEvent): boolean {
    if (key in ZOOM_KEYS) this.zoomBy(ZOOM_KEYS[key]);
    return key in ZOOM_KEYS;
  }

  private zoomBy(factor: number): void {
    this.camera.zoom = factor === RESET_ZOOM ? 1 : this.camera.zoom * factor;
    this.reframe();
    this.onZoom(this.camera.zoom);
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const { deltaX, deltaY } = event;
    if (event.ctrlKey || event.metaKey) {
      this.zoomBy(ZOOM_STEP ** clamp(-deltaY / 50, -1, 1));
      return;
    }
    const [dx, dy] = event.shiftKey ? [deltaX || deltaY, 0] : [deltaX, deltaY];
    const headroom = event.shiftKey ? 0 : this.overview.root.offsetHeight;
    this.camera.pan(dx * devicePixelRatio, dy * devicePixelRatio, headroom * devicePixelRatio);
    this.follow(undefined);
  }

  private resize({ devicePixelContentBoxSize, contentRect }: ResizeObserverEntry): void {
    const [width, height] = [contentRect.width, contentRect.height].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    // Safari has no exact size, and under an emulated pixel ratio it is wrong.
    const exact = (devicePixelContentBoxSize as readonly ResizeObserverSize[] | undefined)?.[0];
    const trusted = exact && Math.abs(exact.inlineSize - width) <= 1;
    this.canvas.width = trusted ? exact.inlineSize : width;
    this.canvas.height = trusted ? exact.blockSize : height;
    this.overview.invalidate();
    this.reframe();
    // Resizing has blanked the canvas, and the next frame would be too late to hide that.
    this.draw();
  }

  private reframe(): void {
    // A board with axes leaves room for them, and for an actor that has walked off it.
    if (this.scene && this.canvas.width > 0)
      this.camera.frame(this.canvas, this.scene, this.scene.axes ? 1 : 0, devicePixelRatio);
    this.redraw();
  }

  /** Asks for one frame, however many things change before it. */
  private redraw(): void {
    if (this.isFrameRequested) return;
    this.isFrameRequested = true;
    requestAnimationFrame(() => {
      this.isFrameRequested = false;
      this.draw();
    });
  }

  private draw(): void {
    const { scene, camera, palette, motion, following } = this;
    if (!scene) return;
    const now = performance.now();
    const figures = motion.figures(now);
    const followed = following === 'player' ? figures.at(0) : following;
    if (followed && scene.sightRadius === undefined) camera.follow(followed);
    else if (followed) camera.centre({ x: followed.x + 0.5, y: followed.y + 0.5 });
    if (this.sprites?.size !== camera.size || this.sprites.palette !== palette)
      this.sprites = new Sprites(camera.size, palette, scene.tileSet);
    drawFrame(
      { context: contextOf(this.canvas), camera, sprites: this.sprites, scene },
      this.overlay,
      figures,
      motion.gain(now),
    );
    this.overview.draw(scene, camera, palette);
    if (followed) this.overview.avoid(camera.toCanvas(followed), this.canvas.width);
    // This tells tools that drive the page where the squares are.
    this.canvas.dataset.view = [camera.left, camera.top, camera.size].join();
    if (!motion.isOver(now)) this.redraw();
  }
}
