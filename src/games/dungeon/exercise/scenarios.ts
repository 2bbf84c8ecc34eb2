// The games that are played with a program. Each is a list of checks, which steer to the rules that they test.

import { type Direction, DIRECTIONS, neighbour, pointOf } from '../../../core/grid/grid';
import { moveCommand } from './conventions';
import { checkGold, checkHello, checkPickup, collect, leave, quitOffExit, type Variant } from './gold-checks';
import { GOLD_TO_WIN, type MapStyle, STYLES } from './maps';
import type { Player } from './player';
import type { RuleId } from './rules';
import { approach, isSafe, step, walkTo } from './steering';

export interface Check {
  /** The check is left out once one of these is known to be broken. The first is its own rule. */
  readonly rules: readonly RuleId[];
  play(player: Player, variant: Variant): Promise<void>;
}

export interface Scenario {
  readonly style: MapStyle;
  /** A check that a spoiled game did not finish is played in the next. */
  readonly checks: readonly Check[];
  /** Set for a game that only gives chance another try. It is played this often, however it ends. */
  readonly rounds?: number;
}

const NORTH_SOUTH: readonly Direction[] = [0, 2];
const EAST_WEST: readonly Direction[] = [1, 3];
const BOT_ROUNDS = 12;

function check(rules: readonly RuleId[], play: Check['play']): Check {
  return { rules, play };
}

/** Walks up to the border, and into it. */
function atBorder(direction: Direction): Check {
  return check(['look-edges', 'move'], async (player) => {
    const { width, height } = player.map;
    await walkTo(player, (square) => {
      const { x, y } = pointOf(player.map, square);
      return [y === 1, x === width - 2, y === height - 2, x === 1][direction];
    });
  });
}

const walls = DIRECTIONS.map((direction) =>
  check(['wall', 'move'], async (player) => step(player, await approach(player, '#', [direction]))),
);
const moves = DIRECTIONS.map((direction) =>
  check(['move'], async (player) => step(player, await approach(player, '.', [direction]))),
);

const otherCase = check(['letter-case', 'move'], async (player) => {
  const direction = await approach(player, '.');
  const command = moveCommand(direction, player.trial.conventions.spellsDirections);
  await player.tryMove(
    direction,
    player.trial.conventions.isLowerCase ? command : command.toLowerCase(),
    'letter-case',
  );
});

const letters = check(['move-letters', 'move'], async (player) => {
  const direction = await approach(player, '.');
  await player.tryMove(direction, player.trial.inCase(moveCommand(direction, false)), 'move-letters');
});

function walkOver(symbol: string): Check {
  return check(['map-stays', 'move', 'too-little-gold'], async (player) => {
    await step(player, await approach(player, symbol));
    await step(player, await approach(player, '.'));
  });
}

const pickUpNothing = check(['pickup-nothing'], async (player) => {
  await checkGold(player);
  await checkPickup(player);
  await checkGold(player, 'pickup-nothing');
});

const pickUpTwice = check(['pickup', 'move'], async (player) => {
  await collect(player, player.gold + 1);
  await checkGold(player);
  await checkPickup(player);
  await step(player, await approach(player, '.'));
});

/** Asks with no gold, with some, and with enough, since the variants differ only after the first. */
const counting = (rule: RuleId, ask: Check['play']): Check =>
  check([rule], async (player, variant) => {
    for (const amount of [0, 1, GOLD_TO_WIN]) {
      if (amount > 0 && (player.trial.tally.isBroken('pickup') || player.trial.tally.isBroken('move')))
        return;
      await collect(player, amount);
      await ask(player, variant);
    }
  });

function ending(rule: RuleId, gold: number, ...more: RuleId[]): Check {
  return check([rule, 'move', 'pickup', ...more], async (player, variant) => {
    await collect(player, gold);
    await (rule === 'quit-off-exit' ? quitOffExit(player) : leave(player, rule, variant));
  });
}

/** Looks several times running, to see single turns of the bot, and moves, since some bots stir only then. */
const watchBot = check(['bot-step', 'move'], async (player) => {
  const { map, bot } = player;
  const middle = (map.height >> 1) * map.width + (map.width >> 1);
  for (let round = 0; round < BOT_ROUNDS; round++) {
    for (let looks = 0; looks === 0 || (bot.isInSight && looks < 3); looks++) await player.look();
    const distanceFrom = (square: number): number =>
      bot.isInSight ? Math.abs(player.distanceTo(bot.square, square) - 3) : player.distanceTo(middle, square);
    const ways = DIRECTIONS.map((direction) => ({ direction, to: neighbour(map, player.square, direction) }))
      .filter(({ to }) => '.G'.includes(map.symbols[to]) && isSafe(player, to))
      .sort((a, b) => distanceFrom(a.to) - distanceFrom(b.to));
    if (ways.length > 0) await step(player, ways[0].direction);
  }
});

export const SCENARIOS: readonly Scenario[] = [
  {
    style: STYLES.field,
    checks: [...moves, ...walls, otherCase, letters, pickUpNothing, walkOver('G'), walkOver('E')],
  },
  { style: STYLES.wide, checks: NORTH_SOUTH.map(atBorder) },
  { style: STYLES.tall, checks: EAST_WEST.map(atBorder) },
  // No HELLO comes before this ending, since some programs read the gold to win only then.
  { style: STYLES.field, checks: [ending('enough-gold', GOLD_TO_WIN)] },
  { style: STYLES.field, checks: [counting('hello', checkHello), ending('surplus-gold', GOLD_TO_WIN + 1)] },
  { style: STYLES.field, checks: [pickUpTwice, ending('too-little-gold', GOLD_TO_WIN - 1)] },
  {
    style: STYLES.field,
    checks: [counting('gold', (player) => checkGold(player)), ending('quit-off-exit', GOLD_TO_WIN)],
  },
  { style: STYLES.hoard, checks: [check(['start-square', 'starts'], () => Promise.resolve())], rounds: 5 },
  { style: STYLES.arena, checks: [watchBot], rounds: 6 },
];
