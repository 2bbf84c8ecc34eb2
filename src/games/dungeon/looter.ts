// The bot that races the player for the gold. It plans from its memory and its last LOOK, and never from the map.
import { type Direction, DIRECTIONS, type Grid, isOpen, neighbour, type Size } from '../../core/grid/grid';
import { type Bot, type BotAction, chase, type Loot, type Memory, type Surroundings, wander } from './bot';
import { CENTRE, look, squaresInSight } from './look';
import { SquareSet } from './square-set';
import { hasCoin, Tile } from './tiles';

/** On its way to gold or an exit, a looter looks again after this many moves, which reach a corner of its view. */
const MOVES_PER_LOOK = 4;

const NO_LOOT: Loot = {
  gold: 0,
  memory: { open: SquareSet.EMPTY, gold: SquareSet.EMPTY, exits: SquareSet.EMPTY },
  hasEscaped: false,
};

/** A looter's turn is the next action of its plan, or a LOOK if there is none. */
export function looterTurn(bot: Bot, { grid, win, player, taken }: Surroundings): Bot {
  const { square, random, loot = NO_LOOT } = bot;
  const next = bot.plan.at(0);
  if (next === undefined) return decide(bot, look(grid, square, player, square, taken), grid, win);
  const plan = bot.plan.slice(1);
  if (typeof next === 'number') return { square: neighbour(grid, square, next), plan, random, loot };
  if (next === 'quit') {
    const hasEscaped = grid.tiles[square] === Tile.Goal && loot.gold >= win;
    return { square, plan, random, loot: { ...loot, hasEscaped } };
  }
  const gold = loot.gold + (hasCoin(grid, taken, square) ? 1 : 0);
  const memory = { ...loot.memory, gold: loot.memory.gold.without([square]) };
  return { square, plan, random, loot: { ...loot, gold, memory } };
}

/** Returns the bot after a LOOK. A chase comes first, then gold or an exit that it knows a way to, then a random move. */
function decide(bot: Bot, view: Grid, size: Size, win: number): Bot {
  const { square, random, loot: before = NO_LOOT } = bot;
  const loot = { ...before, memory: remember(before.memory, view, squaresInSight(size, square)) };
  let plan: BotAction[] = chase(view);
  if (plan.length === 0) plan = errand(loot, square, size, win);
  return plan.length > 0 ? { square, plan, random, loot } : { ...wander(bot, view, CENTRE), loot };
}

/** An actor hides what it stands on, so what is remembered of that square stays. */
function remember({ open, gold, exits }: Memory, view: Grid, squares: readonly number[]): Memory {
  const showing = (tile: number): number[] => squares.filter((_, index) => view.tiles[index] === tile);
  return {
    open: open.with(squares.filter((_, index) => isOpen(view, index))),
    gold: gold.without(showing(Tile.Floor)).with(showing(Tile.Coin)),
    exits: exits.with(showing(Tile.Goal)),
  };
}

/** Plans the way to the nearest gold, or to the nearest exit once it holds enough. The plan is empty if it knows no way. */
function errand({ gold, memory }: Loot, from: number, size: Size, win: number): BotAction[] {
  const isRich = gold >= win;
  const way = wayTo(isRich ? memory.exits : memory.gold, from, memory.open, size);
  if (!way) return [];
  return way.length > MOVES_PER_LOOK ? way.slice(0, MOVES_PER_LOOK) : [...way, isRich ? 'quit' : 'pickup'];
}

/** Searches breadth first over the squares that are known to be open. Ties go north, east, south, west. */
function wayTo(targets: SquareSet, from: number, open: SquareSet, size: Size): Direction[] | undefined {
  if (targets.isEmpty) return undefined;
  type Arrival = { previous: number; direction: Direction } | undefined;
  // A map is iterated in the order of insertion, so it is also the queue.
  const arrivals = new Map<number, Arrival>([[from, undefined]]);
  for (const [square, last] of arrivals) {
    if (targets.has(square)) {
      const way: Direction[] = [];
      for (let step = last; step; step = arrivals.get(step.previous)) way.push(step.direction);
      return way.reverse();
    }
    for (const direction of DIRECTIONS) {
      const next = neighbour(size, square, direction);
      if (open.has(next) && !arrivals.has(next)) arrivals.set(next, { previous: square, direction });
    }
  }
  return undefined;
}
