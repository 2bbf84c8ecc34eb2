// Plays games with a program, and plays each check until it is settled.
//
// Passing once is enough, as only a fault makes a check fail every time.

import type { Random } from '../../../core/random';
import { Blocked, Difference, GameOver, Impossible, Unreadable } from './game';
import { type Knowledge, MOVE_FORMS } from './knowledge';
import type { Launcher } from './launch';
import { type MapStyle, randomMap, STYLES } from './maps';
import { Player } from './player';
import type { RuleId } from './rules';
import { type Check, movesBy, type Scenario } from './scenarios';
import type { Finding } from './tally';

const MAX_STARTS = 500;
/** How many games one check is given. A program may have a bot that wins most of them. */
const MAX_TRIES = 60;
/** A fault is in the way of a check if it has ended so many of the last games. */
const SPOILED = { games: 10, of: 12 };
/** How often a start that hangs or crashes is tried again. */
const RESTARTS = 6;
/** How often a check must fail. On a map that changes by itself, bad luck is far more likely. */
const FAILURES = { usually: 3, ifMapChanges: 6 };

/** A check that neither passes nor has failed often enough gives undefined. */
type CheckResult = 'passed' | Finding | undefined;

export class Runner {
  /** The game that was played last. */
  lastPlayer: Player | undefined;
  /** For each game so far, the rule whose failure ended it. */
  private readonly spoilers: (RuleId | undefined)[] = [];
  private cannotMove: boolean = false;

  constructor(
    readonly launcher: Launcher,
    readonly knowledge: Knowledge,
    private readonly random: Random,
  ) {}

  /** Finds the first form of MOVE that the program takes. Returns false if there is none. */
  async findMoveForm(): Promise<boolean> {
    const { knowledge } = this;
    const { tally } = knowledge;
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
    this.cannotMove = tally.isBroken('move');
    this.giveUp('move-letters');
    return false;
  }

  async settle(scenario: Scenario): Promise<void> {
    for (const [index, result] of (await this.playChecks(scenario)).entries()) {
      if (!result) this.giveUp(scenario.checks[index].rule);
    }
  }

  giveUp(rule: RuleId): void {
    const { blocker } = this;
    const { tally } = this.knowledge;
    const reason = 'Every game ended before it came to this.';
    tally.leaveOpen(rule, blocker ? { blocker } : { reason, evidence: this.lastPlayer?.evidence() });
  }

  /** Plays one game, on a new map unless the program keeps to its own. A start that hangs or crashes is tried again. */
  async play(
    style: MapStyle,
    work: (player: Player) => Promise<void>,
    knowledge: Knowledge = this.knowledge,
  ): Promise<void> {
    const { launcher } = this;
    const { passesArgument, answers, ownMap } = knowledge.recipe;
    for (let tries = 0; tries < RESTARTS && launcher.starts < MAX_STARTS; tries++) {
      const map = randomMap(style, this.random);
      const { dialogue } = await launcher.run(map, passesArgument, async (started) => {
        const player = (this.lastPlayer = new Player(started, ownMap ?? map, knowledge));
        try {
          await player.begin(answers.map((answer) => launcher.withPath(answer)));
          await work(player);
        } catch (error) {
          if (!(error instanceof GameOver)) throw error;
        }
        return player;
      });
      if (dialogue.prompt !== undefined || !this.knowledge.tally.isSuspected('starts')) break;
    }
    this.spoilers.push(this.lastPlayer?.spoiledBy);
  }

  /** The broken rule that keeps games from going on, if there is one. */
  private get blocker(): RuleId | undefined {
    if (this.cannotMove) return 'move';
    const { tally } = this.knowledge;
    const faults = this.spoilers.slice(-SPOILED.of).filter((rule) => rule && tally.isBroken(rule));
    return faults.length >= SPOILED.games ? faults.at(-1) : undefined;
  }

  private async playChecks({ style, checks }: Scenario): Promise<CheckResult[]> {
    const { tally } = this.knowledge;
    const results = new Map<Check, CheckResult>();
    const next = (): Check | undefined =>
      checks.find((check) => !results.has(check) && !tally.isBroken(check.rule));
    let [tries, failures] = [0, 0];
    const finish = (check: Check, result?: CheckResult): void => {
      results.set(check, result);
      [tries, failures] = [0, 0];
      // The checks that follow need to know of the fault. The form of MOVE is the caller's to judge.
      if (typeof result === 'object' && check.rule !== 'move-letters') tally.establish(result);
    };

    for (let first = next(); first && this.launcher.starts < MAX_STARTS; first = next()) {
      // A fault that strikes by chance lets a game through now and then. Half of the starts may go on waiting for that.
      const isHopeless = this.blocker !== undefined && this.launcher.starts > MAX_STARTS / 2;
      if (tries++ >= (isHopeless ? SPOILED.of : MAX_TRIES) + failures) {
        finish(first);
        continue;
      }
      const progressBefore = tally.progress;
      await this.play(style, async (player) => {
        for (let check = next(); check; check = next()) {
          const { progress } = tally;
          try {
            await check.play(player);
          } catch (error) {
            const { rule } = check;
            const needed = tally.isSuspected('map-stays') ? FAILURES.ifMapChanges : FAILURES.usually;
            if (error instanceof Blocked) {
              tally.leaveOpen(rule, error);
              finish(check);
            } else if (error instanceof Unreadable && ++failures >= needed) {
              const evidence = error instanceof Impossible ? undefined : player.evidence();
              tally.leaveOpen(rule, { reason: error.message, evidence });
              finish(check);
            } else if (error instanceof Difference && ++failures >= needed) {
              finish(check, player.finding(rule, error.message));
            }
            this.launcher.pace.isCareful = failures > 0;
            throw error;
          }
          // A check that raised a doubt is played again, to bring that about until it is settled.
          if (tally.progress > progress) return;
          finish(check, 'passed');
        }
      });
      // A game that helped to settle a doubt was not wasted.
      if (tally.progress > progressBefore) tries = 0;
    }
    return checks.map((check) => results.get(check));
  }
}
