// Finds a picture's main colours, and says of each pixel how much of it is wall.
import type { Size } from '../../core/grid/grid';
import type { Pixels } from './png';

export type Colour = readonly [red: number, green: number, blue: number];

/** For each pixel, a level from 0 for floor to `FULL` for wall, or `TINTED` for another colour. */
export interface Ink extends Size {
  readonly levels: Uint8Array;
}

export const FULL = 100;
export const TINTED = 255;
/** A wall of one pixel may be smoothed over two, so less than half counts. */
const LEAST_WALL = 42;
/** Colours that are nearer than this to each other count as one. */
const NEAR = 60;
const MAX_MAIN_COLOURS = 4;
/** Each hue's name, after the angle at which it ends. */
const HUES = [
  [18, 'red'],
  [45, 'orange'],
  [75, 'yellow'],
  [165, 'green'],
  [195, 'cyan'],
  [260, 'blue'],
  [335, 'purple'],
  [Infinity, 'red'],
] as const;

export function isWall(level: number): boolean {
  return level >= LEAST_WALL && level !== TINTED;
}

export function colourAt({ rgb }: Pixels, pixel: number): Colour {
  return [rgb[3 * pixel], rgb[3 * pixel + 1], rgb[3 * pixel + 2]];
}

/** Returns the commonest colour, then those that stand out most from it. In a photograph, no few colours cover much. */
export function mainColours(pixels: Pixels): { colours: Colour[]; isPhotograph: boolean } {
  const { rgb } = pixels;
  const counts = new Uint32Array(1 << 15);
  const examples = new Uint32Array(counts.length);
  for (let pixel = 0, at = 0; at < rgb.length; pixel++, at += 3) {
    const shade = ((rgb[at] >> 3) << 10) | ((rgb[at + 1] >> 3) << 5) | (rgb[at + 2] >> 3);
    counts[shade]++;
    examples[shade] = pixel;
  }
  const shades = [...counts.keys()]
    .filter((shade) => counts[shade] > 0)
    .map((shade) => ({ count: counts[shade], colour: colourAt(pixels, examples[shade]) }))
    .sort((a, b) => b.count - a.count);
  const covered = shades.slice(0, 8).reduce((total, { count }) => total + count, 0);
  const colours = shades.slice(0, 1).map(({ colour }) => colour);
  const weight = ({ count, colour }: (typeof shades)[number]): number =>
    count * distance(colour, colours[0]) ** 3;
  for (const { colour } of shades.sort((a, b) => weight(b) - weight(a)))
    if (colours.length < MAX_MAIN_COLOURS && colours.every((other) => distance(colour, other) > NEAR))
      colours.push(colour);
  return { colours, isPhotograph: covered < (0.6 * rgb.length) / 3 };
}

/** Places each pixel on the line from the floor's colour to the wall's. One that lies off that line is tinted. */
export function inkOf({ width, height, rgb }: Pixels, wall: Colour, floor: Colour): Ink {
  const length = distance(wall, floor);
  const [toRed, toGreen, toBlue] = wall.map((value, channel) => (value - floor[channel]) / length);
  const levels = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < levels.length; pixel++, at += 3) {
    const red = rgb[at] - floor[0];
    const green = rgb[at + 1] - floor[1];
    const blue = rgb[at + 2] - floor[2];
    const along = red * toRed + green * toGreen + blue * toBlue;
    const isTinted = red * red + green * green + blue * blue - along * along > NEAR * NEAR;
    levels[pixel] = isTinted ? TINTED : Math.max(0, Math.min(FULL, (FULL * along) / length + 0.5));
  }
  return { width, height, levels };
}

export function nameColour(colour: Colour): string {
  const [red, green, blue] = colour;
  const [most, least] = [Math.max(...colour), Math.min(...colour)];
  if (most - least < 40) return ['black', 'grey', 'grey', 'white'][(most + least) >> 7];
  const angle = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  return HUES[HUES.findIndex(([end]) => (angle + 360) % 360 < end)][1];
}

function distance(a: Colour, b: Colour): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}
