/** Runs an action once things have been quiet for a while. */
export class Debounce {
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly action: () => void) {}

  get waiting(): boolean {
    return this.timer !== undefined;
  }

  schedule(milliseconds: number): void {
    this.cancel();
    this.timer = setTimeout(() => this.flush(), milliseconds);
  }

  /** Runs the action now, if it is waiting. */
  flush(): void {
    if (!this.waiting) return;
    this.cancel();
    this.action();
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
