/** Runs jobs one after another, in the order given. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  add<T>(job: () => T | PromiseLike<T>): Promise<T> {
    const result = this.last.then(job);
    this.last = result.catch(() => undefined);
    return result;
  }
}
