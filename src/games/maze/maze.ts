import { copyGrid, type Grid } from '../../core/grid/grid';
import { Alphabet } from '../../core/grid/rows';
import { joinLines } from '../../core/text/lines';
import { pileOf, PILES, Tile } from './tiles';

/** A position: all that a `.maze` file says. The square under the player is floor in the grid. */
export interface Maze {
  readonly lives: number;
  readonly steps: number;
  readonly gold: number;
  readonly grid: Grid;
  readonly player: number;
  readonly destination: number;
}

export const ALPHABET = new Alphabet(
  [
    [' \u00a0', Tile.Floor],
    ['#', Tile.Wall],
    ['.', Tile.Trail],
    ['@', Tile.Goal],
    ['&', Tile.Player],
    ...PILES.map((tile, gold) => [String(gold), tile] as const),
  ],
  Tile.Floor,
  "Use a space, '#', a digit, '.', '@' or '&'.",
  { floor: ' ', wall: '#' },
);

/** The commands for north, east, south and west. */
export const MOVES: readonly string[] = ['up', 'right', 'down', 'left'];

export const DEFAULT_MAZE = joinLines(['3 20 0 4', '#@ ##  &4#', '##  # ## #', '###  3#   ', '#######  #']);

/** Returns a copy of the grid with the player drawn in, as a file has it. */
export function gridWithActors({ grid, player }: Maze): Grid {
  const copy = copyGrid(grid);
  copy.tiles[player] = Tile.Player;
  return copy;
}

export function goldOn({ tiles }: Grid): number {
  let total = 0;
  for (let square = 0; square < tiles.length; square++) total += pileOf(tiles[square]);
  return total;
}
