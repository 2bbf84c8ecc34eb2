import { type Colour, defineTiles, type Shape, type TileSpec } from '../../../src/core/tiles';
import { circle, FLOOR, PLAYER, WALL } from '../../../src/games/shared/art';

const TARGET: Shape = { path: circle(16, 16, 6), stroke: 'goal', width: 2.5 };

/** A colour is either an ink that follows the editor's theme, or a fixed one such as this. */
const WOOD = '#b5651d';

/** A crate is solid, so that a click on the board walks up to it but never pushes it. */
function crate(name: string, colour: Colour, mark: string): TileSpec {
  const shapes: Shape[] = [
    { path: 'M4 4h24v24H4z', fill: colour },
    { path: mark, stroke: 'floor', width: 2.5 },
  ];
  return { name, solid: true, kind: 'item', colour, shapes };
}

export const { codes: Tile, tiles: TILES } = defineTiles({
  Wall: WALL,
  Floor: FLOOR,
  Target: { name: 'Target', colour: 'goal', shapes: [TARGET] },
  Crate: crate('Crate', WOOD, 'M9 9l14 14M23 9L9 23'),
  CrateOnTarget: crate('Crate on a target', 'goal', 'M10 16l4.5 5 8-10'),
  Player: PLAYER,
  PlayerOnTarget: { ...PLAYER, name: 'Player on a target' },
});
