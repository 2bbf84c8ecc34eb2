import { DIMMED, type Shape, type TileSet } from '../../core/tiles';
import { colourIn, GROUND, type Palette, UNITS } from '../../render/shapes';
import { element } from '../dom';

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This page cannot draw on a canvas.');
  return context;
}

export const DIMMED_ALPHA = 0.62;

/** Draws each tile once, at one size in whole device pixels, so that it is crisp at any pixel ratio. */
export class Sprites {
  private readonly squares: (HTMLCanvasElement | undefined)[] = [];
  private readonly figures: (HTMLCanvasElement | undefined)[] = [];

  constructor(
    readonly size: number,
    readonly palette: Palette,
    private readonly tileSet: TileSet,
  ) {}

  /** Returns a tile with the ground under it. */
  square(tile: number): HTMLCanvasElement {
    const plain = tile & ~DIMMED;
    const { kind, shapes } = this.tileSet[plain];
    this.squares[tile] ??= this.draw(kind === 'block' ? shapes : [...GROUND, ...shapes], tile !== plain);
    return this.squares[tile];
  }

  /** Returns a tile with no ground, to be drawn over another tile. */
  figure(tile: number): HTMLCanvasElement {
    return (this.figures[tile] ??= this.draw(this.tileSet[tile].shapes, false));
  }

  private draw(shapes: readonly Shape[], dimmed: boolean): HTMLCanvasElement {
    const canvas = element('canvas', { width: this.size, height: this.size });
    const context = contextOf(canvas);
    context.scale(this.size / UNITS, this.size / UNITS);
    context.lineCap = context.lineJoin = 'round';
    for (const { path, fill, stroke, width = 1 } of shapes) {
      const outline = new Path2D(path);
      context.fillStyle = fill ? colourIn(this.palette, fill) : 'transparent';
      context.strokeStyle = stroke ? colourIn(this.palette, stroke) : 'transparent';
      context.lineWidth = width;
      context.fill(outline);
      context.stroke(outline);
    }
    if (dimmed) {
      context.globalCompositeOperation = 'destination-in';
      context.fillStyle = `rgb(0 0 0 / ${DIMMED_ALPHA})`;
      context.fillRect(0, 0, UNITS, UNITS);
    }
    return canvas;
  }
}
