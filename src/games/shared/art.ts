// Tiles that several games use. Give each tile a shape of its own, so that none depends on colour alone.
import type { Shape, TileSpec } from '../../core/tiles';

export function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

export const WALL: TileSpec = {
  name: 'Wall',
  solid: true,
  kind: 'block',
  colour: 'wall',
  shapes: [
    { path: 'M0 0h32v32H0z', fill: 'wall' },
    { path: 'M0 15h32v1H0zM0 31h32v1H0zM7 0h1v15H7zM23 16h1v15h-1z', fill: 'mortar' },
  ],
};

export const FLOOR: TileSpec = { name: 'Floor', colour: 'floor', shapes: [] };

export const TRAIL: TileSpec = {
  name: 'Walked floor',
  colour: 'trail',
  shapes: [{ path: circle(16, 16, 2.5), fill: 'trail' }],
};

export const FLAG: TileSpec = {
  name: 'Exit',
  kind: 'landmark',
  colour: 'goal',
  shapes: [
    { path: 'M11 6l15 6-15 6z', fill: 'goal', stroke: 'goal', width: 1.5 },
    { path: 'M10.5 5.5v21M6.5 26.5h8', stroke: 'goal', width: 2.5 },
  ],
};

export const PLAYER: TileSpec = {
  name: 'Player',
  kind: 'item',
  colour: 'player',
  shapes: [
    { path: circle(16, 16, 12), fill: 'player' },
    { path: 'M12 12v2.5M20 12v2.5', stroke: 'floor', width: 3 },
    { path: 'M11.5 20q4.5 4 9 0', stroke: 'floor', width: 2 },
  ],
};

/** Returns a gold coin with an emblem drawn on it. */
export function coin(name: string, emblem: string, width: number): TileSpec {
  const disc: Shape = { path: circle(16, 16, 10.5), fill: 'gold', stroke: 'onGold', width: 1 };
  return { name, kind: 'item', colour: 'gold', shapes: [disc, { path: emblem, stroke: 'onGold', width }] };
}
