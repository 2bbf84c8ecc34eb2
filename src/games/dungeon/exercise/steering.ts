// Walks the player to a kind of square.

import { type Direction, DIRECTIONS, neighbour } from '../../../core/grid/grid';
import { GameOver, Impossible } from './game';
import type { Player } from './player';

const MAX_STEPS = 40;

type Wanted = (square: number) => boolean;

/** Walks to the nearest square that is wanted, which may be the player's own. */
export async function walkTo(player: Player, isWanted: Wanted): Promise<void> {
  for (let steps = 0; !isWanted(player.square); steps++) {
    // Gold is stepped on only if there is no other way, since a faulty program may collect it.
    const direction = firstStep(player, isWanted, '.') ?? firstStep(player, isWanted, '.G');
    if (direction === undefined && lacksPlace(player, isWanted))
      throw new Impossible("The program's own map has no place, or no gold to spare, for checking this.");
    if (direction === undefined || steps === MAX_STEPS) throw new GameOver();
    await step(player, direction);
  }
}

/** Says whether the program's own map has no such square, and not just because of what the bot has done. */
function lacksPlace({ map, knowledge, bot, disturbed, gold }: Player, isWanted: Wanted): boolean {
  if (!knowledge.recipe.ownMap || bot.isInView || disturbed.size > gold) return false;
  return !map.symbols.some((symbol, square) => symbol !== '#' && isWanted(square));
}

/** Walks until a square with this symbol is next to the player, and returns its direction. */
export async function approach(
  player: Player,
  symbol: string,
  directions: readonly Direction[] = DIRECTIONS,
): Promise<Direction> {
  const { map } = player;
  const wayFrom = (square: number): Direction | undefined =>
    directions.find((direction) => {
      const next = neighbour(map, square, direction);
      return map.symbols[next] === symbol && isSafe(player, next) && !player.disturbed.has(next);
    });
  await walkTo(player, (square) => wayFrom(square) !== undefined);
  return wayFrom(player.square) ?? directions[0];
}

/** Makes a move that should not end the game. Nothing more is judged once the bot is next to the player. */
export async function step(player: Player, direction: Direction): Promise<void> {
  if ((await player.move(direction)) !== undefined || !isSafe(player, player.square)) throw new GameOver();
}

export async function stepOn(player: Player, symbol: string): Promise<void> {
  await step(player, await approach(player, symbol));
}

export function isSafe(player: Player, square: number): boolean {
  return !player.bot.isWithin(1, square);
}

/** Searches breadth first, over the squares with these symbols. */
export function firstStep(player: Player, isWanted: Wanted, symbols: string): Direction | undefined {
  const firstSteps = new Map<number, Direction | undefined>([[player.square, undefined]]);
  for (const [square, first] of firstSteps) {
    if (first !== undefined && isWanted(square)) return first;
    for (const direction of DIRECTIONS) {
      const next = neighbour(player.map, square, direction);
      if (!firstSteps.has(next) && symbols.includes(player.map.symbols[next]) && isSafe(player, next))
        firstSteps.set(next, first ?? direction);
    }
  }
  return undefined;
}
