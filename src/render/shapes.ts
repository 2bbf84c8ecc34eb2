// How each tile looks, as paths on a square of 32 units. The panel draws them on a canvas and the
// export writes them as SVG. Each tile has a shape of its own, so none depends on colour.

import { Tile } from '../core/grid/grid';

export const UNITS = 32;

export const INKS = [
  'fog',
  'floor',
  'seam',
  'wall',
  'mortar',
  'trail',
  'player',
  'goal',
  'gold',
  'onGold',
  'danger',
  'route',
  'label',
] as const;
export type Ink = (typeof INKS)[number];
export type Palette = Readonly<Record<Ink, string>>;

export interface Shape {
  readonly path: string;
  readonly fill?: Ink;
  /** Lines have round ends and corners. */
  readonly stroke?: Ink;
  readonly width?: number;
}

function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

const SQUARE = 'M0 0h32v32H0z';
const COIN: Shape = { path: circle(16, 16, 10.5), fill: 'gold', stroke: 'onGold', width: 1 };

/** Digits are drawn, so that they need no font. */
const DIGITS = [
  'M16 10.5c-4.6 0-4.6 11 0 11s4.6-11 0-11',
  'M13.5 12.5l3-2v11',
  'M12.7 13c.5-3.6 7-3.2 6.3 1-.4 2-3 4-6.3 7.5h6.8',
  'M13 11.6c4.5-3.4 8.7 3.6 2.3 4.1 7 .3 3.2 8.6-2.6 4.6',
  'M18 21.5v-11l-6 8h8',
  'M19 10.5h-5.4l-.6 5c7.5-3 8.6 9 0 5.2',
  'M18.3 10.6c-4-.4-5.7 3.4-5.7 7.4 0 4.7 6.8 4.7 6.8 0 0-4-5.8-4-6.7-.5',
  'M12.5 10.5h7l-4.5 11',
  'M16 15.6c-4-.4-3.8-5.1 0-5.1s4 4.7 0 5.1c-4.7.4-4.5 5.9 0 5.9s4.7-5.5 0-5.9',
  'M13.7 21.4c4 .4 5.7-3.4 5.7-7.4 0-4.7-6.8-4.7-6.8 0 0 4 5.8 4 6.7.5',
];

/** What lies under every tile but a wall. */
export const GROUND: readonly Shape[] = [
  { path: SQUARE, fill: 'floor' },
  { path: 'M0 31h31V0h1v32H0z', fill: 'seam' },
];

export const ART: ReadonlyMap<number, readonly Shape[]> = new Map<number, readonly Shape[]>([
  [
    Tile.Wall,
    [
      { path: SQUARE, fill: 'wall' },
      { path: 'M0 15h32v1H0zM0 31h32v1H0zM7 0h1v15H7zM23 16h1v15h-1z', fill: 'mortar' },
    ],
  ],
  [Tile.Trail, [{ path: circle(16, 16, 2.5), fill: 'trail' }]],
  [
    Tile.Goal,
    [
      { path: 'M11 6l15 6-15 6z', fill: 'goal', stroke: 'goal', width: 1.5 },
      { path: 'M10.5 5.5v21M6.5 26.5h8', stroke: 'goal', width: 2.5 },
    ],
  ],
  [Tile.Coin, [COIN, { path: 'M16 10.5l4.5 5.5-4.5 5.5-4.5-5.5z', stroke: 'onGold', width: 1.8 }]],
  [
    Tile.Mine,
    [
      { path: 'M16 5v22M5 16h22M8.5 8.5l15 15M23.5 8.5l-15 15', stroke: 'danger', width: 2.4 },
      { path: circle(16, 16, 7.5), fill: 'danger' },
      { path: circle(13.5, 13.5, 1.8), fill: 'floor' },
    ],
  ],
  [
    Tile.Blast,
    [
      {
        path: 'M16 1l3.5 8.5L28 5l-3.5 8.5L31 18l-8 2.5 2 9-8-5.5-5 7-1.5-8.5L2 23l6-6.5L2 9l9.5 1z',
        fill: 'danger',
      },
      { path: 'M16 9l2 4.5 4.5 1.5-3.5 3 .5 4.5-4-2.5-4 2 1-4.5-3-3.5 4.5-.5z', fill: 'gold' },
    ],
  ],
  [
    Tile.Player,
    [
      { path: circle(16, 16, 12), fill: 'player' },
      { path: 'M12 12v2.5M20 12v2.5', stroke: 'floor', width: 3 },
      { path: 'M11.5 20q4.5 4 9 0', stroke: 'floor', width: 2 },
    ],
  ],
  [
    Tile.Bot,
    [
      { path: 'M7 10h18v17H7z', fill: 'danger', stroke: 'danger', width: 3 },
      { path: 'M16 9V4M2.5 16v5M29.5 16v5', stroke: 'danger', width: 2.4 },
      { path: 'M9.5 14.5l4 2M22.5 14.5l-4 2M11 23h10', stroke: 'floor', width: 2.4 },
    ],
  ],
  [
    Tile.Turtle,
    [
      { path: 'M11 14l-4.5-3M21 14l4.5-3M11 23l-3.5 3.5M21 23l3.5 3.5', stroke: 'player', width: 4 },
      { path: `${circle(16, 6.5, 4)}M14.5 26l1.5 5 1.5-5z`, fill: 'player' },
      { path: circle(16, 18.5, 8.5), fill: 'player', stroke: 'floor', width: 1 },
      { path: 'M11.5 21l4.5-6 4.5 6', stroke: 'floor', width: 2.2 },
    ],
  ],
  ...DIGITS.map((digit, gold): [number, Shape[]] => [
    Tile.Pile + gold,
    [COIN, { path: digit, stroke: 'onGold', width: 2 }],
  ]),
]);

/** The width of a route's line, in units. */
export const ROUTE_WIDTH = 4;

/** Label every nth row or column, so that labels of this width do not touch. */
export function labelStep(labelWidth: number, squareWidth: number): number {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((candidate) => candidate * squareWidth >= labelWidth);
    if (step) return step;
  }
}
