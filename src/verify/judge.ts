// Checks an outside program against a suite, and reports each fault once.
//
// Starting the program takes nearly all the time, so a few long games stand for most rules. Only after a
// difference is each rule's own case run. Slips of wording are then learned, reported and set aside.
//
// One fault in a program makes many cases fail, so every reply lists the rules that it depends on. Rules
// are judged from the most basic up, each with the damage of the others excused (see damage.ts). A rule differs if
// a case still fails, and passes if a case shows it at work. Only if neither holds is it blocked. Random games
// are cut short before they reach a broken rule, so they can only find new faults.

import type { Part, TestCase } from '../core/exercise';
import {
  blockedBy,
  buildVerification,
  type NotChecked,
  notChecked,
  type Verification,
} from '../core/verification';
import { READ_ONLY_UNCHECKED } from '../recordings/invocation';
import type { Failure } from './faults';
import { findSlips, unmatchedLines } from './find-slips';
import { Findings } from './findings';
import { probe } from './probe';
import type { CaseRunner } from './runner';
import { shrink } from './shrink';
import type { Slip } from './slips';
import { type NamedCase, type Suite, type SuiteCase } from './suite';

const SHRINK_RUNS_PER_FAULT = 60;
const SHRINK_RUNS_IN_ALL = 150;
const MAX_RANDOM_FAULTS = 3;
/** How often the runner is made to go on after it has given up on a program that hangs. */
const MAX_RESUMES = 2;

/** What one case says of its rule. `isDoubt` says that the rule's own line is wrong, though perhaps through another fault. */
type Outcome =
  | { readonly status: 'passed' }
  | { readonly status: 'differs'; readonly failure: Failure }
  | { readonly status: 'open'; readonly result: NotChecked; readonly isDoubt?: boolean };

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

/** Returns the subsets that are not empty, the smallest first. */
function subsetsOf<T>(items: readonly T[]): T[][] {
  return items
    .reduce<T[][]>((sets, item) => [...sets, ...sets.map((set) => [...set, item])], [[]])
    .slice(1)
    .sort((a, b) => a.length - b.length);
}

class Judge {
  private readonly findings: Findings;
  /** The cases of each rule that has not yet been taken up. */
  private readonly waiting: Map<string, NamedCase[]> = new Map();
  private shrinkRuns: number = 0;
  private resumes: number = 0;

  constructor(
    private readonly suite: Suite,
    private readonly runner: CaseRunner,
    private readonly asked: readonly string[],
  ) {
    this.findings = new Findings(suite.exercise, runner);
  }

  async judge(): Promise<Verification> {
    const { suite, runner, findings, asked, waiting } = this;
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
    for (const item of hasDifference ? suite.named : alone)
      waiting.set(item.rule, [...(waiting.get(item.rule) ?? []), item]);
    for (const rule of waiting.keys()) await this.takeUp(rule);
    await this.judgeByOtherMeans();
    await this.judgeLongGames([...packs, ...suite.chosen.filter(usesAsked)]);
    return buildVerification(await findings.conclude(), asked);
  }

  private async judgeSlips(): Promise<void> {
    const { suite, runner, findings } = this;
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

  private async takeUp(rule: string): Promise<void> {
    const cases = this.waiting.get(rule);
    this.waiting.delete(rule);
    if (cases) await this.judgeRule(rule, cases);
  }

  private async judgeRule(rule: string, cases: readonly SuiteCase[]): Promise<void> {
    const { findings } = this;
    await this.resumeFor(cases);
    const outcomes: Outcome[] = [];
    for (const item of cases) {
      const outcome = await this.outcomeOf(item, rule);
      if (outcome.status === 'differs') {
        await findings.addFault(rule, await this.shrink(outcome.failure, rule));
        if (findings.isBroken(rule)) await this.measureDamage(rule, cases, outcome.failure);
        return;
      }
      if (!findings.failureOf(item)) findings.noteLateCrash(item, rule);
      outcomes.push(outcome);
    }
    const open = outcomes.filter((outcome) => outcome.status === 'open');
    const decisive = open.find(({ result, isDoubt }) => isDoubt === true || result.cause !== 'program');
    findings.setOpen(rule, (open.length === outcomes.length ? (decisive ?? open[0]) : decisive)?.result);
  }

  /** A program that hangs on one command must not lose the rules whose cases came after the runner gave up. */
  private async resumeFor(cases: readonly SuiteCase[]): Promise<void> {
    const { runner, findings } = this;
    const isWanted = (item: SuiteCase): boolean =>
      !runner.runOf(item) && !findings.damage.blocking(item, Infinity);
    if (!runner.hasGivenUp || !cases.some(isWanted) || this.resumes++ >= MAX_RESUMES) return;
    runner.forgetStops();
    await runner.run([...cases, ...[...this.waiting.values()].flat()].filter(isWanted));
  }

  private async outcomeOf(item: SuiteCase, rule: string): Promise<Outcome> {
    const { runner, findings } = this;
    const { damage } = findings;
    if (!runner.runOf(item))
      return { status: 'open', result: damage.blocking(item, Infinity, rule) ?? runner.whyNotRun(item) };
    if (!findings.failureOf(item)) return { status: 'passed' };

    const failure = findings.unexcusedFailureOf(item);
    const suspect = failure && this.laterSuspectIn(failure, rule);
    if (suspect) {
      await this.takeUp(suspect);
      return this.outcomeOf(item, rule);
    }
    const step = failure?.difference.step ?? Infinity;
    const isOwnStep = failure !== undefined && rulesAtDifference(failure).includes(rule);
    const obstacle = isOwnStep ? damage.blocking(item, step, rule) : damage.touching(item, step, rule);
    if (failure && !obstacle) {
      const result = await this.lostPrivilege(item);
      return result ? { status: 'open', result } : { status: 'differs', failure };
    }
    const place = failure && damage.placeOf(failure, rule);
    const isUsedFrom = (first: number): boolean => item.rulesUsed.slice(first).flat().includes(rule);
    const isShown =
      place === 'after' ? !isUsedFrom(step + 1) : !isUsedFrom(step) && damage.shows(item, step, rule);
    // A teacher's game is a rule as a whole, so no part of it is excused.
    return !obstacle || (isShown && item.source !== 'recording')
      ? { status: 'passed' }
      : { status: 'open', result: obstacle, isDoubt: place === 'in' };
  }

  /** Returns a rule, not yet judged, that may be the cause of a failure, unless its own cases fail through this rule. */
  private laterSuspectIn(failure: Failure, rule: string): string | undefined {
    return rulesUpToDifference(failure).find((other) => {
      const failures = this.waiting
        .get(other)
        ?.flatMap((item) => this.findings.unexcusedFailureOf(item) ?? []);
      return failures?.some((its) => !rulesAtDifference(its).includes(rule));
    });
  }

  /** Root gives up a privilege for a run with a read-only file. A program may need that privilege even to start. */
  private async lostPrivilege({ testCase }: SuiteCase): Promise<NotChecked | undefined> {
    if (testCase.readOnly === undefined) return undefined;
    const idle = await this.suite.caseOf({ ...testCase, commands: [] });
    await this.runner.run([idle]);
    return this.findings.failureOf(idle) && notChecked('machine', READ_ONLY_UNCHECKED);
  }

  /** Finds the fewest parts of the output that explain all of a broken rule's own cases. */
  private async measureDamage(rule: string, cases: readonly SuiteCase[], { run }: Failure): Promise<void> {
    const { damage } = this.findings;
    const uses = cases.flatMap((item) => item.uses.flat()).filter((use) => use.rule === rule);
    const parts = new Set<Part>(run.crash || run.abnormalEnd ? [] : uses.flatMap(({ part }) => part ?? []));
    for (const subset of subsetsOf([...parts])) {
      damage.set(rule, blockedBy(rule), subset);
      let explains = true;
      for (const item of cases) explains &&= (await this.outcomeOf(item, rule)).status !== 'differs';
      if (explains) return;
    }
    damage.set(rule, blockedBy(rule));
  }

  /** Tries the blocked rules again, with cases that see their results in another way. */
  private async judgeByOtherMeans(): Promise<void> {
    const { suite, runner, findings } = this;
    for (const { id, cases } of suite.exercise.rules) {
      if (!findings.isBlocked(id)) continue;
      const testCases = cases.flatMap((testCase) => suite.exercise.byOtherMeans?.(testCase) ?? []);
      const others = (await Promise.all(testCases.map(async (testCase) => suite.caseOf(testCase)))).filter(
        (item) => item.rulesUsed.flat().includes(id) && !findings.damage.blocking(item, Infinity, id),
      );
      await runner.run(others);
      await this.judgeRule(id, [...suite.named.filter(({ rule }) => rule === id), ...others]);
    }
  }

  private async judgeLongGames(cases: readonly SuiteCase[]): Promise<void> {
    const { findings } = this;
    const games = (await Promise.all(cases.map((item) => this.beforeBrokenRules(item)))).filter(
      (item) => item !== undefined,
    );
    await this.runner.run(games);
    let tries = MAX_RANDOM_FAULTS;
    for (const item of games) {
      const found = findings.failureOf(item);
      if (!found || findings.damage.touching(item, found.difference.step) || tries-- <= 0) continue;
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
    const limit =
      failure.run.abnormalEnd || failure.item.source === 'recording'
        ? 0
        : Math.min(this.shrinkRuns + SHRINK_RUNS_PER_FAULT, SHRINK_RUNS_IN_ALL);
    const simplify = (testCase: TestCase): Iterable<TestCase> => (rule ? [] : exercise.simplify(testCase));
    return shrink(failure, simplify, async (testCase) => {
      if (this.shrinkRuns >= limit) return 'stop';
      if (testCase.start.kind === 'text' && game.format.read(testCase.start.text, '').problems.length > 0)
        return 'passes';
      const item = await this.suite.caseOf(testCase);
      if (rule && !item.rulesUsed.flat().includes(rule)) return 'passes';
      this.shrinkRuns++;
      await this.runner.run([item]);
      const smaller = this.findings.failureOf(item);
      if (!smaller || smaller.run.abnormalEnd) return 'passes';
      return this.findings.damage.touching(item, smaller.difference.step, rule) ? 'passes' : smaller;
    });
  }

  /** Cuts a case short before it uses a broken rule. Returns undefined if no command would be left. */
  private async beforeBrokenRules(item: SuiteCase): Promise<SuiteCase | undefined> {
    // A teacher's game may take another course than ours, so there is no telling where it reaches a broken rule.
    if (item.source !== 'engine' && this.suite.exercise.rules.some(({ id }) => this.findings.isBroken(id)))
      return undefined;
    const step = item.rulesUsed
      .slice(0, -1)
      .findIndex((rules) => rules.some((rule) => this.findings.isBroken(rule)));
    if (step === -1) return item;
    if (step < 2) return undefined;
    return this.suite.caseOf({ ...item.testCase, commands: item.testCase.commands.slice(0, step - 1) });
  }
}
