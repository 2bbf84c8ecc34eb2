// The games that are played with a program. Each is a list of checks, which steer to the rules that they test.

import { type Direction, DIRECTIONS, neighbour, NOWHERE, pointOf, turned } from '../../../core/grid/grid';
import { quote } from '../../../core/text/printable';
import { checkQuitOffExit, checkTooLittle, checkWayToWin, checkWin } from './ending-checks';
import { Difference, GameOver } from './game';
import { checkGold, checkHello, checkPickup, checkPickupNothing, NONSENSE } from './gold-checks';
import type { MoveForm } from './knowledge';
import { distance, type MapStyle, STYLES } from './maps';
import type { Player } from './player';
import { quoteLines } from './replies';
import type { RuleId } from './rules';
import { approach, firstStep, isSafe, step, stepOn, walkTo } from './steering';

export interface Check {
  readonly rule: RuleId;
  /** Returns if the program passes. @throws a kind of GameOver if it fails, or if the game cannot tell. */
  play(player: Player): Promise<void>;
}

export interface Scenario {
  readonly style: MapStyle;
  /** A check that a game did not finish is played in the next. */
  readonly checks: readonly Check[];
}

/** How often the player looks while waiting for the bot to come, and how many moves follow. */
const WATCH = { looks: 12, rounds: 32 };
/** Lines that a player may type by mistake. What they get is free, so long as it is no crash. */
const TYPOS = [NONSENSE, `${NONSENSE} X`, 'MOVE X', 'MOVE', ''];

function check(rule: RuleId, play: Check['play']): Check {
  return { rule, play };
}

/** Passes if this form of MOVE takes the player anywhere. Where it goes is left to the rule `move`. */
export function movesBy(form: MoveForm): Check {
  return check('move-letters', async (player) => {
    const { map, knowledge, square } = player;
    const isOpen = (way: Direction): boolean => map.symbols[neighbour(map, square, way)] !== '#';
    // A program may have the directions mixed up, so those with no wall behind go first.
    const ways = DIRECTIONS.filter(isOpen).sort(
      (a, b) => Number(isOpen(turned(b, 2))) - Number(isOpen(turned(a, 2))),
    );
    if (player.bot.isWithin(2, square)) throw new GameOver();
    const linesFor = (way: Direction): string[] => form(way).map((line) => knowledge.inCase(line));
    let tried: string[] = [];
    for (const way of ways) {
      tried = linesFor(way);
      const result = await player.tryMove(tried);
      if (result === 'moved') return;
      if (result === 'no-view') break;
    }
    if (ways.length < 3) throw new GameOver();
    throw new Difference(`${quoteLines(tried)} does not move the player, although the way is open.`);
  });
}

const otherCase = check('letter-case', async (player) => {
  const { knowledge } = player;
  const usual = knowledge.moveLines(await approach(player, '.'));
  const other = usual.map((line) => (knowledge.recipe.isLowerCase ? line.toUpperCase() : line.toLowerCase()));
  if ((await player.tryMove(other)) !== 'moved')
    throw new Difference(
      `${quoteLines(other)} does not move the player, although ${quoteLines(usual)} would.`,
    );
});

function stepsTo(rule: RuleId, symbol: string): Check[] {
  return DIRECTIONS.map((way) =>
    check(rule, async (player) => step(player, await approach(player, symbol, [way]))),
  );
}

const bumpReply = check('wall', async (player) => {
  await step(player, await approach(player, '#'));
  const claim = player.claimOfSuccess('MOVE');
  if (claim)
    throw new Difference(`A move into the wall from ${player.place} should fail, but gets ${quote(claim)}.`);
});

/** The game cannot go on after this, since a program may be asking for a direction. */
const typos = check('no-crash', async (player) => {
  for (const line of TYPOS)
    if (player.dialogue.isOpen) await player.say(player.knowledge.inCase(line), { isAnswered: () => true });
});

function walkOver(symbol: string): Check {
  return check('map-stays', async (player) => {
    await stepOn(player, symbol);
    const { square, place } = player;
    player.knowledge.canStandOnExit ||= symbol === 'E';
    await stepOn(player, '.');
    if (symbol === 'G' && player.map.symbols[square] === '.')
      throw new Difference(`The gold at ${place} has gone, although the player only walked over it.`);
  });
}

function atBorder(direction: Direction): Check {
  return check('look-edges', async (player) => {
    const { map } = player;
    await walkTo(
      player,
      (square) => neighbour(map, neighbour(map, square, direction), direction) === NOWHERE,
    );
  });
}

const awayFromBorder = check('look', (player) =>
  walkTo(player, (square) => {
    const { x, y } = pointOf(player.map, square);
    return Math.min(x, y, player.map.width - 1 - x, player.map.height - 1 - y) > 2;
  }),
);

/** Looks several times running, to see single turns of the bot. It then moves too, since some bots stir only then. */
export async function watchBot(player: Player): Promise<void> {
  const { map, bot, knowledge } = player;
  const visited = new Set<number>();
  for (let looks = 0; looks < WATCH.looks; looks++) await player.look();
  for (let round = 0; round < WATCH.rounds; round++) {
    // The number of LOOKs changes, so that it cannot keep step with a bot that acts in a cycle.
    for (let looks = 0; bot.isInView && looks <= round % 3; looks++) await player.look();
    visited.add(player.square);
    const isWanted = (square: number): boolean =>
      bot.isInView
        ? bot.isWithin(3, square)
        : [...visited].every((other) => distance(map, other, square) > 1);
    const direction =
      firstStep(player, isWanted, '.GE') ?? firstStep(player, (square) => isSafe(player, square), '.GE');
    if (direction === undefined || knowledge.tally.isSuspected('move')) await player.look();
    else if ((await player.move(direction)) !== undefined) return;
  }
}

/** These come before all others, which play round what they find. */
export const BASICS: Scenario = {
  style: STYLES.rooms,
  checks: [
    awayFromBorder,
    ...stepsTo('move', '.'),
    ...stepsTo('wall', '#'),
    bumpReply,
    otherCase,
    walkOver('G'),
    walkOver('E'),
    typos,
  ],
};

export const SCENARIOS: readonly Scenario[] = [
  {
    style: STYLES.wide,
    checks: [atBorder(0), atBorder(2), check('hello', (player) => checkHello(player, 0))],
  },
  {
    style: STYLES.tall,
    checks: [
      atBorder(1),
      atBorder(3),
      check('pickup-nothing', checkPickupNothing),
      check('quit-off-exit', (player) => checkQuitOffExit(player, 0)),
    ],
  },
  // No HELLO comes before this ending, since some programs read the gold to win only then.
  {
    style: STYLES.rooms,
    checks: [
      check('pickup', checkPickup),
      check('gold', checkGold),
      check('enough-gold', (player) => checkWin(player, 0)),
    ],
  },
  // A program may keep to one number, whatever the map says. So this map asks for more gold than the last.
  {
    style: { ...STYLES.rooms, win: STYLES.rooms.win + 1 },
    checks: [check('too-little-gold', checkTooLittle)],
  },
  {
    style: STYLES.rooms,
    checks: [
      check('hello', (player) => checkHello(player, Math.min(2, player.map.win))),
      check('surplus-gold', (player) => checkWin(player, 1)),
    ],
  },
  { style: STYLES.rooms, checks: [check('winning', checkWayToWin)] },
  {
    style: STYLES.rooms,
    checks: [check('quit-off-exit', (player) => checkQuitOffExit(player, player.map.win))],
  },
];
