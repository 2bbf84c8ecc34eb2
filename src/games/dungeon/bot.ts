// What a bot is, and the turns of the bots that take no gold.
import { descend, distancesFrom } from '../../core/grid/distances';
import { type Direction, DIRECTIONS, type Grid, isOpen, neighbour } from '../../core/grid/grid';
import { Random, type RandomState } from '../../core/random';
import { runSync } from '../../core/task';
import { CENTRE, look } from './look';
import type { SquareSet } from './square-set';
import { Tile } from './tiles';

/** A direction is a move. Only a looter picks up gold, or quits. */
export type BotAction = Direction | 'pickup' | 'quit';

export interface Bot {
  /** `NOWHERE` if the game has no bot. */
  readonly square: number;
  /** What it will do before it looks again. */
  readonly plan: readonly BotAction[];
  readonly random: RandomState;
  /** Only a looter has this, and only once it has taken a turn. */
  readonly loot?: Loot;
}

export interface Loot {
  readonly gold: number;
  readonly memory: Memory;
  readonly hasEscaped: boolean;
}

/** What a looter's LOOKs have shown. Some of the gold may have been taken since. */
export interface Memory {
  readonly open: SquareSet;
  readonly gold: SquareSet;
  readonly exits: SquareSet;
}

/** The dungeon as a bot finds it when its turn comes. */
export interface Surroundings {
  readonly grid: Grid;
  readonly win: number;
  readonly player: number;
  /** The coins that are gone, although the grid still has them. */
  readonly taken: readonly number[];
}

/** Returns the bot after one turn. It changes neither of its arguments. */
export type BotTurn = (bot: Bot, surroundings: Surroundings) => Bot;

/** A chaser's turn is a MOVE if it has a plan, and otherwise a LOOK. It plans from that view alone, so it cannot cheat. */
export function chaserTurn(bot: Bot, { grid, player }: Surroundings): Bot {
  const next = bot.plan.at(0);
  if (typeof next === 'number')
    return { square: neighbour(grid, bot.square, next), plan: bot.plan.slice(1), random: bot.random };
  const view = look(grid, bot.square, player, bot.square);
  const plan = chase(view);
  return plan.length > 0 ? { square: bot.square, plan, random: bot.random } : wander(bot, view, CENTRE);
}

export function randomTurn(bot: Bot, { grid }: Surroundings): Bot {
  const { plan, random } = wander(bot, grid, bot.square);
  const move = plan.at(0);
  return typeof move === 'number' ? { square: neighbour(grid, bot.square, move), plan: [], random } : bot;
}

/** Returns a shortest way to the player inside what LOOK shows. It is empty if there is none. */
export function chase(view: Grid): Direction[] {
  const player = view.tiles.indexOf(Tile.Player);
  return player === -1
    ? []
    : ([...descend(view, runSync(distancesFrom(view, [player])), CENTRE)] as Direction[]);
}

/** Returns the bot with a plan of one random move to an open neighbour, if there is one. It stands on `at` in `view`. */
export function wander({ square, random: state }: Bot, view: Grid, at: number): Bot {
  const random = new Random(state);
  const open = DIRECTIONS.filter((direction) => isOpen(view, neighbour(view, at, direction)));
  const plan = open.length === 0 ? [] : [random.pick(open)];
  return { square, plan, random: random.state };
}
