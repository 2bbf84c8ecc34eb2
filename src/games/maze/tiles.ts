import { defineTiles, type TileSpec } from '../../core/tiles';
import { coin, FLAG, FLOOR, PLAYER, TRAIL, WALL } from '../shared/art';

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

const pile = (gold: number): TileSpec => coin(`Gold ${gold}`, DIGITS[gold], 2);

/** The piles come last and in order, so a pile of n gold has the code `Tile.Pile + n`. */
export const { codes: Tile, tiles: TILES } = defineTiles({
  Wall: WALL,
  Floor: FLOOR,
  Trail: TRAIL,
  Goal: { ...FLAG, name: 'Destination' },
  Player: PLAYER,
  Pile: pile(0),
  ...Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8, 9].map((gold) => [`Pile${gold}`, pile(gold)])),
});

export const PILES: readonly number[] = DIGITS.map((_, gold) => Tile.Pile + gold);

/** Returns the gold in a pile, and 0 for any other tile. */
export function pileOf(tile: number): number {
  return tile > Tile.Pile ? tile - Tile.Pile : 0;
}
