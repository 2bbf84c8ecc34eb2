import { setImmediate as nextTurn } from 'node:timers/promises';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** How long interrupted work gets to clean up. It may be stuck, as when nobody reads its output. */
const GRACE_MS = 2000;

/**
 * Runs work that has programs to end or temporary files to remove. Ctrl+C aborts the work's signal, and
 * ends this process when the work has settled. Outside such work, Ctrl+C ends the process at once.
 */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  let received: NodeJS.Signals | undefined;
  const finish = (): void => {
    for (const name of SIGNALS) process.off(name, interrupt);
    if (!received) return;
    // Windows cannot send SIGHUP.
    process.kill(process.pid, process.platform === 'win32' ? 'SIGTERM' : received);
  };
  const interrupt = (name: NodeJS.Signals): void => {
    received = name;
    controller.abort();
    setTimeout(finish, GRACE_MS);
  };
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    return await work(controller.signal);
  } finally {
    await hearSignals();
    finish();
  }
}

/** Throws if a signal has come. A loop that never waits for anything else must call this. */
export async function stopIfInterrupted(signal: AbortSignal): Promise<void> {
  await hearSignals();
  signal.throwIfAborted();
}

/** Node hears of a signal once in each turn of its event loop, and this turn may be past that point. */
async function hearSignals(): Promise<void> {
  await nextTurn();
  await nextTurn();
}
