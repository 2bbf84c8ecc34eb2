import { descend, distancesFrom } from '../../core/grid/distances';
import { type Direction, DIRECTIONS, type Grid, isOpen, neighbour } from '../../core/grid/grid';
import { Random, type RandomState } from '../../core/random';
import { runSync } from '../../core/task';
import { CENTRE, look } from './look';
import { Tile } from './tiles';

export interface Bot {
  readonly square: number;
  /** The moves it will make before it looks again. */
  readonly plan: readonly Direction[];
  readonly random: RandomState;
}

/** Returns the bot after one turn, which is a MOVE if it has a plan and otherwise a LOOK. */
export function botTurn(bot: Bot, grid: Grid, player: number): Bot {
  if (bot.plan.length > 0)
    return { square: neighbour(grid, bot.square, bot.plan[0]), plan: bot.plan.slice(1), random: bot.random };
  const random = new Random(bot.random);
  const plan = decide(look(grid, bot.square, player, bot.square), random);
  return { square: bot.square, plan, random: random.state };
}

/** Plans a chase if the player is in sight, and otherwise one random step. It is given only what LOOK shows, so it cannot cheat. */
function decide(view: Grid, random: Random): Direction[] {
  const player = view.tiles.indexOf(Tile.Player);
  const chase = player === -1 ? [] : descend(view, runSync(distancesFrom(view, [player])), CENTRE);
  if (chase.length > 0) return [...chase] as Direction[];
  const open = DIRECTIONS.filter((direction) => isOpen(view, neighbour(view, CENTRE, direction)));
  return open.length === 0 ? [] : [random.pick(open)];
}
