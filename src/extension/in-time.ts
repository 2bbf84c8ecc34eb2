import { UserError } from '../core/user-error';

/**
 * Waits for an answer that may never come.
 * @throws UserError with the message, if there is none in time. A later answer is dropped.
 */
export function inTime<T>(answer: PromiseLike<T>, milliseconds: number, message: string): Promise<T> {
  let timer: ReturnType<typeof setTimeout>;
  const late = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new UserError(message)), milliseconds);
  });
  return Promise.race([answer, late]).finally(() => clearTimeout(timer));
}
