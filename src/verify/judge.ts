// Checks an outside program against a suite, and reports each fault once.
//
// Starting the program takes nearly all the time, so a few long games stand for most rules. Only after a
// difference is each rule's own case run. Slips of wording are then learned, reported and set aside.
//
// One fault in a program makes many cases fail, so every reply lists the rules that it depends on. Rules
// are judged from the most basic up. A case that fails after using a broken rule is not held against its
// own rule. Random games are cut short before they reach a broken rule, so they can only find new faults.

import type { TestCase } from '../core/exercise';
import { blockedBy, buildVerification, type Verification } from '../core/verification';
import type { Failure } from './faults';
import { findSlips, unmatchedLines } from './find-slips';
import { Findings } from './findings';
import { probe } from './probe';
import type { CaseRunner } from './runner';
import { shrink } from './shrink';
import type { Slip } from './slips';
import { type NamedCase, type Suite, type SuiteCase, toSuiteCase } from './suite';

const SHRINK_RUNS_PER_FAULT = 60;
const SHRINK_RUNS_IN_ALL = 150;
const MAX_RANDOM_FAULTS = 3;

export async function judge(
  suite: Suite,
  runner: CaseRunner,
  asked: readonly string[],
): Promise<Verification> {
  return (await probe(suite, runner, asked)) ?? new Judge(suite, runner, asked).judge();
}

function rulesUpToDifference({ item, difference }: Failure): string[] {
  return item.rulesUsed.slice(0, difference.step + 1).flat();
}

function rulesAtDifference({ item, difference }: Failure): readonly string[] {
  return item.rulesUsed[difference.step];
}

class Judge {
  private readonly findings: Findings;
  private shrinkRuns: number = 0;

  constructor(
    private readonly suite: Suite,
    private readonly runner: CaseRunner,
    private readonly asked: readonly string[],
  ) {
    this.findings = new Findings(suite.exercise.rules, runner);
  }

  async judge(): Promise<Verification> {
    const { suite, runner, findings, asked } = this;
    const usesAsked = ({ rulesUsed }: SuiteCase): boolean =>
      rulesUsed.flat().some((rule) => asked.includes(rule));
    const packs = suite.packs.filter(usesAsked);
    const alone = suite.alone.filter(({ rule }) => asked.includes(rule));
    await runner.run([...packs, ...alone]);

    const hasDifference = [...packs, ...alone].some((item) => findings.failureOf(item));
    if (hasDifference) {
      runner.forgetStops();
      await runner.run(suite.named);
      await this.judgeSlips();
    }
    await this.judgeNamed(hasDifference ? suite.named : alone);
    await this.judgeLongGames([...packs, ...suite.chosen.filter(usesAsked)]);
    return buildVerification(await findings.conclude(), asked);
  }

  private async judgeSlips(): Promise<void> {
    const { suite, runner, findings } = this;
    // Where only the result sentences are judged, other text does not count in the first place.
    if (suite.exercise.sentences) return;
    const samples = suite.named.flatMap((item) => {
      const run = runner.runOf(item);
      return run ? [{ item, recording: item.recording, run }] : [];
    });
    findings.slips = findSlips(samples);
    for (const slip of findings.slips) {
      const others = findings.slips.filter((other) => other !== slip);
      const showing = samples.filter(
        (sample) => unmatchedLines(findings.slips, [sample]) < unmatchedLines(others, [sample]),
      );
      await this.reportSlip(
        slip,
        others,
        showing.map(({ item }) => item),
      );
    }
  }

  /** Shows a slip with the first case that has it, since cases rely only on earlier rules. It prefers one with no other fault. */
  private async reportSlip(
    slip: Slip,
    others: readonly Slip[],
    showing: readonly NamedCase[],
  ): Promise<void> {
    const { findings } = this;
    const { openingRule } = this.suite.exercise;
    const item = showing.find((candidate) => !findings.failureOf(candidate)) ?? showing.at(0);
    const failure = item && findings.failureOf(item, others);
    if (!failure) return;
    let rule = item.rule === openingRule ? rulesAtDifference(failure).at(-1) : item.rule;
    if (slip.breaksOpening) rule = openingRule;
    await findings.addSlip(rule ?? item.rule, slip, failure);
  }

  private async judgeNamed(cases: readonly NamedCase[]): Promise<void> {
    const { runner, findings } = this;
    const suspects = new Set(cases.filter((item) => findings.failureOf(item)).map(({ rule }) => rule));
    for (const item of cases) {
      const obstacle = runner.runOf(item) ? undefined : runner.obstacleTo(item);
      if (obstacle) findings.leaveUnchecked(item.rule, obstacle);
      const failure = findings.failureOf(item);
      if (!failure) {
        findings.noteLateCrash(item);
        continue;
      }
      const atDifference = rulesAtDifference(failure);
      const blamed =
        this.brokenRuleIn(failure) ??
        (atDifference.includes(item.rule)
          ? item.rule
          : (atDifference.findLast((rule) => suspects.has(rule)) ?? item.rule));
      if (!findings.isBroken(blamed)) await findings.addFault(blamed, await this.shrink(failure, blamed));
      if (blamed !== item.rule && findings.isBroken(blamed))
        findings.leaveUnchecked(item.rule, blockedBy(blamed));
    }
  }

  private async judgeLongGames(cases: readonly SuiteCase[]): Promise<void> {
    const { findings } = this;
    const games = cases.flatMap((item) => this.beforeBrokenRules(item) ?? []);
    await this.runner.run(games);
    let tries = MAX_RANDOM_FAULTS;
    for (const item of games) {
      const found = findings.failureOf(item);
      if (!found || this.brokenRuleIn(found) || tries-- <= 0) continue;
      const failure = await this.shrink(found);
      await findings.addFault(
        rulesUpToDifference(failure).at(-1) ?? this.suite.exercise.rules[0].id,
        failure,
      );
    }
  }

  /** Shrinks a failing case. If `rule` is given, a smaller case counts only while it still tests that rule. */
  private shrink(failure: Failure, rule?: string): Promise<Failure> {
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
      await this.runner.run([item]);
      const smaller = this.findings.failureOf(item);
      return smaller && !smaller.run.abnormalEnd && !this.brokenRuleIn(smaller) ? smaller : 'passes';
    });
  }

  private brokenRuleIn(failure: Failure): string | undefined {
    return rulesUpToDifference(failure).find((rule) => this.findings.isBroken(rule));
  }

  /** Cuts a case short before it uses a broken rule. Returns undefined if no command would be left. */
  private beforeBrokenRules(item: SuiteCase): SuiteCase | undefined {
    const step = item.rulesUsed
      .slice(0, -1)
      .findIndex((rules) => rules.some((rule) => this.findings.isBroken(rule)));
    if (step === -1) return item;
    if (step < 2) return undefined;
    const commands = item.testCase.commands.slice(0, step - 1);
    return toSuiteCase(this.suite.game, this.suite.exercise, { ...item.testCase, commands });
  }
}
