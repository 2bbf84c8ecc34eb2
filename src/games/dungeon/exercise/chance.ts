// Settles the rules that depend on a program's own dice, on maps that force them: the start square and the bot.

import { count } from '../../../core/text/phrases';
import { notChecked } from '../../../core/verification';
import { MAP_FILE, MAP_PATH } from './launch';
import { type MapStyle, STYLES } from './maps';
import type { Player } from './player';
import type { RuleId } from './rules';
import type { Runner } from './runner';
import { watchBot } from './scenarios';
import type { Finding } from './tally';

/** A program that shows no difference gets more starts than this only if a rule would otherwise be left open. */
export const USUAL_STARTS = 25;
/**
 * The number of games for a rule of chance. One fault makes another likelier, so a faulty program gets the most.
 * A mere doubt gets fewer, or it would become a fault although a run of the usual length often misses it.
 */
const GAMES = { fewest: 3, usually: 6, inDoubt: 18, most: 42, toFindBot: 3 };
/** A start on gold is ruled out once a program that allows it would have had only this chance to hide it. */
const START_LUCK = 0.001;
/** How many of the bot's moves should be seen, and how many must be. */
const MOVES = { wanted: 40, needed: 3 };
/** A bot that has stayed this often after a LOOK, and never moved, has no turn then. */
const RESTS = 24;

const BOT_STYLES: readonly MapStyle[] = [STYLES.stairs, STYLES.yard, STYLES.stairs, STYLES.arena];
export const BOT_RULES: readonly RuleId[] = ['bot-step', 'bot-wall'];

/** These may bring a bot in, also at a question whose choices were not understood. */
const HARDER = ['y', 'hard', '2', '3'];

const NOT_FORCED = "No fault was seen, but only the verifier's maps can rule one out.";

export async function settleStartSquare(runner: Runner): Promise<void> {
  const { knowledge } = runner;
  const { tally, recipe } = knowledge;
  if (recipe.ownMap) {
    // A program may also lose the tile that an actor starts on.
    for (const rule of ['start-square', 'map-stays'] as const) tally.leaveOpen(rule, { reason: NOT_FORCED });
    return;
  }
  const isSettled = (): boolean =>
    tally.isSuspected('start-square') ? tally.isBroken('start-square') : knowledge.startLuck < START_LUCK;
  // Every program meets the hoard, as a start that goes wrong by chance is likeliest there.
  for (let games = 0; games < GAMES.most && (games < 2 || !isSettled() || isStartInDoubt(runner)); games++)
    await runner.play(tally.isBroken('starts') ? STYLES.rooms : STYLES.hoard, () => Promise.resolve());
  if (!isSettled()) runner.giveUp('start-square');
}

function isStartInDoubt({ knowledge: { tally } }: Runner): boolean {
  return tally.isSuspected('starts') && !tally.isBroken('starts');
}

export async function settleBot(runner: Runner): Promise<void> {
  const { launcher, knowledge } = runner;
  const { tally, bot } = knowledge;
  const { ownMap } = knowledge.recipe;
  if (!ownMap && !bot.isSeen && !(await mayHaveBot(runner))) return;
  const startsBefore = launcher.starts;
  let games = 0;
  while (watchesOn(runner, games, launcher.starts - startsBefore))
    await runner.play(BOT_STYLES[games++ % BOT_STYLES.length], watchBot);
  if (bot.leap && bot.movesAfterLook === 0 && bot.restsAfterLook >= RESTS) tally.establish(bot.leap);
  blameMisdrawnBot(runner);
  if (bot.moves >= MOVES.needed && !ownMap) return;
  const seen = bot.isSeen ? `the bot was seen to make ${count(bot.moves, 'move')}` : 'no bot was seen';
  const tooLittle = { reason: `In ${games} games, ${seen}.`, evidence: runner.lastPlayer?.evidence() };
  for (const rule of BOT_RULES)
    tally.leaveOpen(rule, bot.moves < MOVES.needed ? tooLittle : { reason: NOT_FORCED });
}

/** A bot that LOOK draws in the wrong place seems to enter walls and to jump, although it may do neither. */
function blameMisdrawnBot({ knowledge: { tally, bot } }: Runner): void {
  const finding = tally.faultIn('bot-wall');
  const flaw = bot.misdrawings.at(0)?.flaw;
  if (!finding || !flaw) return;
  const message = `${finding.message} It is drawn in the wrong place, as in a view that ${flaw}.`;
  tally.establish({ ...finding, rule: 'look', message });
  const result = notChecked(
    'verifier',
    'LOOK draws the bot in the wrong place, so its steps were not followed.',
  );
  for (const rule of BOT_RULES) tally.excuse(rule, result);
}

/** Says whether another game with the bot may still change a result. A game takes several starts if some hang. */
function watchesOn({ launcher, knowledge }: Runner, games: number, starts: number): boolean {
  const { moves, leap, movesAfterLook } = knowledge.bot;
  if (knowledge.tally.hasFault || moves < MOVES.needed) return games < GAMES.most && starts < 3 * GAMES.most;
  if (knowledge.tally.hasDoubt || (leap && movesAfterLook === 0)) return games < GAMES.inDoubt;
  if (launcher.starts >= USUAL_STARTS) return games < GAMES.fewest;
  return games < GAMES.usually || moves < MOVES.wanted;
}

/** Looks for the bot where it cannot be out of view, with each choice on offer. Returns false if there is none. */
async function mayHaveBot(runner: Runner): Promise<boolean> {
  const { knowledge } = runner;
  const { recipe, bot, tally } = knowledge;
  const others = recipe.answers.flatMap((answer, index) => {
    const offers = [MAP_FILE, MAP_PATH].includes(answer) ? [] : [...HARDER, ...recipe.offers[index]];
    return [...new Set(offers)].map((offer) => recipe.answers.with(index, offer));
  });
  let finding: Finding | undefined;
  for (const answers of [recipe.answers, ...others.reverse()]) {
    const isUsual = answers === recipe.answers;
    for (let games = 0; games < (isUsual ? GAMES.toFindBot : 1) && !bot.isSeen; games++) {
      // An answer that was never tried may lead anywhere, so what goes wrong after it is not held against the program.
      const trial = isUsual ? knowledge : knowledge.forTrying(answers);
      const watch = async (player: Player): Promise<void> => {
        await player.look();
        const message = 'There is no bot: LOOK shows the whole of a small map, and never a bot on it.';
        finding ??= player.finding('bot-step', message);
        await watchBot(player);
      };
      await runner.play(STYLES.closet, watch, trial);
      if (!trial.bot.isSeen) continue;
      knowledge.recipe = trial.recipe;
      return true;
    }
  }
  // A program may leave its bot out where there is no room to keep it away from the player.
  for (let games = 0; games < GAMES.toFindBot && !bot.isSeen; games++)
    await runner.play(STYLES.arena, watchBot);
  if (!finding || bot.isSeen) return true;
  tally.establish(finding);
  tally.leaveOpen('bot-wall', { blocker: 'bot-step' });
  return false;
}
