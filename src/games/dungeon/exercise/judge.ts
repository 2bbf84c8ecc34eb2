// Judges a program that starts at random and takes no seed, by playing games with it.

import type { ProgramCopy } from '../../../programs/program';
import type { Examination } from '../../../core/exercise';
import { Random } from '../../../core/random';
import { quote } from '../../../core/text/printable';
import { buildVerification, couldNotStart, type Verification } from '../../../core/verification';
import { type Conventions, learnConventions } from './conventions';
import type { Dialogue } from './dialogue';
import { type DeadEnd, discover, type Discovery } from './discover';
import type { Variant } from './gold-checks';
import { Launcher } from './launch';
import { type MapStyle, randomMap, STYLES, type TestMap } from './maps';
import { Player } from './player';
import { RULES } from './rules';
import { type Check, type Scenario, SCENARIOS } from './scenarios';
import { Tally } from './tally';
import { GameOver, Trial } from './trial';

/** A program that shows no difference is started at most this often. */
export const USUAL_STARTS = 25;
const MAX_STARTS = 80;
/** How many games a scenario gets, not counting those that never start. A doubt about chance gets twice as many. */
const MAX_GAMES = 7;
const MAX_TRIES_TO_LEARN = 12;
/** Once a program is known to hang, this many milliseconds are enough to wait for it. */
const SHORT_LIMIT = 1500;

const ADVICE =
  'Give each thing that must be typed before the game with --answer, in order. {map} stands for the path of the map, there or in the command. If the program reads a fixed file, name it with --map-at.';

export async function judgeDungeon(copy: ProgramCopy, examination: Examination): Promise<Verification> {
  const { options, seed, rules: asked, onRun } = examination;
  const random = Random.fromSeed(seed);
  const launcher = new Launcher(copy, options['map-at'] ?? [], onRun);
  const discovery = await discover(launcher, options.answer ?? [], random);
  if (!('recipe' in discovery)) return couldNotStart(describeDeadEnd(discovery), launcher.starts, asked);

  const judge = new Judge(
    launcher,
    discovery,
    options.variant?.[0] === 'classic' ? 'classic' : 'coursework',
    random,
  );
  return judge.judge(asked);
}

class Judge {
  private readonly tally: Tally = new Tally();
  private hasSuspected: boolean = false;

  constructor(
    private readonly launcher: Launcher,
    private readonly discovery: Discovery,
    private readonly variant: Variant,
    private readonly random: Random,
  ) {}

  async judge(asked: readonly string[]): Promise<Verification> {
    const { launcher, tally } = this;
    const conventions = await this.learn();
    const own = SCENARIOS.filter(({ checks }) => checks.some(({ rules }) => asked.includes(rules[0])));
    const isEachTested = asked.every((id) =>
      own.some(({ checks }) => checks.some(({ rules }) => rules[0] === id)),
    );
    for (const scenario of isEachTested ? own : SCENARIOS) await this.playScenario(scenario, conventions);

    if (tally.hasPassed('look')) tally.pass('no-crash');
    for (const rule of ['bot-step', 'bot-wall'] as const)
      tally.explain(rule, 'No bot was seen to move. The coursework makes it optional.');
    const found = tally.conclude(this.variant === 'classic' ? 'coursework' : 'classic');
    const notes = [describeRecipe(this.discovery), ...tally.notes];
    return buildVerification({ ...found, rules: RULES, runs: launcher.starts, notes }, asked);
  }

  /** A program whose first games all end at once is given the most cautious conventions. */
  private async learn(): Promise<Conventions> {
    const { isLowerCase, recipe } = this.discovery;
    for (let tries = 0; tries < MAX_TRIES_TO_LEARN; tries++) {
      const conventions = await this.withProgram(STYLES.field, async (dialogue, map) =>
        (await this.launcher.follow(
          recipe,
          dialogue,
          Math.min(this.launcher.limit, 2 * SHORT_LIMIT * (tries + 1)),
        ))
          ? learnConventions(dialogue, map, isLowerCase)
          : undefined,
      );
      if (conventions) return conventions;
    }
    return {
      isLowerCase,
      spellsDirections: false,
      prompt: '',
      chatter: new Set(),
      printsMore: true,
      movesSilently: true,
    };
  }

  private async playScenario({ style, checks, rounds }: Scenario, conventions: Conventions): Promise<void> {
    const { tally, launcher } = this;
    const isOpen = ({ rules }: Check): boolean => !rules.some((rule) => tally.isBroken(rule));
    let pending = checks.filter(isOpen);
    let doubts: Trial['suspected'] = new Set();
    for (let games = 0; pending.length > 0 && games < (rounds && doubts.size > 0 ? 2 : 1) * MAX_GAMES;) {
      if (tally.isBroken('look') || launcher.starts >= (this.hasSuspected ? MAX_STARTS : USUAL_STARTS))
        return;
      // After two spoiled games, the bot may be one that finds the player from afar.
      const isSealed = style === STYLES.field && games >= 2 && games % 2 === 0;
      const { finished, suspected } = await this.play(
        isSealed ? STYLES.rooms : style,
        pending,
        conventions,
        doubts.size > 0,
      );
      if (!suspected.has('starts')) games++;
      this.hasSuspected ||= suspected.size > 0;

      // A difference that is not yet certain has the whole scenario played again, with care.
      // A fault of chance may take several games to come again.
      const earlier = [...doubts].filter((rule) => rounds !== undefined || tally.isInDoubt(rule));
      doubts = new Set(
        [...earlier, ...suspected].filter((rule) => rule !== 'starts' && !tally.isBroken(rule)),
      );
      const again =
        rounds === undefined
          ? pending.filter((check) => !finished.includes(check))
          : checks.filter(() => games < rounds);
      pending = (doubts.size > 0 ? checks : again).filter(isOpen);
    }
  }

  private play(
    style: MapStyle,
    checks: readonly Check[],
    conventions: Conventions,
    isCareful: boolean,
  ): Promise<{ finished: Check[]; suspected: Trial['suspected'] }> {
    const { launcher, tally } = this;
    const limit =
      tally.isBroken('starts') || tally.isBroken('no-crash')
        ? Math.min(launcher.limit, SHORT_LIMIT)
        : launcher.limit;
    return this.withProgram(style, async (dialogue, map) => {
      const trial = new Trial(dialogue, map, conventions, tally, { isCareful, limit });
      const finished: Check[] = [];
      try {
        if (await launcher.follow(this.discovery.recipe, dialogue, limit)) {
          const player = new Player(trial);
          await player.begin(dialogue.printed);
          for (const check of checks) {
            await check.play(player, this.variant);
            finished.push(check);
          }
        } else {
          trial.blameStart();
        }
      } catch (error) {
        if (!(error instanceof GameOver)) throw error;
      }
      return { finished, suspected: trial.suspected };
    });
  }

  private async withProgram<T>(
    style: MapStyle,
    work: (dialogue: Dialogue, map: TestMap) => Promise<T>,
  ): Promise<T> {
    const map = randomMap(style, this.random);
    this.launcher.lay(map);
    const dialogue = this.launcher.start(this.discovery.recipe.passesArgument);
    try {
      return await work(dialogue, map);
    } finally {
      await dialogue.close();
    }
  }
}

function describeRecipe({ recipe: { answers } }: Discovery): string {
  const typed =
    answers.length === 0 ? 'with nothing typed' : `after ${answers.map(quote).join(', ')} was typed`;
  return `The program played the verifier's map ${typed}.`;
}

function describeDeadEnd({ transcript, printed, end, sawOtherMap }: DeadEnd): string {
  if (end?.abnormalEnd) return end.abnormalEnd.message;
  if (printed.trim() === '')
    return end
      ? `The program prints nothing. ${end.crash ?? 'It ends at once.'}`
      : 'The program prints nothing, even after LOOK. It hangs, or it does not flush its output.';
  const problem = sawOtherMap
    ? 'The program plays, but no way was found to give it a map.'
    : 'No way was found to bring the program to a LOOK that can be read.';
  return [
    `${problem} ${ADVICE}`,
    'The first try went like this:',
    ...transcript.slice(-30),
    ...(end?.crash ? [end.crash] : []),
  ].join('\n');
}
