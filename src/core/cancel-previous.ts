/** Lets one job run at a time. Beginning a job aborts the one before. */
export class CancelPrevious {
  private controller: AbortController | undefined;

  /** True from `begin` until `cancel`. */
  get isActive(): boolean {
    return this.controller !== undefined;
  }

  begin(): AbortSignal {
    this.cancel();
    this.controller = new AbortController();
    return this.controller.signal;
  }

  cancel(): void {
    this.controller?.abort();
    this.controller = undefined;
  }
}
