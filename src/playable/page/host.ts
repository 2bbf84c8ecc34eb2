import * as v from 'valibot';
import { deadlineIn, freshSeed, runTask } from '../../clock';
import { DEFAULT_TIME_LIMIT_SECONDS } from '../../core/solver';
import type { Host } from '../../session/host';
import type { Scores } from '../../session/scores';
import { Stored } from './storage';

const bestOn = (key: string): Stored<Scores> =>
  new Stored<Scores>('best', key, v.record(v.string(), v.number()));

/** Gives a game's controller the browser's clock and storage. Every setting is at its default. */
export function browserHost(nextBoard: string | undefined, showError: (error: unknown) => void): Host {
  return {
    runTask,
    repeat(milliseconds, signal, tick) {
      const timer = setInterval(() => {
        if (!document.hidden) tick();
      }, milliseconds);
      signal.addEventListener('abort', () => clearInterval(timer));
    },
    freshSeed,
    solverDeadline: () => deadlineIn(DEFAULT_TIME_LIMIT_SECONDS),
    settingsOf: ({ settings = [] }) =>
      Object.fromEntries(settings.map(({ name, values }) => [name, Object.keys(values)[0]])),
    choicesOf: () => ({}),
    warnsWhenLost: () => true,
    loadBest: (key) => Promise.resolve(bestOn(key).get()),
    storeBest(key, scores) {
      bestOn(key).set(scores);
      return Promise.resolve();
    },
    nextBoard: () => Promise.resolve(nextBoard),
    showError,
  };
}
