// Numbers the states of a bot, so that a search can tell when two routes have led to the same position.
//
// It also remembers each turn of each state. A bot acts only on what is in its sight, so all the routes that keep
// away from it share one line of turns.
import { pointOf, type Size } from '../../../core/grid/grid';
import type { Bot, BotTurn, Surroundings } from '../bot';
import { isInSight, SIGHT_RADIUS } from '../look';
import type { World } from '../rules';
import type { SquareSet } from '../square-set';

const SIDE = 2 * SIGHT_RADIUS + 1;

interface BotState {
  readonly id: number;
  readonly bot: Bot;
  /** The state after a turn, by what was in sight. */
  readonly next: Map<number, Bot>;
}

export class BotStates {
  /** The same world, with a bot that takes each different turn only once. */
  readonly world: World;
  private readonly byText: Map<string, BotState> = new Map();
  private readonly byBot: Map<Bot, BotState> = new Map();
  private readonly setsByText: Map<string, number> = new Map();
  private readonly setIds: WeakMap<SquareSet, number> = new WeakMap();

  constructor({ grid, win, rules, choices }: World) {
    const turn = rules.botTurns[choices.bot];
    const remembered: BotTurn = (bot, surroundings) => {
      const { next } = this.stateOf(bot);
      const sight = sightKey(bot.square, surroundings);
      const after = next.get(sight) ?? this.stateOf(turn(bot, surroundings)).bot;
      next.set(sight, after);
      return after;
    };
    const botTurns = { ...rules.botTurns, [choices.bot]: remembered };
    this.world = { grid, win, choices, rules: { ...rules, botTurns } };
  }

  /** Two bots have the same number only if they will always act alike. */
  idOf(bot: Bot): number {
    return this.stateOf(bot).id;
  }

  private stateOf(bot: Bot): BotState {
    const known = this.byBot.get(bot);
    if (known) return known;
    const text = this.describe(bot);
    const state = this.byText.get(text) ?? { id: this.byText.size, bot, next: new Map<number, Bot>() };
    this.byText.set(text, state);
    this.byBot.set(state.bot, state);
    return state;
  }

  private describe({ square, plan, random, loot }: Bot): string {
    const text = `${square} ${plan.join()} ${random.join()}`;
    if (!loot) return text;
    const { open, gold, exits } = loot.memory;
    return `${text} ${loot.gold} ${loot.hasEscaped} ${[open, gold, exits].map((set) => this.setId(set)).join()}`;
  }

  private setId(set: SquareSet): number {
    const known = this.setIds.get(set);
    if (known !== undefined) return known;
    const text = set.toKey();
    const id = this.setsByText.get(text) ?? this.setsByText.size;
    this.setsByText.set(text, id);
    this.setIds.set(set, id);
    return id;
  }
}

/** Returns a number for all that may differ in the sight of a square: which coins are gone, and where the player is. */
function sightKey(centre: number, { grid, player, taken }: Surroundings): number {
  let gone = 0;
  for (const coin of taken) if (isInSight(grid, centre, coin)) gone |= 1 << placeInSight(grid, centre, coin);
  const seen = isInSight(grid, centre, player) ? 1 + placeInSight(grid, centre, player) : 0;
  return gone * (SIDE * SIDE + 1) + seen;
}

function placeInSight(size: Size, centre: number, square: number): number {
  const [from, to] = [pointOf(size, centre), pointOf(size, square)];
  return (to.y - from.y + SIGHT_RADIUS) * SIDE + to.x - from.x + SIGHT_RADIUS;
}
