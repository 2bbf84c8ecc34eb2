import assert from 'node:assert/strict';
import { inTime } from '../../../src/extension/in-time';
import { Queue } from '../../../src/extension/queue';

describe('An answer that may never come', () => {
  it('is passed on if it comes, and so is its failure', async () => {
    assert.equal(await inTime(Promise.resolve('#'), 60_000, 'Late.'), '#');
    await assert.rejects(inTime(Promise.reject(new Error('Denied.')), 60_000, 'Late.'), /Denied/);
  });

  it('does not hold up the jobs behind it', async () => {
    const queue = new Queue();
    const paste = queue.add(() => inTime(new Promise(() => undefined), 1, 'Late.'));
    const save = queue.add(() => 'saved');
    await assert.rejects(paste, /Late/);
    assert.equal(await save, 'saved');
  });
});
