import { defineTiles } from '../../core/tiles';
import { circle, FLAG, FLOOR, TRAIL } from '../shared/art';

export const { codes: Tile, tiles: TILES } = defineTiles({
  Mine: {
    name: 'Mine',
    solid: true,
    colour: 'danger',
    shapes: [
      { path: 'M16 5v22M5 16h22M8.5 8.5l15 15M23.5 8.5l-15 15', stroke: 'danger', width: 2.4 },
      { path: circle(16, 16, 7.5), fill: 'danger' },
      { path: circle(13.5, 13.5, 1.8), fill: 'floor' },
    ],
  },
  Floor: FLOOR,
  Trail: TRAIL,
  Goal: FLAG,
  Blast: {
    name: 'Explosion',
    kind: 'item',
    colour: 'danger',
    shapes: [
      {
        path: 'M16 1l3.5 8.5L28 5l-3.5 8.5L31 18l-8 2.5 2 9-8-5.5-5 7-1.5-8.5L2 23l6-6.5L2 9l9.5 1z',
        fill: 'danger',
      },
      { path: 'M16 9l2 4.5 4.5 1.5-3.5 3 .5 4.5-4-2.5-4 2 1-4.5-3-3.5 4.5-.5z', fill: 'gold' },
    ],
  },
  Turtle: {
    name: 'Turtle',
    kind: 'item',
    colour: 'player',
    shapes: [
      { path: 'M11 14l-4.5-3M21 14l4.5-3M11 23l-3.5 3.5M21 23l3.5 3.5', stroke: 'player', width: 4 },
      { path: `${circle(16, 6.5, 4)}M14.5 26l1.5 5 1.5-5z`, fill: 'player' },
      { path: circle(16, 18.5, 8.5), fill: 'player', stroke: 'floor', width: 1 },
      { path: 'M11.5 21l4.5-6 4.5 6', stroke: 'floor', width: 2.2 },
    ],
  },
});
