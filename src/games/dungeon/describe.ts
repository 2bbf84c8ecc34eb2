import { type Point, pointOf } from '../../core/grid/grid';
import { describeOffset, describeRuns, WAYS } from '../../core/grid/line-of-sight';
import { DIMMED, HIDDEN } from '../../core/tiles';
import type { View } from '../../core/view';
import type { DungeonState } from './state';
import { Tile } from './tiles';

/** Returns the position in words. It reads the map from the view, so it tells nothing that the fog hides. */
export function describeDungeon(view: View, { position, win }: DungeonState): string {
  const [player] = view.actors;
  const bot = view.actors.at(1);
  return [
    view.tileAt(position.player) === HIDDEN ? 'You have not looked here.' : describeRuns(view, WAYS),
    describeNearest(view, Tile.Coin, 'gold'),
    describeNearest(view, Tile.Goal, 'exit'),
    bot ? `The bot is ${describeOffset(player, bot, WAYS)}.` : 'The bot is not in sight.',
    `You have ${position.gold} of ${win} gold.`,
  ].join(' ');
}

/** Says what the player must still do to win, and why an exit underfoot has not ended the game. */
export function adviceFor({ grid, position: { player, gold }, win }: DungeonState): string {
  if (win === 0) return 'Reach an exit before the bot catches you.';
  if (gold >= win) return 'You have enough gold. Now reach an exit.';
  const missing = `${win - gold} ${gold > 0 ? 'more ' : ''}gold`;
  return grid.tiles[player] === Tile.Goal
    ? `This exit stays shut until you pick up ${missing}.`
    : `Pick up ${missing}, then reach an exit. Avoid the bot.`;
}

function describeNearest(view: View, tile: number, name: string): string {
  const [player] = view.actors;
  const distanceTo = ({ x, y }: Point): number => Math.abs(x - player.x) + Math.abs(y - player.y);
  let nearest: Point | undefined;
  for (let square = 0; square < view.width * view.height; square++) {
    if ((view.tileAt(square) & ~DIMMED) !== tile) continue;
    const point = pointOf(view, square);
    if (!nearest || distanceTo(point) < distanceTo(nearest)) nearest = point;
  }
  return nearest
    ? `The nearest known ${name} is ${describeOffset(player, nearest, WAYS)}.`
    : `You know of no ${name}.`;
}
