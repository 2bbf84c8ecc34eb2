// Collects what the games show about each rule, and gives each its result.

import { joinLines } from '../../../core/text/lines';
import { count } from '../../../core/text/phrases';
import {
  blockedBy,
  type Evidence,
  type FoundFault,
  notChecked,
  type RuleResult,
} from '../../../core/verification';
import type { RuleId } from './rules';

/**
 * What a game shows in passing is a fault once this many games have shown it. Another run may well miss what is
 * rarer than that, and the mark would then depend on luck.
 */
const GAMES_TO_SETTLE = 8;

/** Something that a game showed, and that the rule does not allow. */
export interface Finding {
  readonly rule: RuleId;
  readonly message: string;
  /** The part of the map, and the last few turns. */
  readonly evidence: readonly Evidence[];
  /** The whole map and the whole conversation. */
  readonly record: readonly string[];
  /** Set if the program may only have been slow. Such a finding is never more than a doubt. */
  readonly restsOnTiming: boolean;
}

/** A finding that is not yet a fault, with the number of games that have shown it. */
interface Doubt {
  readonly finding: Finding;
  readonly games: number;
}

export class Tally {
  /** Goes up whenever a game brings a doubt nearer to being settled. */
  progress: number = 0;
  private readonly faults: Map<RuleId, Finding> = new Map();
  private readonly doubts: Map<RuleId, Doubt> = new Map();
  private readonly obstacles: Map<RuleId, RuleResult> = new Map();

  get hasFault(): boolean {
    return this.faults.size > 0;
  }

  get hasDoubt(): boolean {
    return this.doubts.size > 0;
  }

  faultIn(rule: RuleId): Finding | undefined {
    return this.faults.get(rule);
  }

  isBroken(rule: RuleId): boolean {
    return this.faults.has(rule);
  }

  /** Says whether any game has shown this rule to fail. */
  isSuspected(rule: RuleId): boolean {
    return this.faults.has(rule) || this.doubts.has(rule);
  }

  /** Takes a finding that a check has brought about as often as it was played. */
  establish(finding: Finding): void {
    if (this.isBroken(finding.rule)) return;
    this.doubts.delete(finding.rule);
    if (finding.restsOnTiming) this.doubts.set(finding.rule, { finding, games: GAMES_TO_SETTLE });
    else this.faults.set(finding.rule, finding);
  }

  /** Takes what one game has shown in passing. The first finding is the one that is kept. */
  suspect(latest: Finding): void {
    const { finding, games } = this.doubts.get(latest.rule) ?? { finding: latest, games: 0 };
    if (this.isBroken(finding.rule) || games === GAMES_TO_SETTLE) return;
    this.progress++;
    if (games + 1 === GAMES_TO_SETTLE) this.establish(finding);
    else this.doubts.set(finding.rule, { finding, games: games + 1 });
  }

  /** Drops a rule's findings, because another rule's fault is their cause. */
  excuse(rule: RuleId, result?: RuleResult): void {
    this.faults.delete(rule);
    this.doubts.delete(rule);
    if (result) this.obstacles.set(rule, result);
  }

  /** Notes that a rule was not seen to hold. `cause` is the broken rule that was in the way, or else a reason. */
  leaveOpen(
    rule: RuleId,
    cause: { blocker: RuleId } | { reason: string; evidence?: readonly Evidence[] },
  ): void {
    if (this.obstacles.has(rule)) return;
    const result =
      'blocker' in cause ? blockedBy(cause.blocker) : notChecked('verifier', cause.reason, cause.evidence);
    this.obstacles.set(rule, result);
  }

  /** A rule passes only if its checks were played, as each that does not finish leaves its rule open. */
  resultOf(rule: RuleId): RuleResult {
    if (this.isBroken(rule)) return { status: 'differs' };
    const doubt = this.doubts.get(rule);
    if (!doubt) return this.obstacles.get(rule) ?? { status: 'passed' };
    const { finding, games } = doubt;
    const why = finding.restsOnTiming
      ? 'The program may only have been slow'
      : `This came in only ${count(games, 'game')}, so another run may not see it`;
    return notChecked('verifier', `${why}. ${finding.message}`, finding.evidence);
  }
}

export function toFault({ rule, message, evidence, record }: Finding): FoundFault {
  return {
    rule,
    message,
    evidence,
    briefEvidence: evidence,
    extension: '.txt',
    write: (heading) => joinLines([...heading, '', ...record]),
  };
}
