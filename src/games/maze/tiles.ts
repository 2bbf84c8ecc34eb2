import { DIGITS } from '../../core/digits';
import { defineTiles, type TileSpec } from '../../core/tiles';
import { coin, FLAG, FLOOR, PLAYER, TRAIL, WALL } from '../shared/art';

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
