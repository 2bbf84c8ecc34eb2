// What the canvas and the SVG export both need in order to draw a game's tiles.
import type { Colour, Ink, Shape } from '../core/tiles';

/** The side of a square, in the units of a shape's path. */
export const UNITS = 32;

export type Palette = Readonly<Record<Ink, string>>;

/** Returns the CSS colour for an ink of the palette, or for a fixed colour. */
export function colourIn(palette: Palette, colour: Colour): string {
  return colour.startsWith('#') ? colour : palette[colour as Ink];
}

/** What lies under every tile that is not a block. */
export const GROUND: readonly Shape[] = [
  { path: 'M0 0h32v32H0z', fill: 'floor' },
  { path: 'M0 31h31V0h1v32H0z', fill: 'seam' },
];

/** The width of a route's line, in units. */
export const ROUTE_WIDTH = 4;

/** Returns how many rows or columns apart labels of this width must be, so that they do not touch. */
export function labelStep(labelWidth: number, squareWidth: number): number {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((candidate) => candidate * squareWidth >= labelWidth);
    if (step) return step;
  }
}
