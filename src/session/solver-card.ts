// A user's solver that is run on the panel's maze: first the wait, and then its verdict and its route.
import { UserError } from '../core/user-error';
import type { Evidence } from '../core/verification';
import type { SolverRoutes, SolverStatus } from '../protocol';
import type { Stage } from './stage';

export interface SolverResult {
  readonly status: SolverStatus;
  readonly routes?: SolverRoutes;
  /** What the solver printed. */
  readonly evidence: readonly Evidence[];
}

/** The editor runs and judges the solver, so that a game needs none of that code. */
export interface SolverJob {
  readonly command: string;
  /** Rejects if the signal is aborted, or with a `UserError` if the solver cannot be started. */
  run(signal: AbortSignal): Promise<SolverResult>;
}

export class SolverCard {
  status: SolverStatus = { tone: 'running', headline: 'Running your solver…', details: '' };
  routes: SolverRoutes | undefined;
  private readonly running: AbortController = new AbortController();

  constructor(private readonly stage: Pick<Stage, 'log' | 'host' | 'statusChanged'>) {}

  /** Resolves once the verdict is shown, or the card is closed. */
  async run(job: SolverJob): Promise<void> {
    const { stage } = this;
    const { signal } = this.running;
    stage.log.note(`Running ${job.command}`);
    stage.statusChanged();
    const { status, routes, evidence } = await job.run(signal).catch((error: unknown): SolverResult => {
      if (!signal.aborted && !(error instanceof UserError)) stage.host.showError(error);
      const details = error instanceof UserError ? error.message : '';
      return { status: { tone: 'bad', headline: 'Your solver could not be run.', details }, evidence: [] };
    });
    if (signal.aborted) return;
    this.status = status;
    this.routes = routes;
    for (const { title, lines } of evidence) {
      stage.log.note(`${title}:`);
      stage.log.addErrors(lines.join('\n'));
    }
    stage.statusChanged();
  }

  /** Ends the solver with its children. */
  dispose(): void {
    this.running.abort();
  }
}
