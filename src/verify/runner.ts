import type { Program, Run } from '../core/program';
import type { NotChecked } from '../core/verification';
import { inParallel, invocationOf, READ_ONLY_UNCHECKED } from '../recordings/program';
import type { SuiteCase } from './suite';

/** Each run that hangs or floods costs its whole limit of time or output, so only this many are tried. */
const MAX_STOPPED_RUNS = 3;

/** Runs cases on a program, remembers what it did, and gives up on one that keeps having to be stopped. */
export class CaseRunner {
  starts: number = 0;
  private readonly runs: Map<SuiteCase, Run> = new Map();
  private stopped: Run['abnormalEnd'][] = [];

  constructor(
    private readonly program: Program,
    private readonly onRun: (starts: number) => void,
  ) {}

  /** Returns the case's run, if it has had one. */
  runOf(item: SuiteCase): Run | undefined {
    return this.runs.get(item);
  }

  /** Runs those of the cases that have not been run, as far as it can. */
  async run(cases: readonly SuiteCase[]): Promise<void> {
    await inParallel(cases, this.program.parallel, async (item) => {
      if (this.runs.has(item) || this.obstacleTo(item)) return;
      const run = await this.start(item);
      if (run.abnormalEnd && run.abnormalEnd.kind !== 'could-not-start') this.stopped.push(run.abnormalEnd);
      this.runs.set(item, run);
    });
  }

  /** Runs a case afresh, several times. */
  repeat(item: SuiteCase, times: number): Promise<Run[]> {
    return inParallel(Array.from({ length: times }), this.program.parallel, () => this.start(item));
  }

  /** Takes another run for the case's own. */
  replace(item: SuiteCase, run: Run): void {
    this.runs.set(item, run);
  }

  /** Allows as many stopped runs again. */
  forgetStops(): void {
    this.stopped = [];
  }

  /** Says why a case would not be run now. */
  obstacleTo({ testCase }: SuiteCase): NotChecked | undefined {
    if (testCase.readOnly !== undefined && !this.program.respectsReadOnly)
      return { status: 'not-checked', cause: 'machine', reason: READ_ONLY_UNCHECKED };
    if (this.stopped.length < MAX_STOPPED_RUNS) return undefined;
    const hasFlooded = this.stopped.some((end) => end?.kind === 'flood');
    const reason = hasFlooded
      ? 'The program printed too much to go on.'
      : 'The program hung too often to go on.';
    return { status: 'not-checked', cause: 'program', reason };
  }

  private async start({ recording, board }: SuiteCase): Promise<Run> {
    const run = await this.program.run(invocationOf(recording, board));
    this.onRun(++this.starts);
    return run;
  }
}
