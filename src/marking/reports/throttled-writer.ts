/** After each write, it rests for this many times as long as the write took. */
const REST_FACTOR = 30;

/**
 * Keeps some files up to date while results come in. Writing them all after each result would take time
 * in the square of the class's size, so changes that come close together share a write.
 */
export class ThrottledWriter<T> {
  private timer: NodeJS.Timeout | undefined;
  private writing: Promise<unknown> = Promise.resolve();
  private restsUntil: number = 0;

  constructor(private readonly write: () => Promise<T>) {}

  changed(): void {
    this.timer ??= setTimeout(
      // A file that is locked now, as by a spreadsheet, may be free for the last write, which reports its failure.
      () => void this.flush().catch(() => undefined),
      Math.max(0, this.restsUntil - performance.now()),
    );
  }

  /** Writes as soon as any earlier write is over. */
  flush(): Promise<T> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const timed = async (): Promise<T> => {
      const start = performance.now();
      const result = await this.write();
      this.restsUntil = performance.now() + REST_FACTOR * (performance.now() - start);
      return result;
    };
    const written = this.writing.then(timed, timed);
    this.writing = written;
    return written;
  }
}
