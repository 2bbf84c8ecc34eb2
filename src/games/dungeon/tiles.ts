import type { Grid } from '../../core/grid/grid';
import { defineTiles } from '../../core/tiles';
import { coin, FLAG, FLOOR, PLAYER, WALL } from '../shared/art';

export const { codes: Tile, tiles: TILES } = defineTiles({
  Wall: WALL,
  Floor: FLOOR,
  Goal: FLAG,
  Coin: coin('Gold', 'M16 10.5l4.5 5.5-4.5 5.5-4.5-5.5z', 1.8),
  Player: PLAYER,
  Bot: {
    name: 'Bot',
    kind: 'item',
    colour: 'danger',
    shapes: [
      { path: 'M7 10h18v17H7z', fill: 'danger', stroke: 'danger', width: 3 },
      { path: 'M16 9V4M2.5 16v5M29.5 16v5', stroke: 'danger', width: 2.4 },
      { path: 'M9.5 14.5l4 2M22.5 14.5l-4 2M11 23h10', stroke: 'floor', width: 2.4 },
    ],
  },
});

/** Says whether a square has a coin. Those in `taken` are gone, although the grid still has them. */
export function hasCoin({ tiles }: Grid, taken: readonly number[], square: number): boolean {
  return tiles[square] === Tile.Coin && !taken.includes(square);
}
