// Checks an outside program against a suite, and reports each fault once.
//
// One fault breaks many cases, so every reply knows the rules it rests on. Rules are judged from the
// most basic up, and a case that has already relied on a broken rule says nothing about its own.
// Random games are cut short before they reach a broken rule, so they can only find something new.

import type { TestCase } from '../core/exercise';
import { runSync } from '../core/task';
import { joinLines } from '../core/text/lines';
import { compareOutput, type Difference } from '../recordings/compare';
import { inParallel, type Program, READ_ONLY_UNCHECKED, type Run } from '../recordings/program';
import type { Recording, Reply } from '../recordings/recording';
import { boardBefore } from '../recordings/reference';
import { differenceOf, explainFailure } from '../recordings/run';
import { shrink } from './shrink';
import { type Case, type Suite, toCase } from './suite';

/** A program that hangs costs its whole time limit on each run. */
const MAX_HANGS = 3;
const SHRINK_RUNS_PER_FAULT = 60;
const SHRINK_RUNS_IN_ALL = 150;
const MAX_RANDOM_FAULTS = 3;
/** This many failed starts in a row, with no output at all, mean that the program does not run. */
const PROBES = 4;

export interface Fault {
  readonly rule: string;
  readonly statement: string;
  readonly message: string;
  readonly recording: Recording;
  readonly difference: Difference;
  readonly board: string | undefined;
}

export interface RuleResult {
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

interface Failure extends Case {
  readonly run: Run;
  readonly difference: Difference;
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
  private hangs: number = 0;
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
    if (first && (silent || first.trouble?.kind === 'could-not-start')) {
      const message = first.trouble?.message ?? `The program prints nothing. ${first.crash}`;
      for (const id of this.rules.keys())
        this.rules.set(id, { status: 'not-checked', reason: 'The program could not start.' });
      return { status: 'could-not-start', message, runs: this.runs, rules: this.rules, faults: [] };
    }
    await this.judgeNamed([...probes, ...(await this.runAll(named.slice(PROBES)))]);
    await this.judgeRandom();
    return {
      status: this.faults.length > 0 ? 'differs' : 'passed',
      runs: this.runs,
      rules: this.rules,
      faults: this.faults,
    };
  }

  private async judgeNamed(runs: readonly (Run | undefined)[]): Promise<void> {
    const { named } = this.suite;
    const suspects = new Set(
      named.filter((item, index) => this.failure(item, runs[index])).map(({ rule }) => rule),
    );
    for (const [index, item] of named.entries()) {
      if (!runs[index])
        this.leaveUnchecked(
          item.rule,
          this.canRun(item) ? 'The program hung too often to go on.' : READ_ONLY_UNCHECKED,
        );
      const failure = this.failure(item, runs[index]);
      if (!failure) continue;
      const atFault = failure.uses[failure.difference.step];
      const blamed =
        this.brokenRuleIn(failure) ??
        (atFault.includes(item.rule)
          ? item.rule
          : (atFault.findLast((rule) => suspects.has(rule)) ?? item.rule));
      if (!this.isBroken(blamed)) this.report(blamed, await this.shrink(failure, blamed));
      if (blamed !== item.rule && this.failure(item, runs[index]))
        this.leaveUnchecked(item.rule, `It relies on '${blamed}', which differs.`);
    }
  }

  private async judgeRandom(): Promise<void> {
    const games = this.suite.random.flatMap((item) => this.beforeBrokenRules(item) ?? []);
    const runs = await this.runAll(games);
    const most = this.faults.length + MAX_RANDOM_FAULTS;
    for (const [index, item] of games.entries()) {
      const found = this.failure(item, runs[index]);
      if (!found || this.brokenRuleIn(found) || this.faults.length >= most) continue;
      const failure = await this.shrink(found);
      const used = failure.uses.slice(0, failure.difference.step + 1).flat();
      this.report(used.at(-1) ?? this.suite.exercise.rules[0].id, failure);
    }
  }

  private report(rule: string, { recording, board, difference, run }: Failure): void {
    this.rules.set(rule, { status: 'differs' });
    if (rule === this.suite.exercise.closingRule) this.closing = { text: joinLines(difference.actual ?? []) };
    // Rules that share a sentence fail alike when that one sentence, or one check behind them all, is wrong.
    const pair = [difference.expected, difference.actual].map((lines) =>
      lines?.[difference.line]?.replace(/\d+/g, '0'),
    );
    // So do all the rules whose text one crash cuts off, if it leaves a message to know it by.
    const crash =
      pair[1] === undefined && run.crash?.includes(': ') ? run.crash.replace(/\d+/g, '0') : undefined;
    const cause = run.trouble?.kind ?? crash;
    const signature = cause ?? JSON.stringify(pair);
    const telling = cause !== undefined || (pair[1] !== undefined && pair[0] !== pair[1]);
    if (telling && this.signatures.has(signature)) return;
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

  /** With a rule, only to questions that still fail on that rule. */
  private shrink(failure: Failure, rule?: string): Promise<Failure> {
    const { game, exercise } = this.suite;
    const limit = failure.run.trouble
      ? 0
      : Math.min(this.shrinkRuns + SHRINK_RUNS_PER_FAULT, SHRINK_RUNS_IN_ALL);
    const simplify = (question: TestCase): Iterable<TestCase> => (rule ? [] : exercise.simplify(question));
    return shrink(failure, simplify, async (question) => {
      if (this.shrinkRuns >= limit) return 'stop';
      if (question.start.kind === 'text' && runSync(game.read(question.start.text, '')).problems.length > 0)
        return 'passes';
      const item = toCase(game, exercise, question);
      if (rule && !item.uses.flat().includes(rule)) return 'passes';
      this.shrinkRuns++;
      const smaller = this.failure(item, await this.run(item));
      return smaller && !smaller.run.trouble && !this.brokenRuleIn(smaller) ? smaller : 'passes';
    });
  }

  /** Once the closing line is known to be wrong, the program's own is expected, so that all before it can still be judged. */
  private failure(item: Case, run: Run | undefined): Failure | undefined {
    if (!run) return undefined;
    const { recording, uses } = item;
    const closing = uses.at(-1)?.some((rule) => rule === this.suite.exercise.closingRule)
      ? this.closing
      : undefined;
    const difference = closing
      ? compareOutput({ ...recording, replies: recording.replies.with(-1, closing) }, run)
      : differenceOf(recording, run);
    return difference && { ...item, run, difference };
  }

  private brokenRuleIn({ uses, difference }: Failure): string | undefined {
    return uses
      .slice(0, difference.step + 1)
      .flat()
      .find((rule) => this.isBroken(rule));
  }

  private beforeBrokenRules(item: Case): Case | undefined {
    const step = item.uses.slice(0, -1).findIndex((rules) => rules.some((rule) => this.isBroken(rule)));
    if (step === -1) return item;
    return step < 2
      ? undefined
      : toCase(this.suite.game, this.suite.exercise, {
          ...item.question,
          commands: item.question.commands.slice(0, step - 1),
        });
  }

  private isBroken(rule: string): boolean {
    return this.rules.get(rule)?.status === 'differs';
  }

  private leaveUnchecked(rule: string, reason: string): void {
    if (!this.isBroken(rule)) this.rules.set(rule, { status: 'not-checked', reason });
  }

  private canRun({ question }: Case): boolean {
    return question.readOnly === undefined || this.program.respectsReadOnly;
  }

  private runAll(cases: readonly Case[]): Promise<(Run | undefined)[]> {
    return inParallel(cases, this.program.parallel, (item) => this.run(item));
  }

  private async run(item: Case): Promise<Run | undefined> {
    if (this.hangs >= MAX_HANGS || !this.canRun(item)) return undefined;
    const run = await this.program.run(item.recording, item.board);
    if (run.trouble?.kind === 'hang') this.hangs++;
    this.onRun(++this.runs);
    return run;
  }
}
