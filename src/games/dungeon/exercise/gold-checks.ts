// The checks of HELLO, GOLD, PICKUP and the endings.

import { quote } from '../../../core/text/printable';
import { GOLD_TO_WIN } from './maps';
import type { Player } from './player';
import { endingIn, numbersIn, ownLines, saysSuccess } from './reading';
import type { RuleId } from './rules';
import { approach, step, walkTo } from './steering';
import { GameOver } from './trial';

export type Variant = 'coursework' | 'classic';

const ABOUT_GOLD = /gold|coin|win|own|need/i;

/** Returns the numbers in the reply to a question. There are none if it cannot be read. */
async function askNumber(player: Player, command: string, rule: RuleId): Promise<number[]> {
  const { trial } = player;
  const reply = await trial.ask(command, (lines) => numbersIn(lines, ABOUT_GOLD).length > 0);
  player.bot.takeTurn();
  if (trial.hasEnded) throw new GameOver();
  const numbers = numbersIn(ownLines(reply, trial.conventions.chatter), ABOUT_GOLD);
  if (numbers.length === 0) trial.cannotRead(rule, command, reply);
  return numbers;
}

export async function checkHello(player: Player, variant: Variant): Promise<void> {
  const { trial, gold } = player;
  const numbers = await askNumber(player, 'HELLO', 'hello');
  const remaining = Math.max(0, GOLD_TO_WIN - gold);
  const [expected, other] = variant === 'classic' ? [remaining, GOLD_TO_WIN] : [GOLD_TO_WIN, remaining];
  if (numbers.includes(expected)) trial.tally.pass('hello');
  else if (numbers.length > 0)
    trial.blame(
      'hello',
      `With ${gold} gold owned on a map with 'win ${GOLD_TO_WIN}', HELLO should give ${expected}, but gives ${numbers[0]}.`,
      { fitsOtherVariant: numbers.includes(other) },
    );
}

/** `rule` is blamed for a wrong amount. */
export async function checkGold(player: Player, rule: RuleId = 'gold'): Promise<void> {
  const { trial, gold } = player;
  const numbers = await askNumber(player, 'GOLD', 'gold');
  if (numbers.includes(gold)) trial.tally.pass(rule);
  else if (numbers.length > 0)
    trial.blame(rule, `The player should own ${gold} gold, but GOLD gives ${numbers[0]}.`);
}

export async function checkPickup(player: Player): Promise<void> {
  const { trial, tile, square } = player;
  const isGold = tile === 'G';
  const rule = isGold ? 'pickup' : 'pickup-nothing';
  const lines = ownLines(await trial.act(trial.inCase('PICKUP'), false), trial.conventions.chatter);
  player.bot.takeTurn();
  if (trial.hasEnded) throw new GameOver();
  if (isGold) {
    player.gold++;
    player.map.symbols[square] = '.';
  }
  const success = saysSuccess(lines);
  const totals = numbersIn(lines, /owned|total/i);
  if (success === !isGold || (totals.length > 0 && !totals.includes(player.gold))) {
    const should = `${isGold ? 'succeed' : 'fail'} and leave ${player.gold} gold owned`;
    trial.blame(
      rule,
      `PICKUP at ${player.place(square)}, ${isGold ? 'on' : 'with no'} gold, should ${should}. The reply is ${quote(lines.join(' ').trim())}.`,
    );
    throw new GameOver();
  }
  if (!isGold && success === false) trial.tally.pass(rule);
}

export async function collect(player: Player, amount: number): Promise<void> {
  while (player.gold < amount) {
    await step(player, await approach(player, 'G'));
    await checkPickup(player);
  }
}

/** Steps on an exit, and quits there unless that ends the game. `rule` is the one for the gold that the player holds. */
export async function leave(player: Player, rule: RuleId, variant: Variant): Promise<void> {
  const { trial } = player;
  const hasEnough = player.gold >= GOLD_TO_WIN;
  const direction = await approach(player, 'E');
  const wasBotNear = player.bot.isInSight;
  const lastWords = await player.move(direction);
  if (lastWords === undefined) {
    if ((await quit(player, rule, hasEnough)) && hasEnough) judgeWayToWin(player, variant, 'coursework');
    return;
  }
  const ending = endingIn(lastWords);
  // An ending that comes only after the bot is spoken of is of the bot's turn.
  const isOwn = endingIn(lastWords.split(/\bbot/i)[0]) === ending;
  if (!isOwn && variant === 'coursework') throw new GameOver();
  if (ending === 'win' && hasEnough) {
    trial.tally.pass(rule);
    judgeWayToWin(player, variant, 'classic');
    return;
  }
  // A bot from out of sight may have caught the player, and not say so. That will not come twice.
  if (ending === 'caught' || ending === undefined || (ending === 'lose' && (wasBotNear || !isOwn)))
    throw new GameOver();
  trial.blame(
    rule,
    `Stepping on an exit with ${player.gold} of ${GOLD_TO_WIN} gold ends the game as a ${ending === 'win' ? 'win' : 'loss'}.`,
  );
}

export async function quitOffExit(player: Player): Promise<void> {
  await walkTo(player, (square) => player.map.symbols[square] === '.');
  await quit(player, 'quit-off-exit', false);
}

/** Returns whether the game was won. */
async function quit(player: Player, rule: RuleId, shouldWin: boolean): Promise<boolean> {
  const { trial } = player;
  const reply = await trial.quit();
  const ending = endingIn(reply);
  if (ending === 'caught' && shouldWin) throw new GameOver();
  if (!ending) {
    trial.cannotRead(rule, 'QUIT', reply);
    return false;
  }
  const hasWon = ending === 'win';
  const word = hasWon ? 'WIN' : 'LOSE';
  const [first = ''] = ownLines(`${reply}\n`, trial.conventions.chatter);
  if (!reply.toUpperCase().includes(word))
    trial.tally.notes.add(`QUIT is answered with ${quote(first.trim())}, where the game says '${word}'.`);
  const where = player.tile === 'E' ? 'on the exit' : 'on the floor';
  if (hasWon === shouldWin) trial.tally.pass(rule);
  else
    trial.blame(
      rule,
      `QUIT ${where} at ${player.place(player.square)}, with ${player.gold} gold where ${GOLD_TO_WIN} is needed, should ${shouldWin ? 'win, but loses' : 'lose, but wins'}.`,
    );
  return hasWon;
}

function judgeWayToWin({ trial }: Player, asked: Variant, played: Variant): void {
  const message =
    played === 'classic'
      ? 'Stepping on an exit with enough gold wins at once. In the coursework, the player must QUIT there.'
      : 'With enough gold on an exit, the game goes on until QUIT. In the classic game, stepping there wins.';
  if (asked === played) trial.tally.pass('winning');
  else trial.blame('winning', message, { fitsOtherVariant: true });
}
