// Keeps the random start of a game in progress while its map is edited.
import { type Grid, isOpen, nearest, NOWHERE, type Point, pointOf, squareAt } from '../../core/grid/grid';
import type { Reshape } from '../../core/grid/reshape';
import type { Setup } from '../../core/play';
import type { RandomState } from '../../core/random';
import type { Variant } from './choices';
import type { Dungeon } from './dungeon';
import { isStartTile } from './spawn';
import { Tile } from './tiles';

/** Where the actors begin, and the state of the bot's dice at that moment. */
export interface Start {
  readonly player: number;
  readonly bot: number;
  readonly random: RandomState;
}

/** Describes a start. The checksums of the rows and columns say which map its places are on. */
export function setupOf(grid: Grid, { player, bot, random }: Start): Setup {
  const place = (square: number): number[] => [pointOf(grid, square).x, pointOf(grid, square).y];
  return { player: place(player), bot: place(bot), random, ...checksumsOf(grid) };
}

/** Returns a setup with its places where an edit has taken them. They stay there even if the edit has walled them up. */
export function followSetup(setup: Setup, before: Grid, after: Grid, reshape: Reshape): Setup {
  const places = placesOn(before, setup)?.map((point) => reshape.pointAt(point));
  if (!places) return setup;
  const [player, bot] = places.map(({ x, y }) => [x, y]);
  return { ...setup, player, bot, ...checksumsOf(after) };
}

/** Returns the player's place and the bot's. A stored setup may be for a map that had fewer or more lines. */
function placesOn(grid: Grid, { player, bot, rows = [], columns = [] }: Partial<Setup>): Point[] | undefined {
  if (player?.length !== 2 || bot?.length !== 2) return undefined;
  const isResized = rows.length !== grid.height || columns.length !== grid.width;
  const now = isResized ? checksumsOf(grid) : { rows, columns };
  return [player, bot].map(([x, y]) => ({
    x: Math.max(0, followLine(x, columns, now.columns)),
    y: Math.max(0, followLine(y, rows, now.rows)),
  }));
}

/** Returns a setup's start on an edited map, or undefined if the setup is damaged. A `P` or `B` in the map wins. */
export function startFrom(setup: Partial<Setup>, dungeon: Dungeon, variant: Variant): Start | undefined {
  const { grid } = dungeon;
  const { random } = setup;
  const places = placesOn(grid, setup);
  if (!places || random?.length !== 4) return undefined;
  const [playerAt, botAt] = places;

  let { player, bot } = dungeon;
  if (player === NOWHERE) {
    const isFree = (square: number): boolean =>
      isStartTile(grid.tiles[square], variant) && square !== dungeon.bot;
    const botsSquare = bot === NOWHERE ? squareAt(grid, botAt.x, botAt.y) : bot;
    player = nearest(grid, playerAt, (square) => isFree(square) && square !== botsSquare);
    if (player === NOWHERE) player = nearest(grid, playerAt, isFree);
  }
  if (bot === NOWHERE) bot = nearest(grid, botAt, (square) => isOpen(grid, square) && square !== player);
  return { player, bot, random };
}

/** Walls count for nothing, so that more wall at the end of a row or a column leaves its checksum as it was. */
function checksumsOf({ width, height, tiles }: Grid): { rows: number[]; columns: number[] } {
  const rows = new Int32Array(height);
  const columns = new Int32Array(width);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const tile = tiles[y * width + x];
      if (tile === Tile.Wall) continue;
      rows[y] = Math.imul(rows[y], 31) + tile * (x + 1);
      columns[x] = Math.imul(columns[x], 31) + tile * (y + 1);
    }
  }
  return { rows: [...rows], columns: [...columns] };
}

/**
 * Returns where a row or a column is now. Lines are taken to have been added or removed in one place:
 * the place that leaves the most checksums matching, and the last such place if there are several.
 */
function followLine(line: number, before: readonly number[], after: readonly number[]): number {
  const added = after.length - before.length;
  let firstMoved = before.length;
  for (let index = before.length - 1, gain = 0, bestGain = 0; index >= 0; index--) {
    gain += Number(before[index] === after[index + added]) - Number(before[index] === after[index]);
    if (gain <= bestGain) continue;
    bestGain = gain;
    firstMoved = index;
  }
  return line >= firstMoved ? line + added : line;
}
