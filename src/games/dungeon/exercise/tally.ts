// Collects what the games show about each rule, and decides which faults are certain.
//
// One false blame is worse than five misses. So a difference counts only when it has come in two games, and the
// replies of one of them cannot have been mixed up.

import { joinLines } from '../../../core/text/lines';
import {
  blockedBy,
  type Evidence,
  type FoundFault,
  type Judgement,
  notChecked,
  type RuleResult,
} from '../../../core/verification';
import { ENDINGS, RELIES_ON, type RuleId, RULES } from './rules';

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
  /** What the bot has done between one LOOK and a second that follows at once, over all games. */
  readonly botAfterLook: { rests: number; hasMoved: boolean } = { rests: 0, hasMoved: false };
  private readonly passes: Map<RuleId, number> = new Map();
  private readonly sightings: Map<RuleId, Sighting[]> = new Map();
  private readonly obstacles: Map<RuleId, string> = new Map();
  private readonly withdrawn: Set<RuleId> = new Set();

  pass(rule: RuleId): void {
    this.passes.set(rule, (this.passes.get(rule) ?? 0) + 1);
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
    return this.passes.has(rule) && this.firm(rule).length === 0;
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

  /** Sums up. Differences that all fit `otherVariant`, the variant that was not asked for, count as one fault. */
  conclude(otherVariant: string): Pick<Judgement, 'resultOf' | 'faults'> {
    let found = RULES.filter(({ id }) => this.resultOf(id).status === 'differs').map(({ id }) =>
      this.clearest(id),
    );
    let excused: RuleId[] = [];
    const ofOtherVariant = found.filter(({ fitsOtherVariant }) => fitsOtherVariant);
    if (ofOtherVariant.length > 1) {
      const sighting = ofOtherVariant[ofOtherVariant.length - 1];
      const message = `The program plays the ${otherVariant} variant. To judge it as that, set --variant to ${otherVariant}. ${sighting.message}`;
      excused = ofOtherVariant.slice(0, -1).map(({ rule }) => rule);
      found = [...found.filter((other) => !ofOtherVariant.includes(other)), { ...sighting, message }];
    }
    return {
      resultOf: (rule: RuleId) => (excused.includes(rule) ? { status: 'passed' } : this.resultOf(rule)),
      faults: found.map(toFault),
    };
  }

  private resultOf(rule: RuleId): RuleResult {
    if (this.hasPassed(rule) && !this.withdrawn.has(rule)) return { status: 'passed' };
    const cause = this.causeOf(rule);
    if (cause) return blockedBy(cause);
    if (this.isBroken(rule)) return { status: 'differs' };
    if (this.isInDoubt(rule))
      return notChecked('verifier', `This came once, and not again: ${this.clearest(rule).message}`);
    const obstacle = this.obstacles.get(rule);
    if (obstacle) return notChecked('verifier', obstacle);
    const stopper = (['starts', 'no-crash', 'look', 'move'] as const).find((other) => this.isBroken(other));
    return stopper
      ? notChecked('program', `No game got so far, since '${stopper}' differs.`)
      : notChecked('verifier', 'Every game ended before it came to this.');
  }

  /** Returns the sightings that count. An unseen bot may spoil an ending, so wrong endings must outnumber right ones. */
  private firm(rule: RuleId): Sighting[] {
    const sightings = this.sightings.get(rule) ?? [];
    if (ENDINGS.includes(rule) && sightings.length <= (this.passes.get(rule) ?? 0)) return [];
    return sightings.filter(({ isHasty, isSelfEvident }) => isSelfEvident || !isHasty);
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

function toFault({ rule, message, map, transcript }: Sighting): FoundFault {
  const conversation = (most: number): Evidence =>
    transcript.length > most
      ? { title: 'The end of the conversation', lines: transcript.slice(-most) }
      : { title: 'The conversation', lines: transcript };
  return {
    rule,
    message,
    evidence: [{ title: 'The map', lines: map }, conversation(LINES_IN_FULL)],
    briefEvidence: [conversation(LINES_IN_BRIEF)],
    extension: '.txt',
    write: (heading) =>
      joinLines([...heading, '', 'The map:', ...map, '', 'The conversation:', ...transcript]),
  };
}
