// Checks an outside program against a suite, and reports each fault once.
//
// One fault in a program makes many cases fail, so every reply lists the rules that it depends on. Rules
// are judged from the most basic up. A case that fails after using a broken rule is not held against its
// own rule. Random games are cut short before they reach a broken rule, so they can only find new faults.

import type { TestCase } from '../core/exercise';
import type { Program, Run } from '../core/program';
import { joinLines } from '../core/text/lines';
import { compareOutput, type Difference } from '../recordings/compare';
import { inParallel, invocationOf, READ_ONLY_UNCHECKED } from '../recordings/program';
import type { Recording, Reply } from '../recordings/recording';
import { boardBefore } from '../recordings/reference';
import { differenceOf, explainFailure } from '../recordings/run';
import { shrink } from './shrink';
import { type Suite, type SuiteCase, toSuiteCase } from './suite';

/** Each run that hangs or floods costs its whole limit of time or output, so only this many are tried. */
const MAX_STOPPED_RUNS = 3;
const SHRINK_RUNS_PER_FAULT = 60;
const SHRINK_RUNS_IN_ALL = 150;
const MAX_RANDOM_FAULTS = 3;
/** If this many first runs all crash with no output, the program is reported as unable to start. */
const PROBES = 4;

/** One mistake in a program: the rule that it breaks, and the smallest case that shows it. */
export interface Fault {
  readonly rule: string;
  readonly statement: string;
  readonly message: string;
  readonly recording: Recording;
  readonly difference: Difference;
  readonly board: string | undefined;
}

interface RuleResult {
  readonly status: 'passed' | 'differs' | 'not-checked';
  /** Why it was not checked. */
  readonly reason?: string;
}

export interface Verification {
  readonly status: 'passed' | 'differs' | 'could-not-start';
  /** Why it could not start. */
  readonly message?: string;
  readonly runs: number;
  readonly rules: ReadonlyMap<string, RuleResult>;
  readonly faults: readonly Fault[];
}

/** A case on which the program's output differs. Many of these may come from one fault. */
interface FailedCase extends SuiteCase {
  readonly run: Run;
  readonly difference: Difference;
}

function rulesUpToDifference({ rulesUsed, difference }: FailedCase): string[] {
  return rulesUsed.slice(0, difference.step + 1).flat();
}

export function verify(suite: Suite, program: Program, onRun: (runs: number) => void): Promise<Verification> {
  return new Verifier(suite, program, onRun).verify();
}

class Verifier {
  private readonly rules: Map<string, RuleResult> = new Map();
  private readonly faults: Fault[] = [];
  private readonly signatures: Set<string> = new Set();
  /** What the program prints in place of the closing line, if that is wrong. */
  private closing: Reply | undefined;
  private runs: number = 0;
  private stoppedRuns: number = 0;
  private hasFlooded: boolean = false;
  private shrinkRuns: number = 0;

  constructor(
    private readonly suite: Suite,
    private readonly program: Program,
    private readonly onRun: (runs: number) => void,
  ) {
    for (const { id } of suite.exercise.rules) this.rules.set(id, { status: 'passed' });
  }

  async verify(): Promise<Verification> {
    const { named } = this.suite;
    const probes = await this.runAll(named.slice(0, PROBES));
    const [first] = probes;
    const silent = probes.every((run) => run?.printed === '' && run.crash);
    if (first && (silent || first.abnormalEnd?.kind === 'could-not-start')) {
      const message = first.abnormalEnd?.message ?? `The program prints nothing. ${first.crash}`;
      for (const id of this.rules.keys())
        this.rules.set(id, { status: 'not-checked', reason: 'The program could not start.' });
      return { status: 'could-not-start', message, runs: this.runs, rules: this.rules, faults: [] };
    }
    await this.judgeNamed([...probes, ...(await this.runAll(named.slice(PROBES)))]);
    await this.judgeRandom();
    const { runs, rules, faults } = this;
    return { status: faults.length > 0 ? 'differs' : 'passed', runs, rules, faults };
  }

  private async judgeNamed(runs: readonly (Run | undefined)[]): Promise<void> {
    const { named } = this.suite;
    const suspects = new Set(
      named.filter((item, index) => this.compare(item, runs[index])).map(({ rule }) => rule),
    );
    for (const [index, item] of named.entries()) {
      if (!runs[index]) this.leaveUnchecked(item.rule, this.whyNotRun(item));
      const failure = this.compare(item, runs[index]);
      if (!failure) continue;
      const rulesAtDifference = failure.rulesUsed[failure.difference.step];
      const blamed =
        this.brokenRuleIn(failure) ??
        (rulesAtDifference.includes(item.rule)
          ? item.rule
          : (rulesAtDifference.findLast((rule) => suspects.has(rule)) ?? item.rule));
      if (!this.isBroken(blamed)) this.report(blamed, await this.shrink(failure, blamed));
      if (blamed !== item.rule && this.compare(item, runs[index]))
        this.leaveUnchecked(item.rule, `It relies on '${blamed}', which differs.`);
    }
  }

  private async judgeRandom(): Promise<void> {
    const games = this.suite.random.flatMap((item) => this.beforeBrokenRules(item) ?? []);
    const runs = await this.runAll(games);
    const maxFaults = this.faults.length + MAX_RANDOM_FAULTS;
    for (const [index, item] of games.entries()) {
      const found = this.compare(item, runs[index]);
      if (!found || this.brokenRuleIn(found) || this.faults.length >= maxFaults) continue;
      const failure = await this.shrink(found);
      this.report(rulesUpToDifference(failure).at(-1) ?? this.suite.exercise.rules[0].id, failure);
    }
  }

  /** Marks a rule as broken, and adds a fault unless the same one has been reported for another rule. */
  private report(rule: string, { recording, board, difference, run }: FailedCase): void {
    this.rules.set(rule, { status: 'differs' });
    if (rule === this.suite.exercise.closingRule) this.closing = { text: joinLines(difference.actual ?? []) };
    // Rules that fail with the same pair of lines, numbers aside, are taken to share one fault.
    const pair = [difference.expected, difference.actual].map((lines) =>
      lines?.[difference.line]?.replace(/\d+/g, '0'),
    );
    // So are rules whose output is cut off by a crash with the same message.
    const crash =
      pair[1] === undefined && run.crash?.includes(': ') ? run.crash.replace(/\d+/g, '0') : undefined;
    const cause = run.abnormalEnd?.kind ?? crash;
    const signature = cause ?? JSON.stringify(pair);
    const isDistinctive = cause !== undefined || (pair[1] !== undefined && pair[0] !== pair[1]);
    if (isDistinctive && this.signatures.has(signature)) return;
    this.signatures.add(signature);
    const statement = this.suite.exercise.rules.find(({ id }) => id === rule)?.statement ?? '';
    const message = explainFailure(recording, difference, run);
    this.faults.push({
      rule,
      statement,
      message,
      recording,
      difference,
      board: board && boardBefore(recording, board, difference.step),
    });
  }

  /** Shrinks a failing case. If `rule` is given, a smaller case counts only while it still tests that rule. */
  private shrink(failure: FailedCase, rule?: string): Promise<FailedCase> {
    const { game, exercise } = this.suite;
    const limit = failure.run.abnormalEnd
      ? 0
      : Math.min(this.shrinkRuns + SHRINK_RUNS_PER_FAULT, SHRINK_RUNS_IN_ALL);
    const simplify = (testCase: TestCase): Iterable<TestCase> => (rule ? [] : exercise.simplify(testCase));
    return shrink(failure, simplify, async (testCase) => {
      if (this.shrinkRuns >= limit) return 'stop';
      if (testCase.start.kind === 'text' && game.format.read(testCase.start.text, '').problems.length > 0)
        return 'passes';
      const item = toSuiteCase(game, exercise, testCase);
      if (rule && !item.rulesUsed.flat().includes(rule)) return 'passes';
      this.shrinkRuns++;
      const smaller = this.compare(item, await this.run(item));
      return smaller && !smaller.run.abnormalEnd && !this.brokenRuleIn(smaller) ? smaller : 'passes';
    });
  }

  /**
   * Compares a run with its case. Once the closing line is known to be wrong, the program's own closing line is
   * expected instead, so that the output before it can still be judged.
   */
  private compare(item: SuiteCase, run: Run | undefined): FailedCase | undefined {
    if (!run) return undefined;
    const { recording, rulesUsed } = item;
    const closing = rulesUsed.at(-1)?.some((rule) => rule === this.suite.exercise.closingRule)
      ? this.closing
      : undefined;
    const difference = closing
      ? compareOutput({ ...recording, replies: recording.replies.with(-1, closing) }, run)
      : differenceOf(recording, run);
    return difference && { ...item, run, difference };
  }

  private brokenRuleIn(failure: FailedCase): string | undefined {
    return rulesUpToDifference(failure).find((rule) => this.isBroken(rule));
  }

  /** Cuts a case short before it uses a broken rule. Returns undefined if no command would be left. */
  private beforeBrokenRules(item: SuiteCase): SuiteCase | undefined {
    const step = item.rulesUsed.slice(0, -1).findIndex((rules) => rules.some((rule) => this.isBroken(rule)));
    if (step === -1) return item;
    if (step < 2) return undefined;
    const commands = item.testCase.commands.slice(0, step - 1);
    return toSuiteCase(this.suite.game, this.suite.exercise, { ...item.testCase, commands });
  }

  private isBroken(rule: string): boolean {
    return this.rules.get(rule)?.status === 'differs';
  }

  private leaveUnchecked(rule: string, reason: string): void {
    if (!this.isBroken(rule)) this.rules.set(rule, { status: 'not-checked', reason });
  }

  private canRun({ testCase }: SuiteCase): boolean {
    return testCase.readOnly === undefined || this.program.respectsReadOnly;
  }

  private whyNotRun(item: SuiteCase): string {
    if (!this.canRun(item)) return READ_ONLY_UNCHECKED;
    return this.hasFlooded
      ? 'The program printed too much to go on.'
      : 'The program hung too often to go on.';
  }

  private runAll(cases: readonly SuiteCase[]): Promise<(Run | undefined)[]> {
    return inParallel(cases, this.program.parallel, (item) => this.run(item));
  }

  private async run(item: SuiteCase): Promise<Run | undefined> {
    if (this.stoppedRuns >= MAX_STOPPED_RUNS || !this.canRun(item)) return undefined;
    const run = await this.program.run(invocationOf(item.recording, item.board));
    const kind = run.abnormalEnd?.kind;
    if (kind === 'hang' || kind === 'flood') this.stoppedRuns++;
    if (kind === 'flood') this.hasFlooded = true;
    this.onRun(++this.runs);
    return run;
  }
}
