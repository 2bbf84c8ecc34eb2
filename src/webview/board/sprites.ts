import { DIMMED, Tile } from '../../core/grid/grid';
import { ART, GROUND, type Palette, type Shape, UNITS } from '../../render/shapes';

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This page cannot draw on a canvas.');
  return context;
}

export const DIMMED_ALPHA = 0.4;

/** Each tile, drawn once at one size in whole device pixels, so that it is crisp at any pixel ratio. */
export class Sprites {
  private readonly squares: (HTMLCanvasElement | undefined)[] = [];
  private readonly figures: (HTMLCanvasElement | undefined)[] = [];

  constructor(
    readonly size: number,
    readonly palette: Palette,
  ) {}

  /** A tile with the ground under it. */
  square(tile: number): HTMLCanvasElement {
    const plain = tile & ~DIMMED;
    return (this.squares[tile] ??= this.draw(
      [...(plain === Tile.Wall ? [] : GROUND), ...(ART.get(plain) ?? [])],
      tile !== plain,
    ));
  }

  /** A tile alone, to stand on another. */
  figure(tile: number): HTMLCanvasElement {
    return (this.figures[tile] ??= this.draw(ART.get(tile) ?? [], false));
  }

  private draw(shapes: readonly Shape[], dimmed: boolean): HTMLCanvasElement {
    const canvas = Object.assign(document.createElement('canvas'), { width: this.size, height: this.size });
    const context = contextOf(canvas);
    context.scale(this.size / UNITS, this.size / UNITS);
    context.lineCap = context.lineJoin = 'round';
    for (const { path, fill, stroke, width = 1 } of shapes) {
      const outline = new Path2D(path);
      context.fillStyle = fill ? this.palette[fill] : 'transparent';
      context.strokeStyle = stroke ? this.palette[stroke] : 'transparent';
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
