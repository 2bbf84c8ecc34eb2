// Judges a program that starts at random and takes no seed, by playing games with it.
//
// It first finds a way to make the program load a map (discover.ts). Each check (scenarios.ts) is then played until
// it is settled: passing once is enough, as only a fault makes it fail every time. Meanwhile every view is held
// against the map (player.ts). Last come the rules of chance, on maps that force them.

import type { Examination } from '../../../core/exercise';
import { Random } from '../../../core/random';
import { count } from '../../../core/text/phrases';
import { quote } from '../../../core/text/printable';
import { blockedBy, buildVerification, couldNotStart, type Verification } from '../../../core/verification';
import type { ProgramCopy } from '../../../programs/program';
import { discover } from './discover';
import { wordIn } from './ending-checks';
import { Blocked, Difference, GameOver, Unreadable } from './game';
import { Knowledge, MOVE_FORMS } from './knowledge';
import { Launcher, MAP_FILE } from './launch';
import { type MapStyle, randomMap, STYLES } from './maps';
import { Player } from './player';
import { type RuleId, RULES } from './rules';
import { BASICS, type Check, movesBy, type Scenario, SCENARIOS, watchBot } from './scenarios';
import { type Finding, type Tally, toFault } from './tally';

/** A program that shows no difference gets more starts than this only if a rule would otherwise be left open. */
export const USUAL_STARTS = 25;
const MAX_STARTS = 400;
/** How many games one check may spoil before it is given up. */
const MAX_TRIES = 12;
/** The same, for a program with no fault that spoils games. It may have a bot that wins most of them. */
const MAX_TRIES_IF_SOUND = 60;
/** How often a check must fail. On a map that changes by itself, bad luck is far more likely. */
const FAILURES = { usually: 3, ifMapChanges: 6 };
/** A start on gold is ruled out once a program that allows it would have had only this chance to hide it. */
const START_LUCK = 0.001;
const WATCH = {
  /** The number of games for the bot. One fault makes another likelier, so a faulty program gets more. */
  usually: 6,
  ifFaulty: 18,
  inDoubt: 42,
  /** How many of the bot's moves should be seen, and how many must be. */
  moves: 40,
  fewestMoves: 3,
  /** A bot that has stayed this often after a LOOK, and never moved, has no turn then. */
  rests: 24,
};

const BOT_STYLES: readonly MapStyle[] = [STYLES.arena, STYLES.lanes, STYLES.yard];
const BOT_RULES: readonly RuleId[] = ['bot-step', 'bot-wall'];
const ENDING_RULES: readonly RuleId[] = ['enough-gold', 'surplus-gold', 'too-little-gold', 'quit-off-exit'];
/** A fault in one of these can keep any check from being finished. */
const STOPPERS: readonly RuleId[] = ['move', 'no-crash', 'look', 'starts'];

export async function judgeDungeon(copy: ProgramCopy, examination: Examination): Promise<Verification> {
  const { options, seed, rules: asked, onRun } = examination;
  const random = Random.fromSeed(seed);
  const launcher = new Launcher(copy, options['map-at'] ?? [], onRun);
  const recipe = await discover(launcher, options.answer ?? [], random);
  if ('cause' in recipe) return couldNotStart(recipe.message, launcher.starts, asked, recipe.cause);

  const variant = options.variant?.[0] === 'classic' ? 'classic' : 'coursework';
  const knowledge = new Knowledge(recipe, variant, copy.timeoutSeconds);
  await new Judge(launcher, knowledge, random).judge(asked);

  const { tally } = knowledge;
  const { answers, passesArgument } = knowledge.recipe;
  const untyped = passesArgument ? `with ${quote(MAP_FILE)} as its argument` : 'with nothing typed';
  const typed = answers.length === 0 ? untyped : `after ${answers.map(quote).join(', ')} was typed`;
  const judgement = {
    rules: RULES,
    resultOf: (rule: RuleId) => tally.resultOf(rule),
    faults: RULES.flatMap(({ id }) => tally.faultIn(id) ?? []).map(toFault),
    runs: launcher.starts,
    notes: [`The program played the verifier's map ${typed}.`],
  };
  return buildVerification(judgement, asked);
}

class Judge {
  private readonly tally: Tally;
  private lastPlayer: Player | undefined;

  constructor(
    private readonly launcher: Launcher,
    private readonly knowledge: Knowledge,
    private readonly random: Random,
  ) {
    this.tally = knowledge.tally;
  }

  async judge(asked: readonly string[]): Promise<void> {
    const isAsked = (...rules: RuleId[]): boolean => rules.some((rule) => asked.includes(rule));
    const canMove = await this.findMoveForm();
    for (const scenario of [BASICS, ...SCENARIOS]) {
      if (canMove) await this.settle(scenario);
      else for (const { rule } of scenario.checks) this.giveUp(rule);
    }
    this.compareEndings();
    this.doubtUnnamedWin();
    this.compareVariants();
    if (isAsked('starts', 'start-square')) await this.settleStartSquare();
    // The bot comes last, since it is watched for as many starts as are left.
    if (isAsked(...BOT_RULES, 'map-stays', 'no-crash')) await this.settleBot();
  }

  /** Finds the first form of MOVE that the program takes. Returns false if there is none. */
  private async findMoveForm(): Promise<boolean> {
    const { tally, knowledge } = this;
    let first: Finding | undefined;
    for (const form of MOVE_FORMS) {
      knowledge.moveForm = form;
      const [result] = await this.playChecks({ style: STYLES.rooms, checks: [movesBy(form)] });
      if (result === 'passed') {
        if (first) tally.establish(first);
        return true;
      }
      if (!result) break;
      first ??= result;
    }
    if (first) tally.establish({ ...first, rule: 'move' });
    this.giveUp('move-letters');
    return false;
  }

  private async settle(scenario: Scenario): Promise<void> {
    for (const [index, result] of (await this.playChecks(scenario)).entries()) {
      if (!result) this.giveUp(scenario.checks[index].rule);
    }
  }

  /** Plays each check until it passes or has failed often enough. One that comes to neither gives undefined. */
  private async playChecks({ style, checks }: Scenario): Promise<('passed' | Finding | undefined)[]> {
    const { tally } = this;
    const results = new Map<Check, 'passed' | Finding | undefined>();
    const next = (): Check | undefined =>
      checks.find((check) => !results.has(check) && !tally.isBroken(check.rule));
    let [tries, failures] = [0, 0];
    const finish = (check: Check, result?: 'passed' | Finding): void => {
      results.set(check, result);
      [tries, failures] = [0, 0];
      // The checks that follow need to know of the fault. The form of MOVE is the caller's to judge.
      if (typeof result === 'object' && check.rule !== 'move-letters') tally.establish(result);
    };

    for (let first = next(); first && this.launcher.starts < MAX_STARTS; first = next()) {
      const isSound = !STOPPERS.some((rule) => tally.isBroken(rule));
      if (tries++ >= (isSound ? MAX_TRIES_IF_SOUND : MAX_TRIES) + failures) {
        finish(first);
        continue;
      }
      await this.play(style, async (player) => {
        for (let check = next(); check; check = next()) {
          const doubts = tally.doubtCount;
          try {
            await check.play(player);
          } catch (error) {
            const { rule } = check;
            const needed = tally.isBroken('map-stays') ? FAILURES.ifMapChanges : FAILURES.usually;
            if (error instanceof Blocked) {
              tally.leaveOpen(rule, error);
              finish(check);
            } else if (error instanceof Unreadable && ++failures >= needed) {
              tally.leaveOpen(rule, { reason: error.message, evidence: player.evidence() });
              finish(check);
            } else if (error instanceof Difference && ++failures >= needed) {
              finish(check, player.finding(rule, error.message));
            }
            this.launcher.pace.isCareful = failures > 0;
            throw error;
          }
          // A check that raised a doubt is played again, to bring that about a second time.
          if (tally.doubtCount > doubts) return;
          finish(check, 'passed');
        }
      });
    }
    return checks.map((check) => results.get(check));
  }

  /** Endings that all read the same are one fault, and show nothing of the other rules. */
  private compareEndings(): void {
    const { tally } = this;
    const { win, loss } = this.knowledge.endings;
    const finding = tally.faultIn('enough-gold');
    if (!finding || win || !loss || wordIn(loss)) return;
    for (const rule of ENDING_RULES) tally.excuse(rule, blockedBy('winning'));
    const said = loss.length > 0 ? quote(loss.join(' ')) : 'no reply';
    const message = `The ending does not tell a win from a loss. QUIT gets ${said} on an exit with enough gold, and also on the floor with none. It should get WIN, and LOSE.`;
    tally.establish({ ...finding, rule: 'winning', message });
  }

  /** An ending that does not say WIN is known to be a win only if too little gold gets another. */
  private doubtUnnamedWin(): void {
    const { win } = this.knowledge.endings;
    const result = this.tally.resultOf('too-little-gold');
    if (!win || wordIn(win) || result.status !== 'not-checked' || result.cause !== 'verifier') return;
    for (const rule of ['enough-gold', 'surplus-gold'] as const) this.tally.leaveOpen(rule, result);
  }

  /** The variants differ in HELLO and in the way to win. Playing the other one is one fault. */
  private compareVariants(): void {
    const { tally, knowledge } = this;
    const finding = tally.faultIn('winning');
    if (!finding || !knowledge.endings.win || !knowledge.greetsAsOtherVariant || !tally.isBroken('hello'))
      return;
    const other = knowledge.variant === 'classic' ? 'coursework' : 'classic';
    tally.excuse('hello');
    tally.excuse('winning');
    const message = `The program plays the ${other} variant. To judge it as that, set --variant to ${other}. ${finding.message}`;
    tally.establish({ ...finding, message });
  }

  private async settleBot(): Promise<void> {
    const { tally } = this;
    const { bot } = this.knowledge;
    if (!bot.isSeen && !(await this.mayHaveBot())) return;
    const startsBefore = this.launcher.starts;
    let games = 0;
    while (this.watchesOn(games, this.launcher.starts - startsBefore))
      await this.play(BOT_STYLES[games++ % BOT_STYLES.length], watchBot);
    if (bot.leap && bot.movesAfterLook === 0 && bot.restsAfterLook >= WATCH.rests) tally.establish(bot.leap);
    if (bot.moves >= WATCH.fewestMoves) return;
    const reason = `In ${games} games on small maps, the bot was seen to make ${count(bot.moves, 'move')}.`;
    for (const rule of BOT_RULES) tally.leaveOpen(rule, { reason, evidence: this.lastPlayer?.evidence() });
  }

  /** Says whether another game with the bot may still change a result. A game takes several starts if some hang. */
  private watchesOn(games: number, starts: number): boolean {
    const { tally, launcher } = this;
    const { moves, leap, movesAfterLook } = this.knowledge.bot;
    const isBotHalfBroken = tally.isBroken('bot-step') !== tally.isBroken('bot-wall');
    if (tally.doubtCount > 0 || moves < WATCH.fewestMoves) return games < WATCH.inDoubt;
    if (games >= WATCH.usually && starts >= WATCH.inDoubt) return false;
    if (isBotHalfBroken) return games < WATCH.inDoubt;
    if (!tally.isClean || (leap && movesAfterLook === 0)) return games < WATCH.ifFaulty;
    if (launcher.starts >= USUAL_STARTS) return games < BOT_STYLES.length;
    return games < WATCH.usually || moves < WATCH.moves;
  }

  /** Looks for the bot where it cannot be out of view, with each choice on offer. Returns false if there is none. */
  private async mayHaveBot(): Promise<boolean> {
    const { knowledge, tally } = this;
    const { recipe, bot } = knowledge;
    const others = recipe.offers.flatMap((offers, index) =>
      offers.map((offer) => recipe.answers.with(index, offer)),
    );
    let finding: Finding | undefined;
    for (const answers of [recipe.answers, ...others.reverse()]) {
      const isUsual = answers === recipe.answers;
      for (let games = 0; games < (isUsual ? FAILURES.usually : 1) && !bot.isSeen; games++) {
        // An answer that was never tried may lead anywhere, so what goes wrong after it is not held against the program.
        const trial = isUsual ? knowledge : knowledge.forTrying(answers);
        const watch = async (player: Player): Promise<void> => {
          await player.look();
          const message = 'There is no bot: LOOK shows the whole of a small map, and never a bot on it.';
          finding ??= player.finding('bot-step', message);
          await watchBot(player);
        };
        await this.play(STYLES.closet, watch, trial);
        if (!trial.bot.isSeen) continue;
        knowledge.recipe = trial.recipe;
        return true;
      }
    }
    // A program may leave its bot out where there is no room to keep it away from the player.
    for (let games = 0; games < FAILURES.usually && !bot.isSeen; games++)
      await this.play(STYLES.arena, watchBot);
    if (!finding || bot.isSeen) return true;
    tally.establish(finding);
    tally.leaveOpen('bot-wall', { blocker: 'bot-step' });
    return false;
  }

  private async settleStartSquare(): Promise<void> {
    const { tally, knowledge } = this;
    const isSettled = (): boolean =>
      tally.isBroken('start-square') ||
      (knowledge.startLuck < START_LUCK && tally.resultOf('start-square').status === 'passed');
    // Every program meets the hoard, as a start that goes wrong by chance is likeliest there.
    for (let games = 0; games < 2 * MAX_TRIES && (games < 2 || !isSettled()); games++)
      await this.play(tally.isBroken('starts') ? STYLES.rooms : STYLES.hoard, () => Promise.resolve());
    if (!isSettled()) this.giveUp('start-square');
  }

  private giveUp(rule: RuleId): void {
    const blocker = STOPPERS.find((other) => this.tally.isBroken(other));
    const reason = 'Every game ended before it came to this.';
    this.tally.leaveOpen(rule, blocker ? { blocker } : { reason, evidence: this.lastPlayer?.evidence() });
  }

  /** Plays one game on a new map. A start that hangs or crashes is tried again. */
  private async play(
    style: MapStyle,
    work: (player: Player) => Promise<void>,
    knowledge: Knowledge = this.knowledge,
  ): Promise<void> {
    const { launcher } = this;
    const { passesArgument, answers } = knowledge.recipe;
    for (let tries = 0; tries < MAX_TRIES / 2 && launcher.starts < MAX_STARTS; tries++) {
      const map = randomMap(style, this.random);
      const { dialogue } = await launcher.run(map, passesArgument, async (started) => {
        const player = (this.lastPlayer = new Player(started, map, knowledge));
        try {
          await player.begin(answers.map((answer) => launcher.withPath(answer)));
          await work(player);
        } catch (error) {
          if (!(error instanceof GameOver)) throw error;
        }
        return player;
      });
      if (dialogue.prompt !== undefined || !this.tally.isBroken('starts')) return;
    }
  }
}
