import type { Program, Run } from '../programs/program';
import { splitLines } from '../core/text/lines';
import { type NotChecked, notChecked } from '../core/verification';
import { inParallel, invocationOf, READ_ONLY_UNCHECKED } from '../recordings/invocation';
import type { SuiteCase } from './suite';

/** Each run that hangs or floods costs its whole limit of time or output, so only this many are tried. */
const MAX_STOPPED_RUNS = 3;

/** Runs cases on a program, remembers what it did, and gives up on one that keeps having to be stopped. */
export class CaseRunner {
  starts: number = 0;
  /** Set if a run was stopped at the time limit, but ended in time when it was run again. */
  wasSlow: boolean = false;
  private readonly runs: Map<SuiteCase, Run> = new Map();
  private stopped: Run['abnormalEnd'][] = [];
  /** Set while no run's input is ended. It says what the program does when its input does end. */
  private atEndOfInput: string | undefined;

  /** `leftOut` has the rules that cannot be judged for this program, each with the reason. No case that uses one is run. */
  constructor(
    private readonly program: Program,
    private readonly leftOut: ReadonlyMap<string, string>,
  ) {}

  get hasGivenUp(): boolean {
    return this.stopped.length >= MAX_STOPPED_RUNS;
  }

  /** Returns the case's run, if it has had one. */
  runOf(item: SuiteCase): Run | undefined {
    return this.runs.get(item);
  }

  /** Runs those of the cases that have not been run, as far as it can. */
  async run(cases: readonly SuiteCase[]): Promise<void> {
    await inParallel(cases, this.program.parallel, async (item) => {
      if (this.runs.has(item) || this.obstacleTo(item) || this.hasGivenUp) return;
      const run = await this.startPatiently(item);
      if (run.abnormalEnd && run.abnormalEnd.kind !== 'could-not-start') this.stopped.push(run.abnormalEnd);
      this.runs.set(item, run);
    });
  }

  /**
   * Runs some cases again without ever ending their input, for a program that had to be stopped at its end.
   * If the new runs are accepted, they replace the old ones, and all later cases are run in the same way.
   */
  async tryOpenInput(
    cases: readonly SuiteCase[],
    problem: string,
    accept: (runs: readonly Run[]) => boolean,
  ): Promise<void> {
    this.atEndOfInput = problem;
    const runs = await inParallel(cases, this.program.parallel, (item) => this.start(item));
    if (!accept(runs)) {
      this.atEndOfInput = undefined;
      return;
    }
    for (const [index, item] of cases.entries()) this.runs.set(item, runs[index]);
    this.forgetStops();
  }

  /** Runs a case afresh, several times. */
  repeat(item: SuiteCase, times: number): Promise<Run[]> {
    return inParallel(Array.from({ length: times }), this.program.parallel, () => this.startPatiently(item));
  }

  /** Allows as many stopped runs again. */
  forgetStops(): void {
    this.stopped = [];
  }

  /** Says why a case has had no run. The program may well keep its rule, so the cause is never the program. */
  whyNotRun(item: SuiteCase): NotChecked {
    const kinds = this.stopped.map((end) => end?.kind);
    let reason = 'The program hung too often to go on.';
    if (kinds.includes('flood')) reason = 'The program printed too much to go on.';
    if (kinds.includes('limit')) reason = 'The program passed a limit too often to go on.';
    return this.obstacleTo(item) ?? notChecked('verifier', reason);
  }

  private obstacleTo({ testCase, rulesUsed }: SuiteCase): NotChecked | undefined {
    const excuse = rulesUsed
      .flat()
      .map((rule) => this.leftOut.get(rule))
      .find(Boolean);
    if (excuse) return notChecked('verifier', excuse);
    if (testCase.readOnly !== undefined && !this.program.respectsReadOnly)
      return notChecked('machine', READ_ONLY_UNCHECKED);
    return undefined;
  }

  /** One slow run may be the machine's doing, so only a second one makes a hang. */
  private async startPatiently(item: SuiteCase): Promise<Run> {
    const first = await this.start(item);
    if (first.abnormalEnd?.kind !== 'hang') return first;
    const second = await this.start(item);
    if (!second.abnormalEnd) this.wasSlow = true;
    return second;
  }

  private async start({ recording, board }: SuiteCase): Promise<Run> {
    const { atEndOfInput } = this;
    const beforeEnd = recording.replies.slice(0, -1).flatMap(({ text }) => splitLines(text));
    const awaitedLines = atEndOfInput === undefined ? undefined : beforeEnd.length;
    const run = await this.program.run({ ...invocationOf(recording, board), awaitedLines });
    this.starts++;
    // Like a crash, this is shown where the closing line is missing.
    return recording.replies.at(-1)?.text ? { ...run, crash: run.crash ?? atEndOfInput } : run;
  }
}
