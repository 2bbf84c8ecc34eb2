// The checks of how a game ends.
//
// Beyond the exercise's own WIN and LOSE, endings are read by contrast. A loss is what QUIT prints with no gold,
// away from any exit. A win is what it prints on an exit with enough gold, if that is something else.

import { quote } from '../../../core/text/printable';
import { Blocked, Difference, GameOver, Unreadable } from './game';
import { collect } from './gold-checks';
import type { Knowledge } from './knowledge';
import type { Player } from './player';
import { yesIn } from './questions';
import { linesOf, shapeOf } from './replies';
import { approach, walkTo } from './steering';
import { findView, tilesOf } from './view';

interface Ending {
  readonly lines: readonly string[];
  /** Set if stepping on the exit ended the game, before any QUIT. */
  readonly isByStep: boolean;
}

/** Matches WIN or LOSE at the start of a line. In small letters it must not begin a phrase, such as "Win condition". */
const HEADLINE = /^\W*(WIN|LOSE|(?:[Ww]in|[Ll]ose)(?! +\w))\b/m;

/** Returns the outcome that an ending names in the exercise's own words. "Gold to win" names none. */
export function wordIn(lines: readonly string[]): 'win' | 'lose' | undefined {
  const text = lines.join('\n').replace(/\bto win\b/gi, '');
  const word = HEADLINE.exec(text) ?? /\b(LOSE)\b/.exec(text) ?? /\b(WIN)\b/.exec(text);
  if (word) return word[1].toLowerCase() === 'win' ? 'win' : 'lose';
  return /\blose\b/i.test(text) && !/\bwin\b/i.test(text) ? 'lose' : undefined;
}

function outcomeOf({ lines }: Ending, { endings }: Knowledge): 'win' | 'lose' | undefined {
  const isLike = (other?: readonly string[]): boolean =>
    other?.map(shapeOf).join() === lines.map(shapeOf).join();
  if (isLike(endings.loss) || isLike(endings.tooLittle)) return 'lose';
  return wordIn(lines) ?? (isLike(endings.win) ? 'win' : undefined);
}

/** Quits on floor with this much gold. With none, that also shows what a loss looks like. */
export async function checkQuitOffExit(player: Player, gold: number): Promise<void> {
  const { knowledge } = player;
  await collect(player, gold);
  const ending = await quitOnFloor(player);
  const claimsWin = HEADLINE.exec(ending.lines.join('\n'))?.[1].toLowerCase() === 'win';
  if (gold === 0 && !claimsWin) knowledge.endings.loss = ending.lines;
  if (outcomeOf(ending, knowledge) === 'win') throw wrongEnding(player, ending, 'lose');
  if (await goesOnAfterQuit(player))
    throw new Difference(`QUIT on the floor at ${player.place} should lose, but the game goes on.`);
}

export async function checkTooLittle(player: Player): Promise<void> {
  const ending = await leave(player, player.map.win - 1);
  if (ending.isByStep)
    throw new Difference(`With ${player.gold} of ${player.map.win} gold, stepping on an exit ends the game.`);
  // A QUIT that ends no lost game is one fault, wherever the player stands.
  if (!player.knowledge.tally.isBroken('quit-off-exit') && (await goesOnAfterQuit(player)))
    throw new Difference(`${describe(player, ending)} should lose, but the game goes on.`);
  if (outcomeOf(ending, player.knowledge) !== 'win') player.knowledge.endings.tooLittle = ending.lines;
  else if (wordIn(ending.lines)) throw wrongEnding(player, ending, 'lose');
  else
    throw new Unreadable(
      `${describe(player, ending)} gives ${said(ending)}, just as it does with enough gold. One of the two is wrong, but the words are neither WIN nor LOSE.`,
    );
}

/** Leaves by an exit with the gold to win, and this much more. */
export async function checkWin(player: Player, surplus: number): Promise<void> {
  const { knowledge } = player;
  const ending = await leave(player, player.map.win + surplus);
  const outcome = outcomeOf(ending, knowledge);
  if (outcome === 'lose') throw wrongEnding(player, ending, 'win');
  if (outcome === undefined && (knowledge.endings.win ?? !knowledge.endings.loss))
    throw new Unreadable(
      `${describe(player, ending)} gives ${said(ending)}, which is like neither a win nor a loss.`,
    );
  knowledge.endings.win ??= ending.lines;
}

/** Wins in whatever way the program allows, and holds that against the variant. */
export async function checkWayToWin(player: Player): Promise<void> {
  const { knowledge, map } = player;
  const { tally, variant } = knowledge;
  const needsSurplus = tally.isBroken('enough-gold') && !tally.isBroken('surplus-gold');
  // Some programs read the gold to win only for HELLO, which is the fault of another rule.
  await player.ask('HELLO');
  const ending = await leave(player, map.win + Number(needsSurplus));
  if (outcomeOf(ending, knowledge) === 'lose')
    throw tally.isBroken('enough-gold') ? new Blocked('enough-gold') : new GameOver();
  knowledge.endings.win ??= ending.lines;
  if (ending.isByStep && variant === 'coursework')
    throw new Difference(
      'Stepping on an exit with enough gold wins at once. In the coursework, the player must QUIT there.',
    );
  if (!ending.isByStep && variant === 'classic')
    throw new Difference(
      'With enough gold on an exit, the game goes on until QUIT. In the classic game, stepping there wins.',
    );
}

/** Ends a game as the first loss was ended, or the first win, and returns what that printed. */
export async function endAgain(player: Player, kind: 'loss' | 'win'): Promise<readonly string[]> {
  const gold = player.map.win + Number(player.knowledge.tally.isBroken('enough-gold'));
  const ending = kind === 'win' ? await leave(player, gold) : await quitOnFloor(player);
  return ending.lines;
}

async function quitOnFloor(player: Player): Promise<Ending> {
  await walkTo(player, (square) => player.map.symbols[square] === '.');
  return quit(player);
}

/** Steps on an exit with this much gold, and quits there unless that ends the game. */
async function leave(player: Player, gold: number): Promise<Ending> {
  await collect(player, gold);
  const direction = await approach(player, 'E');
  const lastWords = await player.move(direction);
  if (lastWords === undefined) return quit(player);
  const ending = { lines: ownLines(player, lastWords), isByStep: true };
  // The bot may have ended the game, in this turn or in that of the LOOK after it.
  const hasLooked = player.dialogue.exchanges.at(-1)?.sent === player.knowledge.inCase('LOOK');
  const isInDoubt = player.bot.isInView || (hasLooked && !player.dialogue.isOpen);
  if (isInDoubt && wordIn(ending.lines) !== 'win') throw new GameOver();
  return ending;
}

async function quit(player: Player): Promise<Ending> {
  // The bot has a turn before QUIT, and in some programs one after it.
  if (player.bot.isWithin(2, player.square)) throw new GameOver();
  let text = await player.say(player.knowledge.inCase('QUIT'));
  const yes = yesIn(text);
  if (yes && player.dialogue.isOpen && !wordIn(ownLines(player, text))) text += `\n${await player.say(yes)}`;
  return { lines: ownLines(player, text), isByStep: false };
}

async function goesOnAfterQuit({ dialogue, knowledge }: Player): Promise<boolean> {
  if (!dialogue.isOpen || dialogue.exchanges.at(-1)?.sent !== knowledge.inCase('QUIT')) return false;
  return findView(await dialogue.say(knowledge.inCase('LOOK'))) !== undefined;
}

function ownLines({ knowledge }: Player, text: string): string[] {
  return linesOf(text).filter((line) => !knowledge.chatter.has(shapeOf(line)) && tilesOf(line) === undefined);
}

function wrongEnding(player: Player, ending: Ending, right: 'win' | 'lose'): Difference {
  const wrong = right === 'win' ? 'loses' : 'wins';
  const like = wordIn(ending.lines)
    ? ''
    : ` It gives ${said(ending)}, just as ${right === 'win' ? 'a loss' : 'an exit with enough gold'} does.`;
  return new Difference(`${describe(player, ending)} should ${right}, but ${wrong}.${like}`);
}

function describe({ tile, place, gold, map }: Player, { isByStep }: Ending): string {
  const act = isByStep ? 'Stepping on an exit from' : `QUIT on the ${tile === 'E' ? 'exit' : 'floor'} at`;
  return `${act} ${place}, with ${gold} gold where ${map.win} is needed,`;
}

function said({ lines }: Ending): string {
  return lines.length > 0 ? quote(lines.join(' ')) : 'no reply';
}
