import { CancelPrevious } from '../core/cancel-previous';
import type { Task } from '../core/task';
import type { Host } from './host';

const TICK_MS = 250;

/** Runs one search at a time, and keeps a line on its progress. */
export class Search {
  /** Undefined while no search runs. A quick search is over before its first tick, and shows nothing. */
  progress: string | undefined;
  private readonly runs: CancelPrevious = new CancelPrevious();

  constructor(
    private readonly host: Host,
    private readonly onProgress: () => void,
  ) {}

  /** Gives undefined if the search is cancelled, or if another one replaces it. */
  async run<T>(task: Task<T>): Promise<T | undefined> {
    const signal = this.runs.begin();
    let report = '';
    let elapsed = 0;
    this.host.repeat(TICK_MS, signal, () => {
      elapsed += TICK_MS;
      this.progress = `Searching for ${Math.floor(elapsed / 1000)} s${report && ` · ${report}`}`;
      this.onProgress();
    });
    try {
      return await this.host.runTask(task, signal, (latest) => (report = latest));
    } finally {
      if (!signal.aborted) this.cancel();
    }
  }

  cancel(): void {
    this.runs.cancel();
    this.progress = undefined;
  }
}
