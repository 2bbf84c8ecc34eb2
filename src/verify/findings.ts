// What is known of a program so far: its slips, the result of each rule, and the faults that it repeats.

import type { ScriptedExercise } from '../core/exercise';
import { list } from '../core/text/phrases';
import {
  blockedBy,
  type Judgement,
  type NotChecked,
  notChecked,
  type RuleResult,
} from '../core/verification';
import { differenceOf, explainFailure } from '../recordings/run-test';
import { Damage } from './damage';
import { evidenceOf, type Failure, type Finding, toFault } from './faults';
import type { CaseRunner } from './runner';
import { shapeOf } from './sentences';
import { asIfWithout, differenceBeyond, type Slip } from './slips';
import type { SuiteCase } from './suite';

/** How often a case is run again before it is reported, and how often once the program is known to vary. */
const RERUNS = 2;
const RERUNS_IF_VARYING = 8;

const VARIES = 'The program does not repeat itself: the same input gave different output.';
const WAS_SLOW =
  'A run was stopped at the time limit, but ended in time when it was run again. The machine may be busy.';
const FELL_SILENT = 'The program fell silent before its reply was whole. It may only have been slow.';
const SLIP_ACCEPTED = 'The other rules are judged with this wording accepted.';

export class Findings {
  slips: readonly Slip[] = [];
  readonly damage: Damage = new Damage();
  private readonly results: Map<string, RuleResult> = new Map();
  /** The rules that the program does not keep. A slip of wording makes its rule differ, but is not listed here. */
  private readonly broken: Set<string> = new Set();
  private readonly signatures: Set<string> = new Set();
  private readonly notes: Set<string> = new Set();
  private findings: (Finding & { readonly signature?: string })[] = [];
  /** For each rule whose fault is reported under another rule, the signature of that fault. */
  private readonly shared: Map<string, string> = new Map();
  /** A crash that comes with a slip, as at the end of the input. It explains no other failure. */
  private usualCrash: string | undefined;

  constructor(
    private readonly exercise: ScriptedExercise,
    private readonly runner: CaseRunner,
  ) {}

  isBroken(rule: string): boolean {
    return this.broken.has(rule);
  }

  /** Says whether a fault in another rule has kept this one from being judged. */
  isBlocked(rule: string): boolean {
    const result = this.results.get(rule);
    return result?.status === 'not-checked' && result.cause === 'program';
  }

  /** Compares a case's run with the game, allowing for the slips. A case that has not been run does not fail. */
  failureOf(item: SuiteCase, slips: readonly Slip[] = this.slips): Failure | undefined {
    const run = this.runner.runOf(item);
    const difference = run && differenceBeyond(slips, item.recording, run);
    return (
      difference && {
        item,
        run: run.crash === this.usualCrash ? { ...run, crash: undefined } : run,
        difference,
      }
    );
  }

  /** Returns the failure that is left of a case once the damage of the known faults is excused. */
  unexcusedFailureOf(item: SuiteCase): Failure | undefined {
    const failure = this.failureOf(item);
    if (!failure) return undefined;
    const { recording, run } = asIfWithout(this.slips, item.recording, failure.run);
    const difference = differenceOf(this.damage.excuse(item, recording, run), run);
    return difference && { ...failure, difference };
  }

  /** Records why a rule could not be established. Without a result, it has been seen to hold. */
  setOpen(rule: string, result: NotChecked | undefined): void {
    const isSettled = (this.results.get(rule)?.status ?? 'passed') !== 'passed' && !this.isBlocked(rule);
    if (isSettled) return;
    this.results.set(rule, result ?? { status: 'passed' });
    // Every case starts with the opening, but a banner would have shown in all of them.
    if (result && rule !== this.exercise.openingRule) this.damage.set(rule, result);
    else this.damage.clear(rule);
  }

  /** Mentions an exception that came after all the right output. It costs nothing, since a test would pass. */
  noteLateCrash(item: SuiteCase, rule: string): void {
    const run = this.runner.runOf(item);
    if (!run?.threw || run.crash === this.usualCrash || this.signatures.has(`late ${run.crash}`)) return;
    this.signatures.add(`late ${run.crash}`);
    this.notes.add(`In a case of '${rule}', the output is right, but it ends badly. ${run.crash}`);
  }

  /** Reports a slip, unless its rule is lost already. The failure is what the other slips leave unexplained. */
  async addSlip(rule: string, slip: Slip, failure: Failure): Promise<void> {
    if (this.results.get(rule)?.status === 'differs') return;
    const others = this.slips.filter((other) => other !== slip);
    if (!(await this.repeats(rule, failure, others, RERUNS))) return;
    this.results.set(rule, { status: 'differs' });
    this.usualCrash ??= failure.run.crash;
    this.findings.push({ ...failure, rule, message: `${slip.message ?? explain(failure)} ${SLIP_ACCEPTED}` });
  }

  /** Records that a rule is broken, and reports the fault unless the same one has been reported for another rule. */
  async addFault(rule: string, failure: Failure): Promise<void> {
    const { run, difference } = failure;
    if (run.endedOnSilence && difference.actual?.[difference.line] === undefined) {
      this.setOpen(rule, this.undecided(FELL_SILENT, failure));
      return;
    }
    if (!(await this.repeats(rule, failure, this.slips, RERUNS))) return;
    const signature = signatureOf(failure);
    const isKnown = signature !== undefined && this.signatures.has(signature);
    this.results.set(rule, { status: 'differs' });
    this.broken.add(rule);
    this.damage.set(rule, blockedBy(rule));
    if (isKnown) {
      this.shared.set(rule, signature);
      return;
    }
    if (signature !== undefined) this.signatures.add(signature);
    this.findings.push({ ...failure, rule, signature, message: explain(failure) });
  }

  async conclude(): Promise<Judgement> {
    const { exercise, results, notes } = this;
    const { rules } = exercise;
    if (this.runner.wasSlow) notes.add(WAS_SLOW);
    if (notes.has(VARIES)) await this.dropChanceFindings();
    const inOrder = rules.flatMap(({ id }) => this.findings.filter(({ rule }) => rule === id));
    return {
      rules,
      resultOf: (rule) => results.get(rule) ?? { status: 'passed' },
      faults: inOrder.map((finding) => ({
        ...toFault(exercise, { ...finding, message: finding.message + this.alsoBroken(finding) }),
        isIsolated: !this.isBroken(finding.rule),
      })),
      runs: this.runner.starts,
      notes: [...notes],
    };
  }

  private alsoBroken({ rule, signature }: { rule: string; signature?: string }): string {
    const others = [...this.shared]
      .filter(([other, its]) => other !== rule && its === signature)
      .map(([other]) => `'${other}'`);
    return others.length > 0 ? ` The same happens for ${list(others)}.` : '';
  }

  /** Runs a failing case again, and says whether it failed each time. If not, the rule is not held against the program. */
  private async repeats(
    rule: string,
    failure: Failure,
    slips: readonly Slip[],
    times: number,
  ): Promise<boolean> {
    const { item, run } = failure;
    // The runner has already seen a hang twice.
    if (run.abnormalEnd?.kind === 'hang') return true;
    const reruns = await this.runner.repeat(item, run.abnormalEnd ? 1 : times);
    const passed = reruns.find(
      (again) => !differenceBeyond(slips, item.recording, again) || !differenceOf(item.recording, again),
    );
    if (passed || (!run.abnormalEnd && reruns.some(({ printed }) => printed !== run.printed)))
      this.notes.add(VARIES);
    if (passed) this.setOpen(rule, this.undecided(VARIES, failure));
    return !passed;
  }

  private async dropChanceFindings(): Promise<void> {
    for (const finding of this.findings.filter(({ run }) => !run.abnormalEnd)) {
      if (await this.repeats(finding.rule, finding, [], RERUNS_IF_VARYING)) continue;
      this.findings = this.findings.filter((other) => other !== finding);
      if (!this.findings.some(({ rule }) => rule === finding.rule))
        this.results.set(finding.rule, this.undecided(VARIES, finding));
    }
  }

  private undecided(reason: string, failure: Failure): NotChecked {
    return notChecked('verifier', reason, evidenceOf(this.exercise, failure));
  }
}

function explain({ item, difference, run }: Failure): string {
  return explainFailure(item.recording, difference, run);
}

/**
 * Failures with one signature are taken to share one fault. They have the same pair of lines, values aside,
 * or their output is cut off in the same way. A failure with nothing distinctive has no signature.
 */
function signatureOf({ difference, run }: Failure): string | undefined {
  const [expected, actual] = [difference.expected, difference.actual].map((lines) =>
    lines
      ?.slice(difference.line, difference.line + 1)
      .map(shapeOf)
      .at(0),
  );
  if (run.abnormalEnd) return run.abnormalEnd.kind;
  if (actual === undefined) return run.crash?.includes(': ') ? run.crash.replace(/\d+/g, '0') : undefined;
  return expected === actual ? undefined : JSON.stringify([expected, actual]);
}
