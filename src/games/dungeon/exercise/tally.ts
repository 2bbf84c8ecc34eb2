// Collects what the games show about each rule, and gives each its result.

import { joinLines } from '../../../core/text/lines';
import {
  blockedBy,
  type Evidence,
  type FoundFault,
  notChecked,
  type RuleResult,
} from '../../../core/verification';
import type { RuleId } from './rules';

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

export class Tally {
  private readonly faults: Map<RuleId, Finding> = new Map();
  private readonly doubts: Map<RuleId, Finding> = new Map();
  private readonly obstacles: Map<RuleId, RuleResult> = new Map();

  get isClean(): boolean {
    return this.faults.size === 0 && this.doubts.size === 0;
  }

  /** The number of rules that have been seen to fail once, and not again. */
  get doubtCount(): number {
    return this.doubts.size;
  }

  faultIn(rule: RuleId): Finding | undefined {
    return this.faults.get(rule);
  }

  isBroken(rule: RuleId): boolean {
    return this.faults.has(rule);
  }

  /** Takes a finding that nothing but a fault explains. */
  establish(finding: Finding): void {
    if (this.isBroken(finding.rule)) return;
    this.doubts.delete(finding.rule);
    (finding.restsOnTiming ? this.doubts : this.faults).set(finding.rule, finding);
  }

  /** Takes a finding that counts once a second game shows it. */
  suspect(finding: Finding): void {
    if (this.doubts.has(finding.rule)) this.establish(finding);
    else if (!this.isBroken(finding.rule)) this.doubts.set(finding.rule, finding);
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
    const why = doubt.restsOnTiming ? 'The program may only have been slow' : 'This came once, and not again';
    return notChecked('verifier', `${why}: ${doubt.message}`, doubt.evidence);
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
