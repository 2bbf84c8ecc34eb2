// Collects what the games show about each rule, and decides which faults are certain.
//
// One false blame is worse than five misses. So a difference counts only when it has come in two games, and the
// replies of one of them cannot have been mixed up.

import { joinLines } from '../../../core/text/lines';
import type { Evidence, Fault, RuleResult } from '../../../core/verification';
import { RELIES_ON, type RuleId, RULES } from './rules';

const LINES_IN_FULL = 200;
const LINES_IN_BRIEF = 18;

/** A reply that no state of the game explains. */
export interface Sighting {
  readonly rule: RuleId;
  readonly message: string;
  readonly map: readonly string[];
  readonly transcript: readonly string[];
  /** Set if the game was played so fast that one reply may have been taken for another. */
  readonly isHasty: boolean;
  /** Set if no accident of timing or chance could give this, so that once is enough. */
  readonly isSelfEvident?: boolean;
  /** Set if the other variant of the game does just this. */
  readonly fitsOtherVariant?: boolean;
}

export class Tally {
  readonly notes: Set<string> = new Set();
  /** What the bot has done between two LOOKs running, over all games. */
  readonly botAfterLook: { rests: number; hasMoved: boolean } = { rests: 0, hasMoved: false };
  private readonly passed: Set<RuleId> = new Set();
  private readonly sightings: Map<RuleId, Sighting[]> = new Map();
  private readonly obstacles: Map<RuleId, string> = new Map();
  private readonly withdrawn: Set<RuleId> = new Set();

  pass(rule: RuleId): void {
    this.passed.add(rule);
  }

  /** Takes at most one sighting of a rule from each game. */
  add(sighting: Sighting): void {
    this.sightings.set(sighting.rule, [...(this.sightings.get(sighting.rule) ?? []), sighting]);
  }

  /** Says why a rule could not be judged, in case no other game judges it. */
  explain(rule: RuleId, reason: string): void {
    if (!this.obstacles.has(rule)) this.obstacles.set(rule, reason);
  }

  /** Leaves a rule unjudged, whatever is seen of it. */
  withdraw(rule: RuleId, reason: string): void {
    this.withdrawn.add(rule);
    this.explain(rule, reason);
  }

  hasPassed(rule: RuleId): boolean {
    return this.passed.has(rule) && this.firm(rule).length === 0;
  }

  isBroken(rule: RuleId): boolean {
    const isRepeated = (this.sightings.get(rule) ?? []).length > 1;
    return (
      !this.withdrawn.has(rule) && this.firm(rule).some(({ isSelfEvident }) => isRepeated || isSelfEvident)
    );
  }

  /** Says whether a difference has been seen just once. */
  isInDoubt(rule: RuleId): boolean {
    return this.firm(rule).length > 0 && !this.withdrawn.has(rule) && !this.isBroken(rule);
  }

  /** `otherVariant` is the name of the variant that was not asked for. */
  conclude(otherVariant: string): { rules: Map<string, RuleResult>; faults: Fault[] } {
    const rules = new Map(RULES.map(({ id }) => [id, this.resultOf(id)]));
    let found = RULES.filter(({ id }) => rules.get(id)?.status === 'differs').map(({ id }) =>
      this.clearest(id),
    );
    const ofOtherVariant = found.filter(({ fitsOtherVariant }) => fitsOtherVariant);
    if (ofOtherVariant.length > 1) {
      const sighting = ofOtherVariant[ofOtherVariant.length - 1];
      const message = `The program plays the ${otherVariant} variant. To judge it as that, set --variant to ${otherVariant}. ${sighting.message}`;
      for (const { rule } of ofOtherVariant)
        if (rule !== sighting.rule) rules.set(rule, { status: 'passed' });
      found = [...found.filter((other) => !ofOtherVariant.includes(other)), { ...sighting, message }];
    }
    return { rules, faults: found.map(toFault) };
  }

  private resultOf(rule: RuleId): RuleResult {
    if (this.hasPassed(rule) && !this.withdrawn.has(rule)) return { status: 'passed' };
    const cause = this.causeOf(rule);
    if (cause)
      return { status: 'not-checked', cause: 'program', reason: `It relies on '${cause}', which differs.` };
    if (this.isBroken(rule)) return { status: 'differs' };
    if (this.isInDoubt(rule))
      return {
        status: 'not-checked',
        cause: 'verifier',
        reason: `This came once, and not again: ${this.clearest(rule).message}`,
      };
    const obstacle = this.obstacles.get(rule);
    const stopper = obstacle
      ? undefined
      : (['starts', 'no-crash', 'look', 'move'] as const).find((other) => this.isBroken(other));
    if (stopper)
      return {
        status: 'not-checked',
        cause: 'program',
        reason: `No game got so far, since '${stopper}' differs.`,
      };
    return {
      status: 'not-checked',
      cause: 'verifier',
      reason: obstacle ?? 'The bot ended every game before it came to this.',
    };
  }

  private firm(rule: RuleId): Sighting[] {
    return (this.sightings.get(rule) ?? []).filter(({ isHasty, isSelfEvident }) => isSelfEvident || !isHasty);
  }

  /** Returns the most basic broken rule that this one relies on. */
  private causeOf(rule: RuleId): RuleId | undefined {
    const cause = RELIES_ON[rule]?.find((other) => this.isBroken(other));
    return cause && (this.causeOf(cause) ?? cause);
  }

  /** The shortest conversation is the easiest to follow. */
  private clearest(rule: RuleId): Sighting {
    return this.firm(rule).reduce((a, b) => (b.transcript.length < a.transcript.length ? b : a));
  }
}

function toFault({ rule, message, map, transcript }: Sighting): Fault {
  const statement = RULES.find(({ id }) => id === rule)?.statement ?? '';
  const conversation = (most: number): Evidence =>
    transcript.length > most
      ? { title: 'The end of the conversation', lines: transcript.slice(-most) }
      : { title: 'The conversation', lines: transcript };
  return {
    rule,
    statement,
    message,
    evidence: [{ title: 'The map', lines: map }, conversation(LINES_IN_FULL)],
    briefEvidence: [conversation(LINES_IN_BRIEF)],
    file: {
      name: `${rule}.txt`,
      text: joinLines([statement, message, '', 'The map:', ...map, '', 'The conversation:', ...transcript]),
    },
  };
}
