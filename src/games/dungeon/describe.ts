import { type Point, pointOf } from '../../core/grid/grid';
import { describeOffset, describeRuns, WAYS } from '../../core/grid/line-of-sight';
import { DIMMED, HIDDEN } from '../../core/tiles';
import type { View } from '../../core/view';
import { type BotType, VARIANTS } from './choices';
import type { DungeonState } from './state';
import { Tile } from './tiles';

/** Ends a sentence that tells the player to leave. */
export const THREATS: Readonly<Record<BotType, string>> = {
  chaser: ' before the bot catches you',
  random: ' before the bot catches you',
  looter: ' before the bot catches you or escapes',
  none: '',
};

const WARNINGS: Readonly<Record<BotType, string>> = {
  chaser: ' Avoid the bot.',
  random: ' Avoid the bot.',
  looter: ' Avoid the bot, which wants the gold too.',
  none: '',
};

/** Returns the position in words. It reads the map from the view, so it tells nothing that the fog hides. */
export function describeDungeon(view: View, { position, win, choices }: DungeonState): string {
  const [player] = view.actors;
  const bot = view.actors.at(1);
  const unseen = choices.bot === 'none' ? 'There is no bot.' : 'The bot is not in sight.';
  return [
    view.tileAt(position.player) === HIDDEN ? 'You have not looked here.' : describeRuns(view, WAYS),
    describeNearest(view, Tile.Coin, 'gold'),
    describeNearest(view, Tile.Goal, 'exit'),
    bot ? `The bot is ${describeOffset(player, bot, WAYS)}.` : unseen,
    `You have ${position.gold} of ${win} gold.`,
  ].join(' ');
}

/** Says what the player must still do to win, and why an exit underfoot has not ended the game. */
export function adviceFor({ grid, position: { player, gold }, win, choices }: DungeonState): string {
  const { winsByQuit } = VARIANTS[choices.variant];
  const isOnExit = grid.tiles[player] === Tile.Goal;
  const leave = winsByQuit ? 'quit on an exit' : 'reach an exit';
  if (gold < win) {
    const missing = `${win - gold} ${gold > 0 ? 'more ' : ''}gold`;
    if (!isOnExit) return `Pick up ${missing}, then ${leave}.${WARNINGS[choices.bot]}`;
    return winsByQuit
      ? `Pick up ${missing} before you quit on this exit, or you lose.`
      : `This exit stays shut until you pick up ${missing}.`;
  }
  if (isOnExit && winsByQuit) return 'You are on an exit with enough gold. Quit to win.';
  if (win > 0) return `You have enough gold. Now ${leave}.`;
  return `${winsByQuit ? 'Quit on' : 'Reach'} an exit${THREATS[choices.bot]}.`;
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
