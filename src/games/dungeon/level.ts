import type { Dungeon } from './dungeon';
import { Tile } from './tiles';

/** Says whether a save can have come from a map: it is that map, less the gold that has been picked up. */
export function isLevelOf(level: Dungeon, { grid, win, saved }: Dungeon): boolean {
  if (level.saved || !saved || level.win !== win) return false;
  if (level.grid.width !== grid.width || level.grid.height !== grid.height) return false;
  let taken = 0;
  for (let square = 0; square < grid.tiles.length; square++) {
    if (level.grid.tiles[square] === grid.tiles[square]) continue;
    if (level.grid.tiles[square] !== Tile.Coin || grid.tiles[square] !== Tile.Floor) return false;
    taken++;
  }
  return taken === saved.gold + (saved.loot?.gold ?? 0);
}
