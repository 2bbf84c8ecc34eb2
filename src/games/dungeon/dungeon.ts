import { copyGrid, type Direction, type Grid, NOWHERE, Tile } from '../../core/grid/grid';
import { Alphabet } from '../../core/grid/rows';
import type { RandomState } from '../../core/random';

/** The version of the rules by which a seed places the actors and steers the bot. */
export const SEED_RULES = 1;

/** All that a `.dungeon` file says. */
export interface Dungeon {
  /** Undefined if the file gives none. */
  readonly name: string | undefined;
  readonly win: number;
  readonly grid: Grid;
  /** Where the map fixes the actors, or `NOWHERE`. In a save, where they stand. */
  readonly player: number;
  readonly bot: number;
  readonly saved?: SavedGame;
}

export interface SavedGame {
  readonly seed: number;
  readonly gold: number;
  /** The moves that the bot will make before it looks again. */
  readonly plan: readonly Direction[];
  readonly random: RandomState;
  /** What the player has seen: a mix of the flags in `fog.ts` for each square. */
  readonly seen: Uint8Array;
}

export const ALPHABET = new Alphabet(
  [
    ['.', Tile.Floor],
    ['# \u00a0', Tile.Wall],
    ['Gg', Tile.Coin],
    ['Ee', Tile.Goal],
    ['Pp', Tile.Player],
    ['Bb', Tile.Bot],
  ],
  Tile.Wall,
  "Use '.', '#', 'G', 'E', 'P' or 'B'.",
  { floor: '.', wall: '#' },
);

/** The letters for north, east, south and west. */
export const LETTERS = 'NESW';
export const MOVES: readonly string[] = [...LETTERS].map((letter) => `MOVE ${letter}`);

/** LOOK reaches this many squares each way. */
export const SIGHT_RADIUS = 2;

export const DEFAULT_DUNGEON = `name The Pillared Hall
win 3
#####################
#.......#####.......#
#..G..............E.#
#...................#
#....##...G...##....#
#....##.......##....#
#...................#
#.E..............G..#
#....G..#####.......#
#####################
`;

/** A first row with no wall or floor in it reads as a title, unless both header lines are there before it. */
export function needsFullHeader({ width, tiles }: Grid): boolean {
  return !tiles.subarray(0, width).some((tile) => tile === Tile.Wall || tile === Tile.Floor);
}

/** A copy of the grid as its rows are written. A save names the actors' squares in its own lines instead. */
export function drawing({ grid, player, bot, saved }: Dungeon): Grid {
  const copy = copyGrid(grid);
  if (!saved && player !== NOWHERE) copy.tiles[player] = Tile.Player;
  if (!saved && bot !== NOWHERE) copy.tiles[bot] = Tile.Bot;
  return copy;
}
