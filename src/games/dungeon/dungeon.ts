import { copyGrid, type Grid, NOWHERE } from '../../core/grid/grid';
import { Alphabet } from '../../core/grid/rows';
import type { Bot } from './bot';
import type { DungeonChoices } from './choices';
import { Tile } from './tiles';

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

export interface SavedGame extends Omit<Bot, 'square'> {
  readonly seed: number;
  /** The version of the rules by which the game goes on. */
  readonly rules: number;
  readonly gold: number;
  readonly choices: DungeonChoices;
  /** What the player has seen: the flags below, for each square. */
  readonly seen: Uint8Array;
}

/** The player has been within sight of this square. */
export const NEAR = 1;
/** LOOK has shown this square. */
export const LOOKED = 2;
/** The bot has taken this square's gold since the player was last within sight of it. */
export const NEAR_GOLD = 4;
/** The bot has taken this square's gold since LOOK last showed it. */
export const LOOKED_GOLD = 8;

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

/** Says whether both header lines must be written. Without them, a first row with no wall or floor would be read as a title. */
export function needsFullHeader({ width, tiles }: Grid): boolean {
  return !tiles.subarray(0, width).some((tile) => tile === Tile.Wall || tile === Tile.Floor);
}

/** Returns a copy of the grid with the actors drawn in. A save names the actors' squares in its own lines instead. */
export function gridWithActors({ grid, player, bot, saved }: Dungeon): Grid {
  const copy = copyGrid(grid);
  if (!saved && player !== NOWHERE) copy.tiles[player] = Tile.Player;
  if (!saved && bot !== NOWHERE) copy.tiles[bot] = Tile.Bot;
  return copy;
}
