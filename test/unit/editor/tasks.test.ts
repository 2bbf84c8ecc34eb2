import assert from 'node:assert/strict';
import { CancelPrevious } from '../../../src/core/cancel-previous';
import { runTask } from '../../../src/extension/tasks';

function* task(result) {
  yield;
  return result;
}

/** Counts the turns of the event loop that some work takes. */
async function turnsOf(work) {
  let turns = 0;
  let ticker;
  const tick = () => (ticker = setImmediate(() => (turns++, tick())));
  tick();
  await work();
  clearImmediate(ticker);
  return turns;
}

describe('Running tasks', () => {
  it('gives each its own turn of the event loop', async () => {
    const { signal } = new AbortController();
    const turns = await turnsOf(() => Promise.all([1, 2, 3, 4, 5].map((n) => runTask(task(n), signal))));
    assert.ok(turns >= 5, `${turns} turns`);
  });

  it('spends no turn on one that is cancelled', async () => {
    const latest = new CancelPrevious();
    let results;
    const turns = await turnsOf(async () => {
      results = await Promise.all(Array.from({ length: 1000 }, (_, n) => runTask(task(n), latest.begin())));
    });
    assert.deepEqual(
      results.filter((result) => result !== undefined),
      [999],
    );
    assert.ok(turns < 100, `${turns} turns`);
  });
});
