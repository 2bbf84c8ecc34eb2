// The checks of HELLO, GOLD and PICKUP. A reply is judged by how its numbers follow the game, and not by its words.

import { quote } from '../../../core/text/printable';
import { Blocked, Difference, GameOver, Unreadable } from './game';
import type { Player } from './player';
import { linesBeyond, linesOf, numbersIn } from './replies';
import { stepOn, walkTo } from './steering';

/** No program knows this command, so its reply is what a missing command gets. */
export const NONSENSE = 'XYZZY';
const MAX_MISSES = 4;

/** Asks with each amount of gold up to `most`, since the variants differ only after the first. */
export async function checkHello(player: Player, most: number): Promise<void> {
  const { map, knowledge } = player;
  for (let gold = 0; gold <= most; gold++) {
    await collect(player, gold);
    const left = map.win - gold;
    const [expected, other] = knowledge.variant === 'classic' ? [left, map.win] : [map.win, left];
    const lines = await player.ask('HELLO');
    knowledge.greetsAsOtherVariant = gold > 0 && numbersIn(lines).includes(other);
    await expectNumber(
      player,
      'HELLO',
      lines,
      expected,
      `With ${gold} gold owned on a map with 'win ${map.win}'`,
    );
  }
}

export async function checkGold(player: Player): Promise<void> {
  for (let gold = player.gold; gold <= player.map.win; gold++) {
    await collect(player, gold);
    await expectNumber(player, 'GOLD', await player.ask('GOLD'), gold, `With ${gold} gold picked up`);
  }
}

async function expectNumber(
  player: Player,
  command: string,
  lines: readonly string[],
  expected: number,
  when: string,
): Promise<void> {
  const numbers = numbersIn(lines);
  if (numbers.includes(expected)) return;
  const { dialogue } = player;
  const whole = dialogue.lastReply;
  if (numbersIn(linesOf(whole)).includes(expected)) {
    // The line came with LOOK too. It is still an answer, unless it comes after any command at all.
    await player.ask(NONSENSE);
    if (numbersIn(linesBeyond(whole, dialogue.lastReply)).includes(expected)) return;
  }
  const should = `${when}, ${command} should give ${expected}`;
  if (lines.length === 0) throw new Difference(`${should}, but gets no reply.`);
  const reply = quote(lines.find((line) => /\d/.test(line)) ?? lines[0]);
  if (numbers.length > 0) throw new Difference(`${should}, but the reply is ${reply}.`);
  const refusal = (await player.ask(NONSENSE)).at(0);
  // A refusal may repeat the command.
  if (refusal?.toUpperCase().replaceAll(NONSENSE, command) === lines[0].toUpperCase())
    throw new Difference(`There is no command ${command}: it gets ${reply}, just as ${NONSENSE} does.`);
  // Words may well say that there is none.
  if (expected > 0) throw new Unreadable(`${should}. The reply ${reply} has no number.`);
}

export async function checkPickup(player: Player): Promise<void> {
  const { knowledge, map } = player;
  await stepOn(player, 'G');
  const { square, place } = player;
  const owned = await pickUp(player);
  knowledge.miscounts = owned !== player.gold + 1;
  if (knowledge.miscounts)
    throw new Difference(
      `PICKUP on the gold at ${place} should leave ${player.gold + 1} gold owned, but leaves ${owned}.`,
    );
  player.gold = owned;
  if (!knowledge.tally.isBroken('pickup-nothing') && (await gainsGold(player)))
    throw new Difference(`The gold at ${place} can be picked up again.`);
  await stepOn(player, '.');
  if (map.symbols[square] !== 'G') return;
  const told = numbersIn(await player.ask('GOLD'));
  knowledge.miscounts = told.includes(owned - 1) && !told.includes(owned);
  const count = knowledge.miscounts ? ', and the gold owned has not gone up' : '';
  throw new Difference(`The gold at ${place} is still there after PICKUP${count}.`);
}

export async function checkPickupNothing(player: Player): Promise<void> {
  const expectNothing = async (tile: string): Promise<void> => {
    if (await gainsGold(player))
      throw new Difference(
        `PICKUP on the ${tile} at ${player.place} should add nothing, but adds to the gold owned.`,
      );
    const claim = player.claimOfSuccess('PICKUP');
    if (claim)
      throw new Difference(`PICKUP on the ${tile} at ${player.place} should fail, but gets ${quote(claim)}.`);
  };
  await walkTo(player, (square) => player.map.symbols[square] === '.');
  await expectNothing('floor');
  if (!player.knowledge.canStandOnExit) return;
  await stepOn(player, 'E');
  await expectNothing('exit');
}

/** Says whether two PICKUPs raise the number that GOLD gives, or the one in their own replies. */
async function gainsGold(player: Player): Promise<boolean> {
  const { gold } = player;
  const numbersOf = async (command: string): Promise<number[]> => numbersIn(await player.ask(command));
  const before = await numbersOf('GOLD');
  const [first, second] = [await numbersOf('PICKUP'), await numbersOf('PICKUP')];
  const after = await numbersOf('GOLD');
  if (before.includes(gold) && after.length > 0 && !after.includes(gold)) return true;
  return !second.includes(gold) && first.includes(gold + 1) && second.includes(gold + 2);
}

/** Picks up the gold underfoot, and returns the gold owned. That is one more, unless the program says otherwise twice. */
async function pickUp(player: Player): Promise<number> {
  const expected = player.gold + 1;
  const said = numbersIn(await player.ask('PICKUP'));
  player.map.symbols[player.square] = '.';
  player.disturbed.add(player.square);
  if (said.includes(expected) || player.knowledge.tally.isBroken('gold')) return expected;
  const told = numbersIn(await player.ask('GOLD'));
  return told.includes(expected) ? expected : (told.find((number) => said.includes(number)) ?? expected);
}

export async function collect(player: Player, amount: number): Promise<void> {
  const { knowledge } = player;
  for (let misses = 0; player.gold < amount;) {
    if (knowledge.miscounts && knowledge.tally.isBroken('pickup')) throw new Blocked('pickup');
    await stepOn(player, 'G');
    const owned = await pickUp(player);
    // The gold may have gone before PICKUP. If that keeps on, it is GOLD that does not follow.
    if (owned === player.gold && ++misses < MAX_MISSES) continue;
    if (owned > player.gold + 1) throw new GameOver();
    player.gold++;
  }
}
